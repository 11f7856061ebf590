"""Old files, written as the old releases wrote them."""

import json
from pathlib import Path

from arcade.legacy.players import folder_for
from arcade.sokoban.rules.level import Level

FIXTURES = Path(__file__).parents[1] / "fixtures"


def level_of(text):
    return Level(tuple(text.splitlines()))


def level_record(text):
    return {"rows": text.splitlines(), "title": "", "author": ""}


def save(home, stem, *records, version=1):
    path = home / f"{stem}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        for record in {"format": "curses-arcade", "version": version}, *records:
            file.write(json.dumps(record) + "\n")
    return path


def begun(home, name, text, moves):
    facts = {"history": " ".join(moves), "done": len(moves), "hints": 0, "seconds": 0}
    stem = f"players/{folder_for(name)}/unfinished/{level_of(text).key}"
    return save(home, stem, {"level": level_record(text), **facts})


def solved(home, name, text, moves, **facts):
    stem = f"players/{folder_for(name)}/solved/{level_of(text).key}"
    return save(home, stem, {"moves": moves, "assisted": False, **facts})


def win(name, text, moves, **facts):
    place = {"collection": "Tests", "number": 1, "level": level_record(text)}
    when = {"date": "2030-03-14T12:00:00", "seconds": 1, "daily": ""}
    return {"game": "sokoban", "name": name, "moves": moves, "hints": 0, **when, **place, **facts}
