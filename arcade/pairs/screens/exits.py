"""Where a Pairs screen can lead. Each way closes the screen that takes it."""

from collections.abc import Callable
from dataclasses import dataclass

from arcade.pairs.play import PairsResult
from arcade.pairs.progress.unfinished import SavedPairs
from arcade.pairs.rules.setup import Setup


@dataclass(frozen=True)
class PairsExits:
    play: Callable[[SavedPairs], None]
    deal: Callable[[Setup], None]
    set_up: Callable[[Setup | None], None]  # given the rematch, after a finished game
    finish: Callable[[PairsResult], None]
