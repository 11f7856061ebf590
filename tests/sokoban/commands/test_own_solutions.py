import json
import shutil

import pytest

from arcade.sokoban.formats import parse_sok
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.credit.par import par_of
from arcade.sokoban.library.credit.table import Credit, Solution
from tests.support.levels import CORRIDOR, ROOM, ROOM_SOLUTION, THREE_LEVELS
from tests.support.stores import progress_of

LONG_WAY = "udrRRurD"
# ROOM mirrored, in a thicker wall.
TWIN = "########\n#     ##\n#  $ @##\n#.    ##\n########\n"
TWIN_SOLUTION = "lLLulD"
ROOM_LEVEL, TWIN_LEVEL = parse_sok(ROOM).levels[0], parse_sok(TWIN).levels[0]


def solved(arcade, name="Sam"):
    lines = map(json.loads, arcade("levels", "--json", "--name", name)[1].splitlines())
    return {each["name"]: each["solved"] for each in lines if not each["builtin"]}


def exported(arcade, *arguments):
    levels = parse_sok(arcade("export", *arguments, "--name", "Sam")[1]).levels
    return [(block.title, block.moves) for level in levels for block in level.move_blocks]


def test_mine_solves_levels_without_ranking_them_even_after_a_plain_import(arcade, write, store):
    arcade("import", write("trio.sok", THREE_LEVELS))
    assert solved(arcade) == {"trio": 0}
    assert "Sam has solved 1 level" in arcade("import", "trio.sok", "--mine", "--name", "Sam")[1]
    assert (solved(arcade), solved(arcade, "Kim")) == ({"trio": 1}, {"trio": 0})
    assert store.hall.entries() == []
    assert exported(arcade, "trio") == [("Solution", "RR")]


def test_moves_that_do_not_win_and_saved_games_are_not_claimed(arcade, write):
    arcade("import", write("a.sok", f"{CORRIDOR}\nr\n\nSaved\nr*r\n"), "--mine", "--name", "Sam")
    assert solved(arcade) == {"a": 0}


def test_solutions_are_exported_with_capitals_and_their_titles(arcade, write):
    write("a.sok", f"{ROOM}\nBy the lake\n3rurd\n")
    arcade("import", "a.sok", "--mine", "--name", "Sam")
    expected = [("Solution (By the lake)", ROOM_SOLUTION)]
    assert exported(arcade, "a") == exported(arcade, write("bare.sok", ROOM)) == expected


def test_an_export_brings_everything_to_a_new_machine(arcade, write, store, home):
    path = write("a.sok", f"{CORRIDOR}\nSolution\nRR\n\n{ROOM}\nSolution\n{ROOM_SOLUTION}\n")
    progress_of(store).add_solution(
        ROOM_LEVEL, Solution(LONG_WAY), Solution(ROOM_SOLUTION, Credit.WITH_HELP)
    )
    text = arcade("export", path, "--name", "Sam")[1]
    shutil.rmtree(home)
    assert arcade("import", "-", "--mine", "--as", "b", "--name", "Samuel", typed=text)[0] == 0
    assert solved(arcade, "Samuel") == {"b": 1}
    kept = progress_of(store, "Samuel").solutions_for(ROOM_LEVEL)
    assert [(each.moves, each.with_help) for each in kept] == [
        (ROOM_SOLUTION, True),
        (LONG_WAY, False),
    ]
    assert arcade("export", "b", "--name", "Samuel")[1].split().count(ROOM_SOLUTION) == 1


def test_help_named_only_in_a_title_is_still_help(arcade, write, store):
    write("a.sok", f"{ROOM}\nSolution 6/3 (Sam, with help)\n{ROOM_SOLUTION}\n")
    arcade("import", "a.sok", "--mine", "--name", "Sam")
    assert progress_of(store).solutions_for(ROOM_LEVEL)[0].with_help


def test_of_several_players_solutions_only_ones_own_are_claimed(arcade, write, store):
    blocks = [(ROOM_SOLUTION, "Kim"), (LONG_WAY, "Sam")]
    text = "".join(f"\nSolution\n{moves}\n\nOwn solution of: {name}\n" for moves, name in blocks)
    status, _, errors = arcade("import", write("a.sok", ROOM + text), "--mine", "--name", "Ann")
    assert (status, "Kim and Sam" in errors) == (1, True)
    arcade("import", "a.sok", "--mine", "--name", "Sam")
    assert [each.moves for each in progress_of(store).solutions_for(ROOM_LEVEL)] == [LONG_WAY]


def test_the_watch_list_labels_unaided_and_aided_solutions(play, store):
    own = Solution(LONG_WAY, title="First try"), Solution(ROOM_SOLUTION, Credit.WITH_HELP)
    progress_of(store).add_solution(ROOM_LEVEL, *own)
    game = play.sokoban(f"{ROOM}\nSolution\n{ROOM_SOLUTION}\n").press("v")
    assert game.shows("First try", "With help")
    assert not game.shows("Known solution")


def test_twins_share_marks_and_solutions(arcade, write):
    arcade("import", write("twin.sok", TWIN))
    arcade("import", write("room.sok", f"{ROOM}\n{ROOM_SOLUTION}\n"), "--mine", "--name", "Sam")
    assert solved(arcade) == {"room": 1, "twin": 1}
    assert [moves for _, moves in exported(arcade, "twin")] == [TWIN_SOLUTION]
    arcade("remove", "room")
    assert solved(arcade) == {"twin": 1}
    assert [moves for _, moves in exported(arcade, "twin")] == [TWIN_SOLUTION]


@pytest.mark.parametrize("imported", ["before", "after", "never"])
def test_a_win_outside_the_library_counts_for_a_twin(arcade, write, play, imported):
    path = write("twin.sok", TWIN)
    if imported == "before":
        arcade("import", path)
    play.sokoban(ROOM).walk("rrrurd")
    if imported == "after":
        arcade("import", path)
    assert "solved" in arcade("levels", path if imported == "never" else "twin", "--name", "Sam")[1]
    assert play.sokoban(TWIN).shows("Best 6")


@pytest.mark.parametrize("title", ["Saved game", "Saved game (with help)", "Far"])
@pytest.mark.parametrize("moves", ["rRRurD", "2r", "r*R"])
@pytest.mark.parametrize("under_way", ["", "u"])
def test_a_files_own_saved_game_is_not_exported_twice(arcade, write, play, title, moves, under_way):
    play.sokoban(ROOM).walk(under_way).press("q")
    arcade("import", write("a.sok", f"{ROOM}\n{title}\n{moves}\n"), "--mine", "--name", "Sam")
    assert len(exported(arcade, "a")) == 1 + len(under_way)


@pytest.mark.parametrize("kind", ["Saved game", "Marked position"])
@pytest.mark.parametrize("name", ["", ": Far"])
def test_a_line_keeps_its_name_and_its_help_on_a_new_machine(arcade, write, kind, name):
    title, written = f"{kind}{name} (with help)", f"{kind} (snapshot){name} (with help)"
    arcade("import", write("a.sok", f"{ROOM}\n{title}\nrR\n"), "--mine", "--name", "Sam")
    assert exported(arcade, write("bare.sok", ROOM)) == [(written, "rR")]


def test_par_and_hints_come_from_another_collection(arcade, write, play):
    arcade("import", write("room.sok", f"{ROOM}\n{ROOM_SOLUTION}\n"))
    game = play.sokoban(TWIN)
    assert game.shows("Par 6")
    assert game.scene.play.hints.guide.rest_of_solution(game.scene.game.position) == TWIN_SOLUTION


def test_the_solvers_par_follows_the_board(store):
    with store.database.transaction():
        arrivals.add_from_solver(store.database, ROOM_LEVEL, ROOM_SOLUTION)
    assert par_of(store.database, TWIN_LEVEL) == 6
