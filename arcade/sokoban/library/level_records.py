"""How a level is written down, wherever it is stored."""

import re

from arcade.sokoban.rules.level import Level, MoveBlock, Refusal
from arcade.storage.records import Record, get, get_list, get_text
from arcade.text import printable


def level_record(level: Level) -> Record:
    record: Record = {"rows": level.rows, "title": level.title, "author": level.author}
    if level.notes:
        record["notes"] = level.notes
    if level.move_blocks:
        record["move_blocks"] = [block._asdict() for block in level.move_blocks]
    if level.refusal:
        record["refusal"] = level.refusal._asdict()
    return record


def read_level(record: Record) -> Level:
    blocks = get_list(record, "move_blocks", dict) if "move_blocks" in record else []
    refusal = get(record, "refusal", dict) if "refusal" in record else None
    return Level(
        tuple(get_list(record, "rows", str)),
        get_text(record, "title"),
        get_text(record, "author"),
        read_lines(record, "notes"),
        tuple(
            MoveBlock(
                get_text(block, "moves"), get_text(block, "title"), read_lines(block, "notes")
            )
            for block in blocks
        ),
        Refusal(get_text(refusal, "reason"), read_lines(refusal, "lines")) if refusal else None,
    )


def read_playable_level(record: Record) -> Level:
    level = read_level(get(record, "level", dict))
    if level.fault:
        raise ValueError("the level cannot be played")
    return level


def read_lines(record: Record, name: str) -> tuple[str, ...]:
    return tuple(map(printable, get_list(record, name, str))) if name in record else ()


def get_key(record: Record) -> str:
    if not re.fullmatch("[0-9a-f]{16}", key := get(record, "key", str)):
        raise ValueError("not a board's key")
    return key


def get_moves(record: Record) -> str:
    if not re.fullmatch("[lurdLURD]+", moves := get(record, "moves", str)):
        raise ValueError("moves is not LURD")
    return moves
