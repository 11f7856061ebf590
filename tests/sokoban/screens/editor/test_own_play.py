"""What a designer plays in a test is kept, and turns with the level."""

from pathlib import Path

import pytest

from arcade.sokoban.editing.document import Document
from arcade.sokoban.editing.play_record import histories_of
from arcade.sokoban.formats import read_collection
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.formats.saved_games import saved_games_of
from arcade.sokoban.progress.drawings import Drawings
from arcade.sokoban.solver import Result, Status
from tests.sokoban.screens.editor.test_editor import editor
from tests.support.stores import progress_of

YARD = "#######\n#     #\n#@$  .#\n#######\n"
ROUNDABOUT = "udRRR"


def blocks(path):
    return [(block.title, block.moves) for block in read_collection(path).levels[0].move_blocks]


def gives_up(*_):
    return Result(Status.TIMEOUT)


def won(edit):
    return edit.press("t").walk(ROUNDABOUT.lower()).wait(3).press("enter")


def marked(edit):
    return edit.press("t").walk("r").command("mark").press("enter").walk("r").press("q")


def wall_in_the_way(document, tile="#"):
    row = next(number for number, text in enumerate(document.draft.sheet) if "@" in text)
    document.draft.paint(row, document.draft.sheet[row].index("@") + 3, tile)


def test_a_win_is_saved_beside_the_solvers_and_is_no_record(play, write, store):
    path = write("yard.sok", YARD)
    edit = won(editor(play, path))
    assert edit.shows("unsaved")
    edit.wait(1).press("s", "s")
    assert blocks(path) == [("Designer's solution", ROUNDABOUT), ("Solver's solution", "RRR")]
    assert (store.hall.entries(), progress_of(store).count_won()) == ([], 0)


def test_a_win_proves_a_level_that_the_solver_cannot_solve(play, write, monkeypatch):
    monkeypatch.setattr("arcade.sokoban.solver.solve_rows", gives_up)
    edit = editor(play, write("yard.sok", YARD)).wait(1)
    assert edit.shows("ran out of time")
    assert won(edit).shows("It can be won in 5 moves")


def test_a_test_goes_on_where_the_last_one_stopped(play, write):
    path = write("yard.sok", YARD)
    edit = marked(editor(play, path))
    assert edit.press("t", "right").shows("You won in 3 moves!")
    edit.wait(3).press("enter", "s")
    [level] = read_collection(path).levels
    assert [(game.line.moves, game.is_mark) for game in saved_games_of(level)] == [("R", True)]


def test_a_test_is_kept_against_a_kill_while_it_is_played(play, write):
    edit = editor(play, write("yard.sok", YARD)).press("t").walk("rr").wait(5)
    document = Document("Sam")
    document.restore(Drawings(edit.app.profile).latest())
    assert histories_of(document.draft.level)[0].played.moves == "RR"
    document.save(document.path, "")
    assert [moves for _, moves in blocks(document.path)] == ["RR"]


def test_only_walking_about_changes_nothing(play, write):
    edit = editor(play, write("yard.sok", YARD)).press("t").walk("ur").press("q")
    assert edit.shows("Editor")
    assert not edit.shows("unsaved")


def test_a_blocked_solution_plays_as_far_as_it_can_and_is_mended_with_the_level(write):
    path = write(
        "yard.sok", f"{YARD}\nDesigner's solution\n{ROUNDABOUT}\n\nSolver's solution\nRRR\n"
    )
    document = Document("Sam", path)
    wall_in_the_way(document)
    assert [line.moves for line in histories_of(document.draft.level)[0].lines] == ["udR"]
    document.save(path, "")
    assert blocks(path) == [("Designer's solution (no longer solves)", ROUNDABOUT)]
    document.draft.undo()
    document.save(path, "")
    assert blocks(path) == [("Designer's solution", ROUNDABOUT)]


def test_a_test_of_a_changed_level_loses_no_line_that_it_had_to_cut(play, write):
    path = write("yard.sok", YARD)
    edit = marked(editor(play, path)).walk("r").type("#")
    edit.press("t").walk("u").press("q", "u", "s")
    assert "RR" in [moves for _, moves in blocks(path)]


def test_saving_says_that_a_solution_no_longer_solves(play, write):
    path = write("yard.sok", f"{YARD}\nKim\nRRR\n")
    assert editor(play, path).type("#").press("s").shows("1 solution marked (no longer solves)")
    assert blocks(path) == [("Kim (no longer solves)", "RRR")]


@pytest.mark.parametrize(
    "text",
    [
        f"Yard\n\n{YARD}\nKim\nud3R\nA note.\n\nSaved game: half\nR*R\n\nSaved game\n[rrr]L\n",
        f"Yard\n\n{YARD}Solution: udRRR\n",
        f"Solution\nudRRR\n{YARD}",
    ],
    ids=["blocks", "inline", "above"],
)
@pytest.mark.parametrize("keys", ["r", "m", "rm", "rrr", "rrum", "rsrsm"])
def test_moves_turn_with_the_level(play, write, text, keys):
    path = write("yard.sok", text)
    [before] = read_collection(path).levels
    editor(play, path).press(*keys, "s")
    [after] = read_collection(path).levels
    assert after.rows != before.rows
    assert [each[1:] for each in after.move_blocks] == [each[1:] for each in before.move_blocks]
    assert len(solutions_of(after)) == 1
    assert len(saved_games_of(after)) == len(saved_games_of(before))


def test_moves_turn_with_a_block_that_is_the_whole_level(play, write):
    path = write("yard.sok", f"{YARD}\nKim\nRRR\n")
    editor(play, path).type(":select all").press("enter", "r", "s")
    assert blocks(path) == [("Kim", "DDD")]


def test_a_new_level_takes_its_moves_into_a_new_file(play):
    edit = editor(play)
    for character in "#@$.#":
        edit.type(character).press("right")
    edit.press("t", "right").wait(3).press("enter", "m").wait(1).press("s", "enter")
    assert blocks(Path("my-levels.sok")) == [("Designer's solution", "L")]


@pytest.mark.parametrize(
    "text",
    [f"Solution\nRRR\n{YARD}", f"{YARD}Solution: RRR\n", f"{YARD}\nRRR\n", f"{YARD}; 1\n\nRRR\n"],
    ids=["above", "inline", "untitled", "titles below"],
)
def test_a_broken_solution_is_marked_however_it_was_written(write, text):
    document = Document("Sam", write("yard.sok", text))
    wall_in_the_way(document)
    document.save(document.path, "")
    [(title, moves)] = blocks(document.path)
    assert (title.endswith("(no longer solves)"), moves) == (True, "RRR")
