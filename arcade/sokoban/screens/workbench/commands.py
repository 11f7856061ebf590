"""What a level that takes a week needs: lines, marks, reverse mode, optimising, the clipboard.

None of it is on the screen until it is asked for, and its screens are imported as they open.
"""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from arcade.kit.app import App
from arcade.screen.bindings import Binding
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.rules.history import History
from arcade.sokoban.rules.level import Level
from arcade.sokoban.rules.line import LineOfPlay
from arcade.sokoban.saves.sitting import Sitting
from arcade.sokoban.screens.workbench.bench import Bench
from arcade.sokoban.screens.workbench.copying import copying_bindings

if TYPE_CHECKING:
    from arcade.sokoban.formats.saved_games import SavedGame
    from arcade.sokoban.screens.play.adviser import Adviser
    from arcade.sokoban.screens.workbench.lines import Listed


class Workbench:
    def __init__(
        self,
        app: App,
        level: Level,
        sitting: Sitting,
        adviser: "Callable[[], Adviser]",
        bench: Bench,
    ) -> None:
        self._app = app
        self._level = level
        self._sitting = sitting
        self._game = sitting.game
        self._bench = bench
        self._adviser = adviser

    def bindings(self) -> list[Binding]:
        bind, keys, bench = self._app.keymap.bind, SokobanKeys, self._bench

        optimise = bind(keys.OPTIMISE, partial(self._optimise, "moves"), label="Optimise")
        return [
            bind(
                keys.TAKE_ENDING,
                self._take_ending,
                when=lambda: self._adviser().offer.ending,
                label="Take the ending",
            ),
            bind(keys.LINES, self.list_lines, label="Lines"),
            bind(keys.MARK, self._ask_to_mark, label="Mark this position"),
            bind(keys.REVERSE, self._play_backwards, label="Reverse mode"),
            optimise.replace(names=(*optimise.names, "optimize")),
            bind(keys.OPTIMISE_PUSHES, partial(self._optimise, "pushes"), label="Optimise pushes"),
            *copying_bindings(self._app, self._level, self._game, bench.say, bench.is_secret),
        ]

    def list_lines(self) -> None:
        from arcade.sokoban.screens.workbench.lines import LinesScene

        view = self._bench.new_view(self._game.board)
        view.whole_level = True
        self._app.manager.push(LinesScene(self._app, view, self._listed, self._open, self._change))

    def _take_ending(self) -> None:
        if ending := self._adviser().offer.ending:
            self._bench.become(self._game.history.play(ending.rest))

    def _ask_to_mark(self) -> None:
        from arcade.sokoban.screens.workbench.lines import ask_name

        suggestion = self._game.history.free_name(f"Move {self._game.moves}")

        def mark(name: str) -> None:
            name = self._game.history.free_name(name or suggestion)
            self._game.history = self._game.history.mark(name)
            self._bench.keep()
            self._bench.say(f"Marked as {name}. Type :lines to come back here.")

        ask_name(self._app, "Mark this position", suggestion, mark)

    @cached_property
    def _in_the_file(self) -> "list[SavedGame]":
        from arcade.sokoban.formats.saved_games import saved_games_of

        return saved_games_of(self._level)

    def _listed(self) -> "list[Listed]":
        from arcade.sokoban.formats.saved_games import SavedGame
        from arcade.sokoban.screens.workbench.lines import Listed

        rows = []
        for history, in_reverse in ((self._game.history, False), (self._sitting.backwards, True)):
            named_first = sorted(
                history.lines, key=lambda line: (line is not history.line, not line.name)
            )
            for lines, is_mark in (
                (named_first[:1], False),
                (history.marks, True),
                (named_first[1:], False),
            ):
                rows += [
                    Listed(
                        SavedGame(line, len(line.moves), is_mark, in_reverse), line is history.line
                    )
                    for line in lines
                ]
        held = {row.game.line.moves for row in rows}
        filed = (game for game in self._in_the_file if game.line.moves not in held)
        return rows + [Listed(game, in_the_file=True) for game in filed]

    def _open(self, row: "Listed") -> None:
        line, at, is_mark, in_reverse = row.game
        history = self._sitting.backwards if in_reverse else self._game.history
        if is_mark or row.in_the_file:
            history = history.follow(line.part() if is_mark else line, at)
        else:
            history = history.open(line)
        if self._bench.become(self._game.history if in_reverse else history) and in_reverse:
            self._sitting.backwards = history
            self._play_backwards()

    def _change(self, game: "SavedGame", new: LineOfPlay | None) -> None:
        change = partial(History.change, old=game.line, new=new, is_mark=game.is_mark)
        if game.in_reverse:
            self._sitting.backwards = change(self._sitting.backwards)
        else:
            self._game.become(change(self._game.history))
        self._bench.keep()

    def _play_backwards(self) -> None:
        from arcade.sokoban.play.meeting import joined
        from arcade.sokoban.rules import reverse
        from arcade.sokoban.screens.workbench.reverse import ReverseScene

        board, sitting, bench = self._game.board, self._sitting, self._bench

        def become(history: History) -> None:
            if history != sitting.backwards:
                bench.start_clock()
            sitting.backwards, forwards = history, self._game.history
            bench.keep()
            lines = (*forwards.lines, *forwards.marks)
            if solution := joined(board, self._adviser().layouts, history.played, lines):
                bench.become(forwards.follow(solution))

        if not reverse.places_to_start(board):
            bench.say("With every box on a goal, the worker would have nowhere to stand.")
            return
        self._app.manager.push(
            ReverseScene(
                self._app,
                board,
                bench.label,
                bench.new_view,
                lambda: sitting.backwards,
                become,
                self.list_lines,
            )
        )
        become(sitting.backwards)  # the forward lines may have come to meet it

    def _optimise(self, by: str) -> None:
        from arcade.sokoban.screens.workbench.optimise_command import open_optimiser

        bench, game = self._bench, self._game
        view = partial(bench.new_view, game.board)
        if not open_optimiser(
            self._app, self._level, game, bench.label, view, by, is_trial=bench.is_trial
        ):
            bench.say("Nothing to optimise yet. Win the level, or paste a solution, and ask again.")
