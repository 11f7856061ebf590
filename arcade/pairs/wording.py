"""The sentences that the front ends have in common."""

from collections.abc import Callable
from operator import attrgetter

from arcade.pairs.rules.game import Attempt, PairsGame
from arcade.pairs.rules.par import par
from arcade.pairs.rules.setup import Player

Naming = Callable[[Player], str]
_CALLED: Naming = attrgetter("called")


def verdict(attempt: Attempt, name_of: Naming = _CALLED) -> str:
    return f"Well done {name_of(attempt.player)}!" if attempt.matched else "No match."


def outcome(game: PairsGame, name_of: Naming = _CALLED) -> str:
    if len(game.setup.players) == 1:
        return f"You found {game.setup.variant.pairs} pairs in {len(game.attempts)} attempts."
    winner, *others = game.winners
    return "It's a tie!" if others else f"{name_of(winner)} wins!"


def par_line(game: PairsGame) -> str:
    return f"Par is {par(game.setup.variant):.1f} attempts."


def par_explained(game: PairsGame) -> str:
    return f"Par is {par(game.setup.variant):.0f} attempts, the average for a perfect memory."
