"""The rules of play, tested once and without a screen."""

import pytest

from arcade.clocks import Clocks
from arcade.jobs import WaitingRunner
from arcade.sokoban.formats import parse_sok
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.play.level_in_play import LevelInPlay
from arcade.sokoban.rules.line import Source
from tests.support.levels import ROOM, ROOM_SOLUTION

LONG_CORRIDOR = "#########\n#@$    .#\n#########\n\nSolution\nRRRRR\n"


@pytest.fixture
def begin(store):
    store.database.in_background = lambda work: work()

    def level(text, **options):
        levels = LevelSet.of("tests", parse_sok(text))
        profile = store.profile("Sam")
        return LevelInPlay(store, profile, levels, 0, Clocks(), WaitingRunner(), **options)

    return level


def walk(play, moves):
    for letter in moves:
        play.move(letter)


def test_a_hint_that_is_followed_by_hand_is_still_a_hint(begin):
    play = begin(LONG_CORRIDOR)
    play.hint()
    walk(play, "rrrrr")
    assert play.game.help_taken is Source.HINT
    assert play.win.placing.rank is None


def test_a_second_hint_plays_the_first_and_counts_once(begin):
    play = begin(LONG_CORRIDOR)
    play.hint()
    play.hint()
    assert (play.game.recording, play.game.hints) == ("RRRRR", 1)


def test_a_hint_stays_counted_through_undo_restart_and_leaving(begin):
    play = begin(LONG_CORRIDOR)
    play.hint()
    play.move("r")
    play.undo()
    play.restart()
    assert begin(LONG_CORRIDOR).game.hints == 1


def test_a_win_is_stored_before_a_front_end_hears_of_it(begin, store):
    play, stored = begin(LONG_CORRIDOR), []
    play.on_change = lambda _: stored.append(len(store.hall.entries()))
    walk(play, "rrrrr")
    assert stored == [0, 0, 0, 0, 1]
    assert play.win.placing.rank == 1
    assert begin(LONG_CORRIDOR).game.moves == 0


def test_only_a_shorter_unaided_win_is_a_new_best(begin):
    def is_new_best(moves):
        play = begin(ROOM)
        play.move(moves)
        return play.win.is_new_best

    wins = "udud" + ROOM_SOLUTION, "ud" + ROOM_SOLUTION, "du" + ROOM_SOLUTION
    assert list(map(is_new_best, wins)) == [False, True, False]


def test_going_back_undoes_the_push_that_lost_the_level(begin):
    play = begin(ROOM)
    walk(play, "rrdru")
    assert play.tracker.loss
    play.go_back()
    assert not play.tracker.loss
    assert play.game.pushes == 1


def test_a_command_is_not_obeyed_where_another_window_has_played_on(begin):
    one, other, changes = begin(LONG_CORRIDOR), begin(LONG_CORRIDOR), []
    one.on_change = changes.append
    walk(other, "rr")
    walk(one, "rr")
    assert [change.elsewhere for change in changes] == [True, False]
    assert one.game.recording == "RRR"


def test_playing_afresh_leaves_the_saved_game_alone(begin):
    walk(begin(LONG_CORRIDOR), "rr")
    walk(afresh := begin(LONG_CORRIDOR, afresh=True), "rrrrr")
    assert afresh.game.moves == 5
    assert begin(LONG_CORRIDOR).game.recording == "RR"


def test_the_solver_gives_a_win_the_par_that_no_file_did(begin, store):
    play = begin(ROOM)
    play.move(ROOM_SOLUTION)
    play.look_for_par(5)
    assert play.hints.par == begin(ROOM).hints.par == len(ROOM_SOLUTION)


def test_hints_know_a_win_that_was_made_since_the_level_opened(begin):
    play = begin(ROOM)
    walk(play, ROOM_SOLUTION)
    play.restart()
    assert play.hints.at_hand()


def test_a_marked_hint_goes_when_another_windows_game_is_taken_up(begin):
    first = begin(f"{ROOM}\nSolution\n{ROOM_SOLUTION}\n")
    first.hint()
    walk(begin(ROOM), "u")
    walk(first, "d")
    assert (first.game.recording, first.hints.trail) == ("u", ())
