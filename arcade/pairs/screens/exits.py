"""Where a Pairs screen can lead. Each way closes the screen that takes it."""

from collections.abc import Callable
from dataclasses import dataclass

from arcade.pairs.play import PairsResult
from arcade.pairs.rules.setup import Setup
from arcade.pairs.saves.unfinished import SavedPairs


@dataclass(frozen=True)
class PairsExits:
    play: Callable[[SavedPairs], None]
    deal: Callable[[Setup], None]
    set_up: Callable[[Setup | None], None]  # given the rematch, after a finished game
    finish: Callable[[PairsResult], None]
