import json

import pytest

from arcade.legacy.players import folder_for
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.credit.par import par_of
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.places import unfinished_endless_level
from arcade.sokoban.rules.level import Collection
from arcade.sokoban.rules.shapes import shape_of
from tests.legacy.old_files import level_of, level_record, save, solved, win
from tests.support.levels import CORRIDOR, ROOM, TWO_BOXES
from tests.support.stores import progress_of

SAM = f"players/{folder_for('Sam')}"
MIRRORED = "######\n#. $@#\n######\n"


def is_solved(store, text):
    return bool(progress_of(store).solved_in(LevelSet.of("", Collection((level_of(text),)))))


def test_a_solution_whose_board_is_nowhere_counts_once_that_is_met(home, store):
    level = level_of(CORRIDOR)
    solved(home, "Sam", CORRIDOR, "RR")
    save(home, f"solver/{level.key}", {"moves": "RR", "assisted": True})
    assert is_solved(store, CORRIDOR)
    assert [each.moves for each in progress_of(store).solutions_for(level)] == ["RR"]
    assert par_of(store.database, level) == 2
    Library(store).add("found", Collection((level,)))
    assert Library(store).named("found").levels[0] == level
    assert is_solved(store, MIRRORED)
    assert par_of(store.database, level_of(MIRRORED)) == 2


def test_a_noted_shape_leads_twins_to_the_solution(home, store):
    level = level_of(CORRIDOR)
    shape, orientation = shape_of(level.rows)
    solved(home, "Sam", CORRIDOR, "RR")
    save(home, f"shapes/{shape}", {"key": level.key, "orientation": orientation})
    assert progress_of(store).solutions_for(level_of(MIRRORED))[0].moves == "LL"


def test_a_board_is_found_in_the_file_of_a_bookmark(home, store, write):
    solved(home, "Sam", CORRIDOR, "RR")
    place = {"collection": "", "index_in_collection": 0, "key": "0" * 16}
    save(home, f"{SAM}/bookmark", {"reference": str(write("a.sok", CORRIDOR)), **place})
    assert is_solved(store, MIRRORED)


@pytest.mark.parametrize(
    ("facts", "kind"),
    [
        ({"source": "c"}, ("Played", True)),
        ({"source": "i"}, ("Imported", False)),
        ({"assisted": True}, ("With help", False)),
    ],
)
def test_a_solution_keeps_where_it_came_from(home, store, facts, kind):
    solved(home, "Sam", CORRIDOR, "RR", **facts)
    assert progress_of(store).solutions_for(level_of(CORRIDOR))[0][1:3] == kind


def test_own_entries_give_solutions_and_par_and_a_later_line_amends(home, store):
    save(home, "names", {"name": "Sam"})
    own, other = win("Sam", ROOM, "udrRRurD", id="1"), win("Sam", ROOM, "rRRurD", imported=True)
    save(home, "hall-of-fame", own, own | {"par": 7}, other | {"par": 1}, version=2)
    assert [each.moves for each in progress_of(store).solutions_for(level_of(ROOM))] == ["udrRRurD"]
    assert (par_of(store.database, level_of(ROOM)), len(store.hall.entries())) == (7, 2)


def test_an_endless_level_keeps_its_solution(home, store):
    level, blocks = level_of(CORRIDOR), [{"moves": "RR", "title": "Solution"}]
    game = {"history": "R", "done": 1, "hints": 0, "seconds": 0}
    record = level_record(CORRIDOR) | {"move_blocks": blocks}
    save(home, f"{SAM}/unfinished/{level.key}", {"level": record, **game})
    place = {"collection": "Endless", "index_in_collection": 0, "key": level.key}
    save(home, f"{SAM}/endless-easy-warehouse", {"reference": "endless:easy warehouse", **place})
    assert unfinished_endless_level(store.profile("Sam"), "easy warehouse") == level
    assert list(arrivals.known_solutions(store.database, level)) == ["RR"]


@pytest.mark.parametrize("damage", [b"XXXX", b"X\nXX", b"longer than it was"])
def test_a_damaged_level_keeps_its_number(home, store, reports, damage):
    texts, index, start = (CORRIDOR, ROOM, TWO_BOXES), "", 0
    for text in texts:
        index += f"{level_of(text).key}{start:>10}"
        start += len(json.dumps(level_record(text))) + 1
    heading = {"title": "", "author": "", "levels": index}
    path = save(home, "library/three", heading, *map(level_record, texts))
    path.write_bytes(path.read_bytes().replace(b'rows": ["#######"', damage + b'": ["#######"'))
    levels = Library(store).named("three").levels
    assert [levels[0], levels[2]] == [level_of(CORRIDOR), level_of(TWO_BOXES)]
    assert "damaged" in levels[1].fault
    assert len(reports) == 1
