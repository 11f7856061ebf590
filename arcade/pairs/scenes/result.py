"""The end of a game of Pairs."""

from arcade.kit.app import App
from arcade.kit.base import ArcadeScene
from arcade.pairs.coach import slips
from arcade.pairs.keys import PairsKeys
from arcade.pairs.par import par, points
from arcade.pairs.saves.unfinished import SavedPairs
from arcade.pairs.scenes.exits import Exits
from arcade.pairs.scenes.replay import PairsReplay
from arcade.pairs.scenes.table import SMALLEST_WINDOW, CardTable
from arcade.pairs.wording import outcome, par_line, verdict
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas, Span
from arcade.screen.widgets import draw_header, draw_message, draw_notice, figure, panel_size
from arcade.storage.results import Placing
from arcade.text import clock_time, fit, plural, width


class ResultScene(ArcadeScene):
    title = "Pairs"
    about = (
        "Par is what a perfect memory needs on average; luck moves that by an attempt or so.",
        "A slip is an attempt that a perfect memory would not have wasted.",
    )
    smallest = SMALLEST_WINDOW

    def __init__(self, app: App, finished: SavedPairs, placing: Placing, exits: Exits) -> None:
        super().__init__(app)
        self._finished = finished
        self._game = finished.game
        self._placing = placing
        self._exits = exits
        self._slips = slips(self._game) if self._game.setup.is_solo else []
        self._table = CardTable(app)

    def own_bindings(self) -> list[Binding]:
        ordinary = self._finished.is_ordinary
        return [
            self.bind(PairsKeys.SELECT, self._play_again, "Play again", "play again", ordinary),
            self.bind(PairsKeys.SELECT, self.back, footer="done"),
            self.bind((PairsKeys.YES, PairsKeys.NEW_GAME), self._play_again, when=ordinary),
            self.bind(PairsKeys.NO, self.back),
            self.bind(PairsKeys.SLIPS, self._coach, "See the slips", "slips", lambda: self._slips),
            self.bind(PairsKeys.WATCH, self._watch, "Watch the game", "watch"),
            self.bind(PairsKeys.HALL_OF_FAME, self._show_scores, "Hall of Fame", "scores"),
            self.bind(
                PairsKeys.SET_UP, self._exits.set_up, "Cards and players", "set up", ordinary
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        theme, game = self.theme, self._game
        draw_header(
            canvas,
            theme,
            self.title,
            *figure(theme, "Attempts", len(game.attempts), 3),
            *figure(theme, "Time", clock_time(self._finished.seconds)),
            detail=str(game.setup.variant),
        )
        self._table.draw(canvas, game, range(1, len(game.deal) + 1))
        blank = [("", theme.text)]
        details = self._coaching() if len(game.pairs) == 1 else self._tally()
        lines = [blank, [(outcome(game), theme.title)], blank, *details, blank]
        draw_notice(canvas, theme, canvas.area.centred(*panel_size(lines)), lines)
        draw_message(canvas, verdict(game.attempts[-1]), theme.good)

    def _coaching(self) -> list[list[Span]]:
        theme, game = self.theme, self._game
        variant, attempts = game.setup.variant, len(game.attempts)
        over = attempts - par(variant)
        lines = [
            [
                (
                    f"{par_line(game)} That is {abs(over):.1f} {'over' if over > 0 else 'under'}.",
                    theme.text,
                )
            ]
        ]
        if game.setup.is_solo:
            slipped = plural(len(self._slips), "slip") if self._slips else "No slips"
            score = plural(points(variant, attempts, self._finished.seconds), "point")
            lines.append([(f"{slipped} · {score}", theme.accent)])
        if placing := str(self._placing):
            lines.append([(placing, theme.good if self._placing.rank else theme.dim)])
        return lines

    def _tally(self) -> list[list[Span]]:
        game, theme = self._game, self.theme
        room = max(width(player.name) for player in game.pairs)
        return [
            [
                (
                    f"{fit(player.name, min(room, 40))}  {plural(pairs, 'pair'):>8}",
                    theme.good if player in game.winners else theme.text,
                )
            ]
            for player, pairs in sorted(game.pairs.items(), key=lambda item: -item[1])
        ]

    def _play_again(self) -> None:
        self._exits.deal(self._game.setup)

    def _watch(self) -> None:
        self.manager.push(PairsReplay(self.app, self._game))

    def _coach(self) -> None:
        replay = PairsReplay(self.app, self._game)
        replay.jump_to_slip(1)
        self.manager.push(replay)

    def _show_scores(self) -> None:
        self.app.show_hall_of_fame(self._placing.table)
