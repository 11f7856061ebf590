"""The commands for a level that takes a week. None of it is on the screen until it is asked for."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, partial

from arcade.kit.app import App
from arcade.kit.scenes import clipboard
from arcade.screen.bindings import Binding
from arcade.screen.scene import Scene
from arcade.sokoban.formats.lurd import move_lines
from arcade.sokoban.formats.saved_games import SavedGame, saved_games_of
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.optimiser.measures import Measure
from arcade.sokoban.play.level_in_play import LevelInPlay
from arcade.sokoban.progress.optimised import best_own
from arcade.sokoban.rules import reverse
from arcade.sokoban.rules.line import LineOfPlay
from arcade.sokoban.screens.board.view import BoardView
from arcade.sokoban.screens.workbench.lines import LinesScene, Listed, ask_name
from arcade.sokoban.screens.workbench.optimising import OptimisingScene
from arcade.sokoban.screens.workbench.reverse import ReverseScene
from arcade.sokoban.screens.workbench.watching import offer_solutions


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
        self._open_when_ready = open_when_ready

    def bindings(self) -> list[Binding]:
        bind, keys, play = self._app.keymap.bind, SokobanKeys, self._play
        by_moves, by_pushes = (partial(self._optimise, measure) for measure in Measure)
        optimise = bind(keys.OPTIMISE, by_moves, label="Optimise")
        return [
            bind(
                keys.TAKE_ENDING,
                play.take_ending,
                when=lambda: play.offer.ending,
                label="Take the ending",
            ),
            bind(keys.LINES, self._list_lines, label="Lines"),
            bind(keys.MARK, self._ask_to_mark, label="Mark this position"),
            bind(keys.REVERSE, self._play_backwards, label="Reverse mode"),
            replace(optimise, names=(*optimise.names, "optimize")),
            bind(keys.OPTIMISE_PUSHES, by_pushes, label="Optimise pushes"),
            bind(keys.COPY_MOVES, self._copy_moves, label="Copy moves"),
            bind(keys.COPY_LEVEL, self._copy_level, label="Copy level"),
            bind(keys.COPY_POSITION, self._copy_position, label="Copy position"),
        ]

    def watch(self) -> None:
        if self._play.is_secret:
            self._say("The day's solution can be watched once you have finished it.")
        else:
            self._say("")  # a remark would hide what the solver says
            offer_solutions(self._app, self._play, self._view, self._open_when_ready)

    def _list_lines(self) -> None:
        view = self._view.turned_alike(self._game.board)
        view.whole_level = True
        self._app.manager.push(LinesScene(self._app, view, self._listed, self._open, self._change))

    def _ask_to_mark(self) -> None:
        history = self._game.history
        suggestion = history.free_name(f"Move {self._game.moves}")

        def mark(name: str) -> None:
            name = history.free_name(name or suggestion)
            self._play.revise_lines(history.mark(name), in_reverse=False)
            self._say(f"Marked as {name}. Type :lines to come back here.")

        ask_name(self._app, "Mark this position", suggestion, mark)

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
        self._play.pull_to(self._play.backwards)  # the forward lines may have come to meet it

    def _optimise(self, measure: Measure) -> None:
        """The win on the board, or else the player's best."""
        app, play, game = self._app, self._play, self._game
        best = game.board.solution(best_own(app.profile, play.level, measure))
        if old := game.recording if game.won else best:
            app.manager.push(OptimisingScene(app, play, self._view, measure, old))
        else:
            self._say("Nothing to optimise yet. Win the level, or paste a solution, and ask again.")

    def _copy_moves(self) -> None:
        if moves := self._game.recording:
            clipboard.copy(self._app, "moves", "\n".join(move_lines(moves)))
        else:
            self._say("There are no moves to copy yet.")

    def _copy_level(self) -> None:
        level = self._play.level
        facts = {"Title": level.title, "Author": level.author}
        credit = (f"{name}: {value}" for name, value in facts.items() if value)
        self._copy_board("level", [*level.rows, *credit])

    def _copy_position(self) -> None:
        self._copy_board("position", self._game.board.tiles(self._game.position))

    def _copy_board(self, what: str, lines: Iterable[str]) -> None:
        if self._play.is_secret:
            self._say("The day's level can be copied once you have finished it.")
        else:
            clipboard.copy(self._app, what, "\n".join(line or "-" for line in lines))
