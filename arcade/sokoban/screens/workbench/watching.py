"""The dialog that offers a level's solutions to be watched."""

from collections.abc import Callable
from functools import partial

from arcade.kit.app import App
from arcade.kit.scenes.dialogs import Option, Question
from arcade.screen.scene import Scene
from arcade.sokoban.analysis.guide import HINT_SECONDS
from arcade.sokoban.library.solutions import Solution, fewest_moves, fewest_pushes
from arcade.sokoban.play.level_in_play import LevelInPlay
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.rules.board import describe_length
from arcade.sokoban.screens.board.view import BoardView
from arcade.sokoban.screens.workbench.replay import SokobanReplay
from arcade.text import clip

_LONGEST_LABEL = 72


def offer_solutions(
    app: App, play: LevelInPlay, view: BoardView, show: Callable[[Scene], object]
) -> None:
    level, game, hints = play.level, play.game, play.hints

    def watch(moves: str, start: int = 0, *, is_own: bool = False) -> None:
        play.note_watching(is_own=is_own)
        heading = play.levels.title, play.levels.label(play.index)
        take_over, turned = partial(play.take_over, moves), view.turned_alike(game.board)
        show(SokobanReplay(app, level, moves, *heading, start, take_over, turned))

    def watch_from_here() -> None:
        if rest := hints.guide.rest_of_solution(game.position):
            watch(game.recording + rest, game.moves)
        else:
            hints.find_way(watch_from_here)

    def watch_from_the_start() -> None:
        if hints.known:
            watch(min(hints.known, key=len))
        else:
            hints.find_par(HINT_SECONDS, watch_from_the_start)

    def option(moves: str, label: str, title: str) -> Option:
        text = f"{label}: {describe_length(moves)}"
        if title not in ("", "Solution"):
            text = clip(f"{text} · {title}", _LONGEST_LABEL)
        return Option(text, partial(watch, moves, is_own=moves in mine))

    labelled = _labelled(SokobanProgress(app.profile).solutions_for(level))
    mine = {each.moves for each in labelled}
    options = [option(each.moves, label, each.title) for each, label in labelled.items()]
    options += [
        option(moves, "Known solution", hints.known[moves])
        for moves in sorted(hints.known, key=len)
        if moves not in mine
    ]
    if game.moves and not game.won:
        options.append(Option("The solver's way from here", watch_from_here))
    if not hints.known and not game.won:
        options.append(Option("The solver's way from the start", watch_from_the_start))
    app.manager.push(Question(app, "Watch a solution", options))


def _labelled(own: list[Solution]) -> dict[Solution, str]:
    labels: dict[Solution, str] = {}
    for assisted, whose in ((False, "Your"), (True, "With help,")):
        if group := [each for each in own if each.assisted == assisted]:
            labels[fewest_moves(group)] = f"{whose} fewest moves"
            labels.setdefault(fewest_pushes(group), f"{whose} fewest pushes")
    return labels
