"""The figures above a Sokoban board."""

from arcade.screen.canvas import Span
from arcade.screen.theme import Theme
from arcade.screen.widgets import figure
from arcade.sokoban.rules.game import Game
from arcade.sokoban.saves.solutions import Solution, least_counts


def counts(theme: Theme, game: Game) -> list[Span]:
    return [*figure(theme, "Moves", game.moves, 3), *figure(theme, "Pushes", game.pushes, 3)]


def bests(solutions: list[Solution]) -> str:
    if not solutions:
        return ""
    moves, pushes = least_counts(solutions)
    return f"{'With help' if solutions[0].assisted else 'Best'} {moves}/{pushes}"


def facts(hints: int, own_bests: str, par: int | None) -> str:
    parts = f"Hints {hints}" if hints else "", own_bests, f"Par {par}" if par else ""
    return "  ".join(filter(None, parts))
