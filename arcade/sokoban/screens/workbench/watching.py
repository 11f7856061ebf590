"""Opens the replay of a solution, after asking the solver for one if need be."""

from collections.abc import Callable
from functools import partial

from arcade.kit.app import App
from arcade.kit.scenes.dialogs import Option
from arcade.screen.scene import Scene
from arcade.sokoban.analysis.guide import HINT_SECONDS
from arcade.sokoban.play.level_in_play import LevelInPlay
from arcade.sokoban.screens.board.view import BoardView
from arcade.sokoban.screens.workbench.replay import SokobanReplay


class Watching:
    def __init__(
        self, app: App, play: LevelInPlay, view: BoardView, show: Callable[[Scene], object]
    ) -> None:
        self._app = app
        self._play = play
        self._view = view
        self._show = show

    def watch(self, moves: str, start: int = 0, *, is_own: bool = False) -> None:
        play = self._play
        play.note_watching(is_own=is_own)
        heading = play.levels.title, play.levels.label(play.index)
        take_over, turned = partial(play.take_over, moves), self._view.similar_view(play.game.board)
        self._show(SokobanReplay(self._app, play.level, moves, *heading, start, take_over, turned))

    def solver_options(self) -> list[Option]:
        game, options = self._play.game, []
        if game.moves and not game.won:
            options.append(Option("The solver's way from here", self._from_here))
        if not self._play.hints.known and not game.won:
            options.append(Option("The solver's way from the start", self._from_the_start))
        return options

    def _from_here(self) -> None:
        game, hints = self._play.game, self._play.hints
        if rest := hints.guide.rest_of_solution(game.position):
            self.watch(game.recording + rest, game.moves)
        else:
            hints.find_way(self._from_here)

    def _from_the_start(self) -> None:
        hints = self._play.hints
        if hints.known:
            self.watch(min(hints.known, key=len))
        else:
            hints.find_par(HINT_SECONDS, self._from_the_start)
