"""The screen on which Pairs is played."""

from functools import partial

from arcade.kit.app import App
from arcade.kit.scenes.base import WENT_ON_ELSEWHERE, ArcadeScene
from arcade.kit.scenes.dialogs import Option, Question
from arcade.pairs.keys import DIGITS, PairsKeys
from arcade.pairs.play import EndedElsewhereError, PairsInPlay, WentOnElsewhereError
from arcade.pairs.progress.entries import table_of_game
from arcade.pairs.progress.unfinished import SavedPairs
from arcade.pairs.rules.game import Attempt, Place, RefusedError
from arcade.pairs.rules.setup import Player
from arcade.pairs.screens.exits import PairsExits
from arcade.pairs.screens.table.card_art import card_name
from arcade.pairs.screens.table.card_table import SMALLEST_WINDOW, CardTable
from arcade.pairs.screens.table.grid import nearest, step
from arcade.pairs.screens.table.scoreboard import draw_scoreboard, felt_area, seat_of
from arcade.pairs.settings import MISMATCH_DELAY, UNTIL_A_KEY
from arcade.pairs.wording import verdict
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas, Span
from arcade.screen.events import Button, Click, Input, Key
from arcade.screen.widgets import draw_header, draw_message, draw_notice, figure, panel_size
from arcade.text import clock_time

_MATCH_SECONDS = 0.9
_THINKING_SECONDS = 0.8
_LONGEST_NUMBER = 3
_NOT_HURRYING = (
    PairsKeys.PAUSE,
    PairsKeys.NEW_GAME,
    PairsKeys.SET_UP,
    PairsKeys.HELP,
    PairsKeys.COMMANDS,
    PairsKeys.BACK,
)


class PairsScene(ArcadeScene):
    title = "Pairs"
    about = (
        "Turn two cards. A match is taken; otherwise, remember where they were.",
        "You can also click a card, or type its number and press Enter.",
    )
    smallest = SMALLEST_WINDOW

    def __init__(self, app: App, saved: SavedPairs, exits: PairsExits) -> None:
        super().__init__(app)
        self._exits = exits
        self._play = PairsInPlay(app.store, app.profile, saved, app.random, app.clocks)
        self.game, self._stopwatch = self._play.game, self._play.stopwatch
        self._start = saved
        self._table = CardTable(app)
        self._cursor: Place = min(self.game.on_table)
        self._typed = ""
        self._remark: Span | None = None
        self._showing: Attempt | None = None  # its two cards stay up for a moment
        self._wait = self.timer(self._carry_on)
        self._paused = False
        self._in_view = False

    def own_bindings(self) -> list[Binding]:
        bind, playing = self.bind, self._is_playing
        can_deal_again = self._start.can_deal_again
        return [
            bind(
                PairsKeys.PAUSE,
                self._toggle_pause,
                help="",
                footer="resume",
                when=lambda: self._paused,
            ),
            bind(PairsKeys.SELECT, self._toggle_pause, when=lambda: self._paused),
            bind(PairsKeys.SELECT, self._carry_on, footer="hurry", when=self._is_computers_turn),
            bind(PairsKeys.CANCEL, self._clear_number, footer="clear", when=lambda: self._typed),
            bind(PairsKeys.ERASE, self._erase_digit, when=lambda: self._typed),
            bind(PairsKeys.ERASE_ALL, self._clear_number, when=lambda: self._typed),
            *self.bind_steps(self._move_cursor, help="Move", footer="move", when=playing),
            bind(
                PairsKeys.SELECT,
                self._turn_chosen,
                help="Turn the card",
                footer="turn",
                when=playing,
            ),
            bind(
                PairsKeys.PAUSE, self._toggle_pause, footer="pause", when=lambda: not self._paused
            ),
            bind(
                PairsKeys.NEW_GAME, self._ask_to_deal_again, footer="new game", when=can_deal_again
            ),
            bind(PairsKeys.SET_UP, self._set_up, footer="set up", when=can_deal_again),
            bind(PairsKeys.HALL_OF_FAME, self._show_scores),
            *(
                bind(command, partial(self._type, str(digit)), when=playing, label=f"Digit {digit}")
                for digit, command in enumerate(DIGITS)
            ),
        ]

    def intercept(self, event: Input) -> bool:
        """Lets a key or a click end a wait early.

        On a person's turn, it then also acts as usual.
        """
        pressed = isinstance(event, Key) or (
            isinstance(event, Click) and event.button is Button.LEFT
        )
        if not pressed or self._paused:
            return False
        if self._is_computers_turn() and not self.is_key_of(event, *_NOT_HURRYING):
            self._carry_on()
            return True
        shown = self._showing
        self._put_cards_away()
        # A press of Enter that only ends a wait must not also turn a card.
        hurrying = self.is_key_of(event, PairsKeys.SELECT)
        asked_for_a_key = self.app.settings[MISMATCH_DELAY] == UNTIL_A_KEY
        was_waiting = shown and (
            shown.player != self.game.player
            or shown.player.strength
            or (asked_for_a_key and not shown.matched)
        )
        return bool(was_waiting and hurrying)

    def shown(self) -> None:
        self._in_view = True
        self._begin_wait()
        self._run_clock()

    def hidden(self) -> None:
        self._in_view = False
        self._table.stop_animations()
        self._begin_wait()
        self._run_clock()

    def close(self) -> None:
        self._play.save()

    def draw(self, canvas: Canvas) -> None:
        theme, game = self.theme, self.game
        draw_header(
            canvas,
            theme,
            f"Daily Pairs {self._start.daily}" if self._start.daily else self.title,
            *figure(theme, "Attempts", len(game.attempts), 3),
            *figure(theme, "Time", clock_time(self._stopwatch.seconds)),
            detail=f"{game.setup.variant}{', practice' if self._start.practice else ''}",
        )
        if self._stopwatch.running:
            self.manager.redraw_in(1.001 - self._stopwatch.seconds % 1)
        felt, turn = felt_area(canvas, game), self._turn_shown()
        piles = draw_scoreboard(canvas, theme, game, turn)
        if self._paused:
            canvas.fill(felt, theme["table"])
            lines = [[("Paused", theme.title)], [("The clock is stopped.", theme.text)]]
            draw_notice(canvas, theme, canvas.area.centred(*panel_size(lines)), lines)
            return
        playing, seat = self._is_playing(), seat_of(theme, game, turn)
        together = len(game.setup.players) > 1
        self._table.draw(
            canvas,
            felt,
            game,
            self._face_up(),
            colour=seat.felt if together else None,
            piles=piles,
            cursor=self._cursor if playing and turn == game.player else None,
            on_click=self._click if playing else None,
        )
        text, style = self._message()
        if together:
            canvas.fill(Area(canvas.height - 2, 0, 1, canvas.width), style := seat.chip)
        draw_message(canvas, text, style)

    def _turn_shown(self) -> Player:
        """Returns the player whose turn is shown. It changes once their cards are put away."""
        return self._showing.player if self._showing else self.game.player

    def _face_up(self) -> list[Place]:
        if not self._in_view:  # no face shows while the clock is stopped
            return []
        if self._showing:
            return [self._showing.first, self._showing.second]
        return [self.game.first] if self.game.first else []

    def _message(self) -> Span:
        if self._typed:
            return (
                f"Card {self._typed}_  Press {self.key(PairsKeys.SELECT)} to turn it.",
                self.theme.accent,
            )
        text, style = self._remark or ("", self.theme.text)
        if self._showing:
            if self._in_view and not self._wait.running:
                text += " Press a key."
            return text, style
        if len(self.game.setup.players) > 1:
            mark = seat_of(self.theme, self.game, self.game.player).mark
            return f"{mark} {self.game.player.called}'s turn. {text}".strip(), style
        return text or f"Turn {'a second' if self.game.first else 'a'} card.", style

    def _is_computers_turn(self) -> bool:
        return self.game.player.strength is not None and not self._paused

    def _is_playing(self) -> bool:
        return self.game.player.strength is None and not self._paused

    def _begin_wait(self) -> None:
        """Starts the wait before face-up cards are put away, or before a computer picks a card."""
        showing = self._showing
        if self._paused or not self._in_view or not (showing or self._is_computers_turn()):
            self._wait.stop()
        elif showing is None:
            self._wait.start(_THINKING_SECONDS)
        else:
            delay = self.app.settings[MISMATCH_DELAY]
            if showing.matched:
                thinking = _THINKING_SECONDS if showing.player.strength else 0
                self._wait.start(_MATCH_SECONDS + thinking)
            elif isinstance(delay, float):
                self._wait.start(delay)
            elif self.game.setup.has_people:
                self._wait.stop()
            else:
                self._wait.start(2 * _THINKING_SECONDS)

    def _put_cards_away(self) -> None:
        if self._showing and len(self.game.setup.players) > 1:
            self._remark = None  # it was about the last turn
        self._showing = None
        self._begin_wait()

    def _carry_on(self) -> None:
        if self._showing:
            self._put_cards_away()
        else:
            self._turn(self._play.computers_choice())

    def _turn(self, place: Place) -> None:
        theme = self.theme
        try:
            self._showing = attempt = self._play.turn(place)
        except EndedElsewhereError:
            self.manager.alerts.append("This game has ended in another window.")
            (self._set_up if self._start.can_deal_again() else self.back)()
            return
        except WentOnElsewhereError:
            self.manager.alerts.append(WENT_ON_ELSEWHERE)
            self._exits.play(self._play.saved)
            return
        except RefusedError as error:
            self._remark = str(error), theme.bad
            return
        self._begin_wait()
        self._run_clock()
        text = f"Card {place} is {card_name(self.game.card(place))}."
        self._remark = text, theme.text
        if attempt:
            self._remark = (
                f"{text} {verdict(attempt)}",
                theme.good if attempt.matched else theme.text,
            )
        if attempt and attempt.matched and not self.game.over:
            self._cursor = nearest(len(self.game.deal), self.game.on_table, self._cursor)
            self.app.ring()
        if self._play.result:
            self._exits.finish(self._play.result)

    def _turn_chosen(self) -> None:
        place = self.game.place_named(self._typed) if self._typed else self._cursor
        self._click(place)

    def _click(self, place: Place) -> None:
        self._typed = ""
        self._put_cards_away()
        if place in self.game.on_table:
            self._cursor = place
        self._turn(place)

    def _move_cursor(self, rows: int, columns: int) -> None:
        self._cursor = step(len(self.game.deal), self.game.on_table, self._cursor, rows, columns)
        self._typed = ""

    def _type(self, digit: str) -> None:
        self._typed = (self._typed + digit)[:_LONGEST_NUMBER]

    def _erase_digit(self) -> None:
        self._typed = self._typed[:-1]

    def _clear_number(self) -> None:
        self._typed = ""

    def _toggle_pause(self) -> None:
        self._paused = not self._paused
        self._table.stop_animations()
        self._begin_wait()
        self._run_clock()

    def _run_clock(self) -> None:
        if self.game.turns and self._in_view and not self._paused:
            self._stopwatch.start()
        else:
            self._stopwatch.stop()

    def _show_scores(self) -> None:
        self.app.show_hall_of_fame(table_of_game(self._start))

    def _set_up(self) -> None:
        self._exits.set_up(None)

    def _ask_to_deal_again(self) -> None:

        options = [
            Option("No, play on", lambda: None, PairsKeys.NO),
            Option("Yes, deal again", self._deal, PairsKeys.YES),
        ]
        self.manager.push(Question(self.app, "Give up this game?", options))

    def _deal(self) -> None:
        self._exits.deal(self._play.give_up())
