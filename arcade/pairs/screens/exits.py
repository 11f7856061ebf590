"""The callbacks that lead from one Pairs screen to another. Each closes the current screen."""

from collections.abc import Callable
from dataclasses import dataclass

from arcade.pairs.play import PairsResult
from arcade.pairs.progress.unfinished import SavedPairs
from arcade.pairs.rules.setup import Setup


@dataclass(frozen=True)
class PairsExits:
    play: Callable[[SavedPairs], None]
    deal: Callable[[Setup], None]
    set_up: Callable[[Setup | None], None]  # after a finished game, it is given the rematch
    finish: Callable[[PairsResult], None]
