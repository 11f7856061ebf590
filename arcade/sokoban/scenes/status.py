"""The words around a Sokoban board: the counts above it and the message below."""

from arcade.screen.canvas import Span
from arcade.screen.theme import Theme
from arcade.screen.widgets import figure
from arcade.sokoban.board import count_pushes
from arcade.sokoban.game import Game
from arcade.sokoban.lookout import Loss
from arcade.sokoban.saves.solutions import Solution

_CAUSES = {
    "DEAD_SQUARE": "that box can never reach a goal",
    "FROZEN": "a box off its goal can never move again",
    "UNMATCHED": "the boxes can no longer all reach goals",
    "CORRAL": "those boxes close an area off for good",
}


def counts(theme: Theme, game: Game) -> list[Span]:
    return [*figure(theme, "Moves", game.moves, 3), *figure(theme, "Pushes", game.pushes, 3)]


def loss_message(loss: Loss, back_key: str) -> str:
    if loss.pushes == 0:
        return "This level cannot be won."
    cause = _CAUSES[loss.deadlock.cause.name] if loss.deadlock else "this position cannot be won"
    return f"Stuck: {cause}. Press {back_key} to go back."


def bests(solutions: list[Solution]) -> dict[str, str]:
    """The fewest moves and the fewest pushes, which may be those of two solutions."""
    if not solutions:
        return {}
    moves = min(len(each.moves) for each in solutions)
    pushes = min(count_pushes(each.moves) for each in solutions)
    return {"With help" if solutions[0].assisted else "Best": f"{moves}/{pushes}"}
