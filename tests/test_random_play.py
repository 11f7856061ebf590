"""Random play in two windows, with kills and a disk that fills and empties."""

from contextlib import ExitStack
from random import Random

import pytest

from tests.support.faults import full_disk, killed_at_step
from tests.support.random_play import Stored, level_key, level_text, wandering_move, winning_moves

PERFECT = (1, 3, 2, 4, 5, 7, 6, 8)


class Household:
    def __init__(self, play, random):
        self.play, self.random = play, random
        self.windows = [None, None]
        self.level = 0
        self.won = set()  # levels shown as won, with no warning that saving had failed
        self.moves = {}  # for each level, how many had been on screen for two seconds
        self.pairs_won = set()
        self.pairs_turns = {}

    def act(self):
        slot = self.random.randrange(2)
        window = self.windows[slot]
        if not (window and window.running and hasattr(window.scene, "game")):
            self.open(slot)
        elif self.random.random() < 0.1:
            window.interrupt().app.store.close()
        elif hasattr(window.scene, "level"):
            self.play_sokoban(window)
        else:
            self.play_pairs(window)

    def open(self, slot):
        if self.random.random() < 0.7:
            window = self.play.sokoban(level_text(self.level))
            window.number = self.level
        elif Stored(self.play.home).pairs_game():
            window = self.play.menu().click("Continue Pairs")
        else:
            window = self.play.pairs()
        if (old := self.windows[slot]) and old.running:
            old.interrupt().app.store.close()
        self.windows[slot] = window

    def play_sokoban(self, window):
        wins = self.random.random() < 0.2
        window.walk((winning_moves if wins else wandering_move)(window.scene.game))
        window.wait(seconds := self.random.choice([0, 0.5, 2]))
        if window.app.store.database.unsaved:
            return
        if window.scene.title == "Level won":
            self.won.add(window.number)
            self.level = max(self.level, window.number + 1)
        elif seconds == 2:
            shown = window.scene.game.moves
            self.moves[window.number] = max(shown, self.moves.get(window.number, 0))

    def play_pairs(self, window):
        scene = window.scene
        window.wait(2).turn(PERFECT[len(scene.game.turns)])
        if not window.app.store.database.unsaved and "another window" not in window.text:
            identity = scene._start.identity
            self.pairs_turns[identity] = len(scene.game.turns)
            self.pairs_won |= {identity} if scene.game.over else set()

    def act_and_be_killed(self):
        """Both windows die at a random step of whatever is saved next."""
        killed_at_step(self.random.randrange(40), self.act)
        self.windows = [None, None]

    def check(self):
        stored = Stored(self.play.home)
        assert stored.complaints == []
        assert set(map(level_key, self.won)) <= stored.solved == stored.ranked
        for number, moves in self.moves.items():
            assert level_key(number) in stored.solved or stored.moves_kept(number) >= moves
        assert self.pairs_won <= set(stored.pairs_finished)
        assert len(set(stored.pairs_finished)) == len(stored.pairs_finished)
        assert bool(stored.pairs_ranked) == bool(stored.pairs_finished)
        if saved := stored.pairs_game():
            assert saved.identity not in stored.pairs_finished
            assert len(saved.game.turns) >= self.pairs_turns.get(saved.identity, 0)


@pytest.mark.parametrize("seed", range(6))
def test_nothing_shown_as_won_is_lost_and_at_most_two_seconds_of_moves(play, seed):
    random = Random(seed)
    household = Household(play, random)
    for _ in range(150):
        trouble = random.random()
        if trouble < 0.06:
            household.act_and_be_killed()
        else:
            with ExitStack() as stack:
                if trouble < 0.25:
                    stack.enter_context(full_disk(random.choice([0, 0, random.randrange(200_000)])))
                household.act()
        household.check()
    assert household.won
    assert household.moves
