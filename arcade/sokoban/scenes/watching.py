"""The dialog that offers a level's solutions to be watched."""

from collections.abc import Callable
from functools import partial

from arcade.kit.app import App
from arcade.kit.dialogs import Option, Question
from arcade.sokoban.board import describe_length
from arcade.sokoban.game import Game
from arcade.sokoban.saves.progress import Solution, fewest_moves, fewest_pushes
from arcade.sokoban.scenes.adviser import HINT_SECONDS, Adviser


def offer_solutions(
    app: App,
    game: Game,
    adviser: Adviser,
    own: list[Solution],
    replay: Callable[[str, int], object],
) -> None:
    """`replay` is given the moves, and how many of them to pass over."""

    def watch(moves: str, start: int = 0, *, is_own: bool = False) -> None:
        # Seeing someone else's whole solution is at least as much help as a hint.
        game.hints += not is_own and not game.won
        replay(moves, start)

    def watch_from_here() -> None:
        if rest := adviser.guide.rest_of_solution(game.position):
            watch(game.recording + rest, game.moves)
        else:
            adviser.find_way(game.position, watch_from_here, HINT_SECONDS)

    def watch_from_the_start() -> None:
        if adviser.solutions:
            watch(min(adviser.solutions, key=len))
        else:
            adviser.find_way(game.board.start, watch_from_the_start, HINT_SECONDS)

    labels = dict.fromkeys(sorted(adviser.solutions, key=len), "Known solution")
    mine = {fewest_pushes(own).moves: "Your fewest pushes"} if own else {}
    mine |= {fewest_moves(own).moves: "Your fewest moves"} if own else {}
    options = [
        Option(f"{label}: {describe_length(moves)}", partial(watch, moves, is_own=moves in mine))
        for moves, label in [*reversed(mine.items()), *labels.items()]
    ]
    if game.moves and not game.won:
        options.append(Option("The solver's way from here", watch_from_here))
    if not adviser.solutions and not game.won:
        options.append(Option("The solver's way from the start", watch_from_the_start))
    app.manager.push(Question(app, "Watch a solution", options))
