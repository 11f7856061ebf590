"""Binds the commands for working on a hard level. Their screens open only on request."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

from arcade.kit.app import App
from arcade.screen.bindings import Binding
from arcade.screen.scene import Scene
from arcade.sokoban.analysis.measures import Measure
from arcade.sokoban.formats.saved_games import SavedGame, saved_games_of
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.play.level_in_play import LevelInPlay
from arcade.sokoban.play.solution_list import SolutionList
from arcade.sokoban.progress.optimised import best_to_learn_from
from arcade.sokoban.rules import reverse
from arcade.sokoban.rules.line import LineOfPlay
from arcade.sokoban.screens.board.view import BoardView
from arcade.sokoban.screens.workbench.copying import copying_bindings
from arcade.sokoban.screens.workbench.lines import LinesScene, Listed, ask_to_mark
from arcade.sokoban.screens.workbench.notes import NotesScene
from arcade.sokoban.screens.workbench.optimising import OptimisingScene
from arcade.sokoban.screens.workbench.reverse import ReverseScene
from arcade.sokoban.screens.workbench.solutions import SolutionsScene
from arcade.sokoban.screens.workbench.watching import Watching


class Workbench:
    """`open_when_ready` shows a screen as soon as the player is back at the level."""

    def __init__(
        self,
        app: App,
        play: LevelInPlay,
        view: BoardView,
        say: Callable[[str], object],
        open_when_ready: Callable[[Scene], object],
    ) -> None:
        self._app = app
        self._play = play
        self._game = play.game
        self._view = view
        self._say = say
        self._watching = Watching(app, play, view, open_when_ready)
        self._solutions = SolutionList(app.profile, play)

    def bindings(self) -> list[Binding]:
        bind, keys, play = self._app.keymap.bind, SokobanKeys, self._play
        by_moves, by_pushes = (partial(self._optimise_best, measure) for measure in Measure)
        mark = partial(ask_to_mark, self._app, play, self._say, in_reverse=False)
        optimise = bind(keys.OPTIMISE, by_moves)
        return [
            bind(keys.TAKE_ENDING, play.take_ending, when=lambda: play.offer.ending),
            bind(keys.SOLUTIONS, self._list_solutions),
            bind(keys.LINES, self._list_lines),
            bind(keys.MARK, mark),
            bind(keys.REVERSE, self._play_backwards),
            replace(optimise, names=(*optimise.names, "optimize")),
            bind(keys.OPTIMISE_PUSHES, by_pushes, help="", label="Optimise pushes"),
            *copying_bindings(self._app, play, self._say, in_reverse=False),
            bind(keys.READ_NOTES, self._show_notes),
        ]

    def watch(self) -> None:
        self._list_solutions(only_to_watch=True)

    def _list_solutions(self, *, only_to_watch: bool = False) -> None:
        if self._play.is_secret:
            self._say("The day's solution can be watched once you have finished it.")
            return
        self._say("")  # a remark would hide what the solver says
        parts = self._play, self._solutions, self._watching, self._optimise
        self._app.manager.push(SolutionsScene(self._app, *parts, only_to_watch=only_to_watch))

    def _show_notes(self) -> None:
        level = self._play.level
        author = [f"Author: {level.author}"] if level.author else []
        if self._play.is_secret:
            self._say("The day's notes can be read once you have finished it.")
        elif notes := [*author, *level.notes]:
            self._app.manager.push(NotesScene(self._app, notes))
        else:
            self._say("This level has no notes.")

    def _list_lines(self) -> None:
        view = self._view.similar_view(self._game.board)
        view.whole_level = True
        self._app.manager.push(LinesScene(self._app, view, self._listed, self._open, self._change))

    @cached_property
    def _in_the_file(self) -> list[SavedGame]:
        return saved_games_of(self._play.level)

    def _listed(self) -> list[Listed]:
        rows = []
        for in_reverse in (False, True):
            history = self._play.history(in_reverse=in_reverse)
            lines = sorted(
                history.lines, key=lambda line: (line is not history.line, not line.name)
            )
            for group, is_mark in ((lines[:1], False), (history.marks, True), (lines[1:], False)):
                rows += [
                    Listed(
                        SavedGame(line, len(line.moves), is_mark, in_reverse), line is history.line
                    )
                    for line in group
                ]
        held = {row.game.line.moves for row in rows}
        filed = (game for game in self._in_the_file if game.line.moves not in held)
        return rows + [Listed(game, in_the_file=True) for game in filed]

    def _open(self, row: Listed) -> None:
        line, at, is_mark, in_reverse = row.game
        history = self._play.history(in_reverse=in_reverse)
        if is_mark or row.in_the_file:
            history = history.follow(line.part() if is_mark else line, at)
        else:
            history = history.open(line)
        self._play.go_to(self._game.history if in_reverse else history)
        if in_reverse:
            self._play.revise_lines(history.joined(self._play.backwards), in_reverse=True)
            self._play_backwards()

    def _change(self, game: SavedGame, new: LineOfPlay | None) -> None:
        history = self._play.history(in_reverse=game.in_reverse)
        changed = history.change(game.line, new, is_mark=game.is_mark)
        self._play.revise_lines(changed, in_reverse=game.in_reverse)

    def _play_backwards(self) -> None:
        if not reverse.places_to_start(self._game.board):
            self._say("With every box on a goal, the worker would have nowhere to stand.")
            return
        self._app.manager.push(ReverseScene(self._app, self._play, self._view, self._list_lines))
        self._play.pull_to(self._play.backwards)  # A forward line may have reached it meanwhile.

    def _optimise_best(self, measure: Measure) -> None:
        """Optimises the win that is on the board, or else the player's best solution."""
        app, play, game = self._app, self._play, self._game
        best = game.board.solution(best_to_learn_from(app.profile, play.level, measure))
        if old := game.recording if game.won else best:
            self._optimise(measure, old)
        else:
            self._say("Nothing to optimise yet. Win the level, or paste a solution, and ask again.")

    def _optimise(self, measure: Measure, moves: str) -> None:
        self._app.manager.push(OptimisingScene(self._app, self._play, self._view, measure, moves))
