from datetime import date

import pytest

from arcade.pairs.rules.daily import daily_deal
from arcade.sokoban.library.daily import daily_level
from arcade.sokoban.progress.solutions import Solution
from arcade.sokoban.progress.unfinished import SavedLevel, Unfinished
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.game import SokobanGame
from arcade.sokoban.rules.line import Source
from arcade.storage.daily import streak
from arcade.storage.profile import DailyFinish
from tests.support.stores import progress_of
from tests.support.winning import corridor


def test_the_best_by_moves_and_by_pushes_are_kept_and_help_displaces_neither(store):
    progress = progress_of(store, "Sam")
    for solution in [
        ("RRRRrr", False),
        ("RRRR", False),
        ("rrrrrRR", False),
        ("RRR", True),
        ("RRRR", True),
    ]:
        progress.add_solution("key", Solution(*solution))
    kept = [each[:2] for each in progress.solutions("key")]
    assert kept == [("RRRR", False), ("rrrrrRR", False), ("RRR", True)]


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


def test_a_saved_game_that_does_not_fit_its_board_is_not_used(store, home, reports):
    level, progress = corridor(5), Unfinished(store.profile("Sam"), corridor(5).key)
    game = SokobanGame(Board(level.rows))
    game.play("rr")
    progress.save(SavedLevel(level, game.history))
    store.close()
    [path] = home.rglob(f"{level.key}.jsonl")
    path.write_text(path.read_text().replace('"RR"', '"RU"'))
    assert progress.load() is None
    assert "is damaged" in reports[0]


@pytest.mark.parametrize("name", ["../sam", "sam.", "CON", "山"])
def test_every_name_has_a_safe_folder_of_its_own(store, home, name):
    progress_of(store, name).add_solution("key", Solution("R"))
    assert progress_of(store, "sam").solved() == set()
    assert len(list(home.glob("players/*/solved/key.jsonl"))) == 1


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
