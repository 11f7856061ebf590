"""The words around a Sokoban board: the counts above it and the message below."""

from arcade.screen.canvas import Span
from arcade.screen.theme import Theme
from arcade.screen.widgets import figure
from arcade.sokoban.board import count_pushes
from arcade.sokoban.game import Game
from arcade.sokoban.saves.solutions import Solution


def counts(theme: Theme, game: Game) -> list[Span]:
    return [*figure(theme, "Moves", game.moves, 3), *figure(theme, "Pushes", game.pushes, 3)]


def bests(solutions: list[Solution]) -> dict[str, str]:
    """The fewest moves and the fewest pushes, which may be those of two solutions."""
    if not solutions:
        return {}
    moves = min(len(each.moves) for each in solutions)
    pushes = min(count_pushes(each.moves) for each in solutions)
    return {"With help" if solutions[0].assisted else "Best": f"{moves}/{pushes}"}
