"""The sentences that the front ends have in common."""

from arcade.pairs.rules.game import Attempt, PairsGame
from arcade.pairs.rules.par import par


def verdict(attempt: Attempt) -> str:
    return f"Well done {attempt.player.name}!" if attempt.matched else "No match."


def outcome(game: PairsGame) -> str:
    if len(game.setup.players) == 1:
        return f"You found {game.setup.variant.pairs} pairs in {len(game.attempts)} attempts."
    winner, *others = game.winners
    return "It's a tie!" if others else f"{winner.name} wins!"


def par_line(game: PairsGame) -> str:
    return f"Par is {par(game.setup.variant):.1f} attempts."


def par_explained(game: PairsGame) -> str:
    return f"{par_line(game).removesuffix('.')}, the average for a perfect memory."
