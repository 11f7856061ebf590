from datetime import date

import pytest

from arcade.pairs.rules.daily import daily_deal
from arcade.sokoban.formats import parse_sok
from arcade.sokoban.library.credit.table import Credit, Solution
from arcade.sokoban.library.daily import daily_level
from arcade.sokoban.progress.unfinished import SavedLevel, Unfinished
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.game import SokobanGame
from arcade.sokoban.rules.line import Source
from arcade.storage.profile import DailyFinish
from arcade.storage.sharing.daily import streak
from tests.support.levels import ROOM, ROOM_SOLUTION
from tests.support.stores import progress_of
from tests.support.winning import corridor


def test_every_distinct_win_is_kept_with_its_date(play, store):
    wins = ["ud" * detours + ROOM_SOLUTION for detours in range(7)]
    for moves in [*wins, wins[0]]:
        play.sokoban(ROOM).walk(moves)
    kept = progress_of(store).solutions_for(parse_sok(ROOM).levels[0])
    assert [each.moves for each in kept] == wins
    assert {(each.date[:10], each.credit) for each in kept} == {("2030-03-14", Credit.PLAYED)}


def test_moves_that_are_found_again_can_only_gain_credit(store):
    progress, level = progress_of(store), corridor(1)
    imported, played = Solution("R", Credit.IMPORTED), Solution("R")
    helped = Solution("R", Credit.WITH_HELP)
    for new, kept in [(helped, helped), (imported, imported), (played, played), (helped, played)]:
        progress.add_solution(level, new)
        assert progress.solutions_for(level) == [kept]


def test_every_line_with_pushes_of_its_own_is_kept(play, store):
    for detours in range(60):
        play.sokoban(ROOM).press("r").walk("ud" * detours + "rr").interrupt()
    saved = Unfinished(store.profile("Sam"), parse_sok(ROOM).levels[0].key).load()
    assert len(saved.forwards.lines) == 60


@pytest.mark.parametrize("name", ["'; DROP TABLE player; --", "%", "山"])
def test_a_name_is_only_text(store, name):
    progress_of(store, name).add_solution(corridor(1), Solution("R"))
    assert (store.names(), progress_of(store, "sam").count_won()) == ([name], 0)


def test_a_history_keeps_its_restarts_sources_and_redo(store):
    level, progress = corridor(5), Unfinished(store.profile("Sam"), corridor(5).key)
    game = SokobanGame(Board(level.rows))
    game.play("rr", Source.HINT)
    game.restart()
    game.play("lr", Source.BORROWED)
    game.play("r")
    game.undo()
    progress.save(SavedLevel(level, game.history))
    store.close()
    again = Unfinished(store.profile("Sam"), level.key).load()
    assert again.forwards == game.history


@pytest.mark.parametrize(
    ("days", "length"), [([], 0), ([1], 0), ([1, 2], 2), ([1, 3], 1), ([1, 2, 3, 3], 3)]
)
def test_streaks(days, length):
    finishes = [DailyFinish(f"2030-03-0{day}", "Pairs", "") for day in days]
    assert streak(finishes, date(2030, 3, 3)) == length


def test_the_daily_level_comes_round_after_366_days_and_the_deal_does_not():
    days = [date.fromordinal(date(2028, 1, 1).toordinal() + offset) for offset in (0, 1, 365, 366)]
    first, second, last, again = (daily_level(day).keys[0] for day in days)
    assert len({first, second, last}) == 3
    assert again == first
    assert len({tuple(daily_deal(day)) for day in days}) == 4
