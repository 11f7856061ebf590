import json

import pytest

from arcade.screen.events import Paste
from arcade.sokoban.formats import parse_sok
from arcade.sokoban.optimiser import Optimised
from arcade.sokoban.progress.progress import SokobanProgress
from tests.support.levels import ROOM, ROOM_SOLUTION

LONG_WAY = "udrRlrRurD"


def kept(game):
    found = SokobanProgress(game.app.profile).solutions_for(parse_sok(ROOM).levels[0])
    return [(len(each.moves), each.with_help) for each in found]


@pytest.fixture
def starts(monkeypatch):
    """An optimiser that saves two moves and never ends. Gives what it was started from."""

    def slow(_board, _position, moves, _measure, **_):
        given.append(moves)
        while True:
            yield Optimised(LONG_WAY[2:])

    given = []
    monkeypatch.setattr("arcade.sokoban.optimiser.job.best_so_far", slow)
    return given


@pytest.mark.parametrize("words", ["optimise", "optimize", "opt"])
def test_the_savings_are_shown_stretch_by_stretch(play, words):
    game = play.sokoban(ROOM).walk(LONG_WAY).command(words).wait(2)
    assert game.shows("Moves 10 → 6", "No solution has fewer moves", "not ranked")
    assert game.shows("Stretch 1 of 2, from move 1: 2 moves fewer", "udrR", "Shorter way  2 moves")
    assert game.press("down").shows("Stretch 2 of 2, from move 5", "lrR")
    assert game.press("q").shows("Congratulations")


def test_each_board_marks_its_next_walk_and_push(play):
    game = play.sokoban(ROOM).walk(LONG_WAY).command("optimise").wait(2)
    assert [game.text.count(row) for row in ("#:    #", "#@:=o #")] == [1, 2]


def test_both_ways_play_side_by_side_to_the_same_position(play):
    game = play.sokoban(ROOM).walk(LONG_WAY).command("optimise").wait(2)
    assert game.press("right", "right").text.count("#  @= #") == 1
    assert game.press("space").wait(2).text.count("#  @= #") == 2


def test_the_result_is_kept_as_aided_and_is_not_ranked(play, arcade):
    game = play.sokoban(ROOM).walk(LONG_WAY).command("optimise").wait(2)
    assert kept(game) == [(10, False), (6, True)]
    scores = map(json.loads, arcade("scores", "--json")[1].splitlines())
    assert [each["moves"] for each in scores if "moves" in each] == [10]
    assert game.press("q", "v").shows("Optimised from 10", "6      3", "With help")


def test_an_earlier_win_can_be_optimised_by_pushes(play):
    play.sokoban(ROOM).walk("rRurrdLulldRRurD")
    game = play.sokoban(ROOM).command("optimise pushes").wait(2)
    assert game.shows("Pushes 5 → 3", "No solution has fewer pushes")


def test_a_shortest_solution_is_praised(play):
    game = play.sokoban(ROOM).walk(ROOM_SOLUTION).command("optimise").wait(2)
    assert game.shows("Perfect! No solution has fewer moves.")
    assert kept(game) == [(6, False)]


def test_a_level_that_was_never_won_has_nothing_to_optimise(play):
    game = play.sokoban(f"{ROOM}\nSolution\n{LONG_WAY}\n").command("optimise")
    assert game.shows("Nothing to optimise yet. Win the level")
    game.send(Paste(LONG_WAY)).press("enter")
    assert game.command("optimise").wait(2).shows("Moves 10 → 6")


def test_it_can_be_stopped_and_goes_on_from_there(play, starts):
    game = play.sokoban(ROOM).walk(LONG_WAY).command("optimise").wait(1)
    assert game.shows("2 moves fewer so far", "8 moves, 3 pushes")
    assert game.press("escape").shows("Moves 10 → 8", "A shorter way may exist")
    assert game.jobs[-1].closed
    game.press("q").command("optimise").wait(1)
    assert starts == [LONG_WAY, LONG_WAY[2:]]


@pytest.mark.usefixtures("starts")
def test_quitting_keeps_the_best_so_far(play):
    game = play.sokoban(ROOM).walk(LONG_WAY).command("optimise").wait(1)
    game.manager.close()
    assert kept(game) == [(10, False), (8, True)]


def test_the_result_waits_for_the_help_to_be_closed(play):
    game = play.sokoban(ROOM).walk(LONG_WAY).command("optimise").press("?").wait(2)
    assert game.shows("looks for short cuts")
    assert game.press("q").shows("Stretch 1 of 2")


def test_a_test_from_the_editor_keeps_nothing(play):
    game = play.sokoban(ROOM).press("e").command("test").walk(LONG_WAY)
    assert game.command("optimise").wait(2).shows("Moves 10 → 6")
    assert kept(game) == []
