"""Work on a level follows it when it is edited."""

import pytest

from arcade.sokoban.formats import parse_sok
from arcade.sokoban.library.library import Library
from tests.support.levels import CORRIDOR, TWO_BOXES
from tests.support.stores import progress_of

SOLUTION = "RRRllldrRR"
WALL_OUTSIDE = TWO_BOXES.replace("########\n", "#########\n", 1)
WALL_ON_TOP = TWO_BOXES.replace("#      #", "#  #   #", 1)
WALL_IN_THE_WAY = TWO_BOXES.replace("#  $ . #", "## $ . #")
MIRRORED = "".join(row[::-1] + "\n" for row in TWO_BOXES.splitlines())


@pytest.fixture(params=["imported", "a file"])
def change_to(request, arcade, write, play, store):
    """After a win, a mark, a line along the top and a game two moves in. Gives what was said,
    and the collection."""
    path = write("a.sok", f"{TWO_BOXES}\n{CORRIDOR}")
    if request.param == "imported":
        arcade("import", path)
    reference = "a" if request.param == "imported" else str(path)
    play.collection(Library(store).open(reference)).walk(SOLUTION).interrupt()
    game = play.collection(Library(store).open(reference)).walk("urrrrd")
    game.press("r").walk("rr").command("mark").type("Half").press("enter").interrupt()

    def change(text):
        write("a.sok", text)
        command = ["import", path, "--replace"] if reference == "a" else ["levels", path]
        return "".join(arcade(*command)[1:]), Library(store).open(reference)

    return change


@pytest.mark.parametrize("board", [WALL_OUTSIDE, MIRRORED])
@pytest.mark.parametrize("index", [0, 1])
def test_everything_follows_a_board_of_the_same_shape(change_to, play, store, board, index):
    said, levels = change_to("\n".join([CORRIDOR, board] if index else [board, CORRIDOR]))
    assert f"Level {index + 1} has changed, and all the work on it carries over." in said
    game = play.menu().click("Continue Sokoban")
    assert game.shows("Moves 2", "Pushes 2", "Best 10")
    assert len(game.scene.game.history.lines) == 2
    assert game.command("lines").shows("Half")
    sam = store.profile("Sam")
    assert sam.stars_in(f"sokoban {levels.keys[index]}") == sam.count_stars() == 1


def test_a_line_is_cut_at_a_new_wall_and_the_whole_is_within_reach(change_to, play, store):
    said, levels = change_to(f"{WALL_ON_TOP}\n{CORRIDOR}")
    assert "no longer replays in full (1 line) is in earlier-versions, level 1" in said
    history = play.collection(levels).scene.game.history
    assert [line.moves for line in history.lines] == ["RR", "ur"]
    assert progress_of(store).solved_in(levels) == {levels.keys[0]}
    earlier = play.collection(Library(store).named("earlier-versions")).scene.game.history
    assert [line.moves for line in earlier.lines] == ["RR", "urrrrd"]


def test_a_solution_that_no_longer_wins_stays_with_the_old_board(change_to, store):
    said, levels = change_to(f"{WALL_IN_THE_WAY}\n{CORRIDOR}")
    assert "(1 solution) is in earlier-versions" in said
    assert progress_of(store).solved_in(levels) == set()
    assert progress_of(store).solved_in(Library(store).named("earlier-versions"))


def test_the_game_on_a_level_that_has_gone_is_not_given_to_another(change_to, store):
    said, levels = change_to(f"#####\n#@$.#\n#####\n\n{CORRIDOR}")
    assert "Level 1 has gone. The work on it is in earlier-versions, level 1." in said
    assert progress_of(store).begun() == {parse_sok(TWO_BOXES).levels[0].key}
    assert progress_of(store).solved_in(levels) == set()


def test_continue_notices_an_edited_file_by_itself(play, write, store):
    path = write("a.sok", f"{TWO_BOXES}\n{CORRIDOR}")
    play.collection(Library(store).open(str(path))).walk("rr").interrupt()
    write("a.sok", f"{WALL_OUTSIDE}\n{CORRIDOR}")
    assert play.menu().click("Continue Sokoban").shows("Moves 2", "has changed")


def test_a_board_that_is_both_turned_and_changed_keeps_its_solution(change_to, store):
    turned = "".join(
        "".join(column) + "\n" for column in zip(*WALL_ON_TOP.split("\n")[-2::-1], strict=True)
    )
    _, levels = change_to(f"{turned}\n{CORRIDOR}")
    assert progress_of(store).solved_in(levels) == {levels.keys[0]}


def test_work_waits_while_its_level_is_broken(change_to, store):
    assert "gone" not in change_to(f"{TWO_BOXES.replace('@$ ', '@$$')}\n{CORRIDOR}")[0]
    _, levels = change_to(f"{WALL_ON_TOP}\n{CORRIDOR}")
    assert progress_of(store).solved_in(levels) == {levels.keys[0]}
