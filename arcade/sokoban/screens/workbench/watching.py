"""The dialog that offers a level's solutions to be watched."""

from functools import partial

from arcade.kit.app import App
from arcade.kit.scenes.dialogs import Option, Question
from arcade.sokoban.analysis.guide import HINT_SECONDS
from arcade.sokoban.rules.board import describe_length
from arcade.sokoban.rules.game import Game
from arcade.sokoban.rules.level import Level
from arcade.sokoban.saves.progress import SokobanProgress
from arcade.sokoban.saves.solutions import Solution, fewest_moves, fewest_pushes
from arcade.sokoban.screens.play.adviser import Adviser
from arcade.sokoban.screens.workbench.bench import Bench
from arcade.sokoban.screens.workbench.replay import SokobanReplay
from arcade.text import clip

_LONGEST_LABEL = 72


def offer_solutions(app: App, level: Level, game: Game, adviser: Adviser, bench: Bench) -> None:
    if bench.is_secret():
        bench.say("The day's solution can be watched once you have finished it.")
        return
    bench.say("")  # a remark would hide what the solver says

    def watch(moves: str, start: int = 0, *, is_own: bool = False) -> None:
        # Seeing someone else's whole solution is at least as much help as a hint.
        game.hints += not is_own and not game.won
        heading, view = (bench.collection, bench.label), bench.new_view(game.board)
        take_over = partial(bench.take_over, moves)
        bench.show(SokobanReplay(app, level, moves, *heading, start, take_over, view))

    def watch_from_here() -> None:
        if rest := adviser.guide.rest_of_solution(game.position):
            watch(game.recording + rest, game.moves)
        else:
            adviser.find_way(watch_from_here)

    def watch_from_the_start() -> None:
        if adviser.solutions:
            watch(min(adviser.solutions, key=len))
        else:
            adviser.find_par(HINT_SECONDS, watch_from_the_start)

    def option(moves: str, label: str, title: str) -> Option:
        text = f"{label}: {describe_length(moves)}"
        if title not in ("", "Solution"):
            text = clip(f"{text} · {title}", _LONGEST_LABEL)
        return Option(text, partial(watch, moves, is_own=moves in mine))

    labelled = _labelled(SokobanProgress(app.profile).solutions_for(level))
    mine = {each.moves for each in labelled}
    options = [option(each.moves, label, each.title) for each, label in labelled.items()]
    options += [
        option(moves, "Known solution", adviser.solutions[moves])
        for moves in sorted(adviser.solutions, key=len)
        if moves not in mine
    ]
    if game.moves and not game.won:
        options.append(Option("The solver's way from here", watch_from_here))
    if not adviser.solutions and not game.won:
        options.append(Option("The solver's way from the start", watch_from_the_start))
    app.manager.push(Question(app, "Watch a solution", options))


def _labelled(own: list[Solution]) -> dict[Solution, str]:
    labels: dict[Solution, str] = {}
    for assisted, whose in ((False, "Your"), (True, "With help,")):
        if group := [each for each in own if each.assisted == assisted]:
            labels[fewest_moves(group)] = f"{whose} fewest moves"
            labels.setdefault(fewest_pushes(group), f"{whose} fewest pushes")
    return labels
