"""Playing Pairs."""

from functools import partial

from arcade.kit.app import App
from arcade.kit.base import ArcadeScene
from arcade.kit.dialogs import Option, Question
from arcade.kit.keys import Command
from arcade.pairs.computers import Dealer
from arcade.pairs.game import Attempt, Game, Place, RefusedError
from arcade.pairs.saves.progress import SavedPairs
from arcade.pairs.scenes.card_art import card_name
from arcade.pairs.scenes.scoreboard import draw_scoreboard
from arcade.pairs.scenes.table import FRAME_SECONDS, SMALLEST_WINDOW, CardTable
from arcade.pairs.setup import Setup
from arcade.pairs.wording import verdict
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas, Span
from arcade.screen.events import Button, Click, Input, Key
from arcade.screen.stopwatch import Stopwatch
from arcade.screen.widgets import body, draw_header, draw_message, draw_notice, figure, panel_size
from arcade.text import clock_time

_MATCH_SECONDS = 0.7
_THINKING_SECONDS = 0.8
_LONGEST_NUMBER = 3


def deal(app: App, setup: Setup) -> None:
    game = Game(setup, setup.variant.deal(app.random))
    app.manager.push(PairsScene(app, SavedPairs(game, practice=app.seed is not None)))


class PairsScene(ArcadeScene):
    title = "Pairs"
    about = (
        "Turn two cards. A match is taken; otherwise, remember where they were.",
        "You can also click a card, or type its number and press Enter.",
    )
    smallest = SMALLEST_WINDOW

    def __init__(self, app: App, saved: SavedPairs) -> None:
        super().__init__(app)
        self.game = saved.game
        self._start = saved
        self._file = app.profile.pairs.unfinished(saved.daily)
        self._saved_turns = len(self.game.turns)
        self._stopwatch = Stopwatch(self.manager.now, saved.seconds)
        self._dealer = Dealer(self.game, app.random)
        self._table = CardTable(app)
        self._cursor: Place = min(self.game.on_table)
        self._typed = ""
        self._remark: Span | None = None
        self._showing: Attempt | None = None  # its two cards stay up for a moment
        self._last_change = self.manager.now()
        self._paused = False
        self._in_view = False
        self._abandoned = False

    def own_bindings(self) -> list[Binding]:
        bind, playing = self.bind, self._is_playing
        ordinary = self._start.is_ordinary
        return [
            bind(Command.PAUSE, self._toggle_pause, footer="resume", when=lambda: self._paused),
            bind(Command.SELECT, self._toggle_pause, when=lambda: self._paused),
            bind(Command.SELECT, lambda: None, footer="hurry", when=self._is_computers_turn),
            Binding(("escape",), self._clear_number, footer="clear", when=lambda: self._typed),
            Binding(("backspace",), self._erase_digit, when=lambda: self._typed),
            *self.bind_steps(self._move_cursor, "Move", "move", playing),
            bind(Command.SELECT, self._turn_chosen, "Turn the card", "turn", playing),
            *(
                Binding((digit,), partial(self._type, digit), when=playing)
                for digit in "0123456789"
            ),
            bind(Command.PAUSE, self._toggle_pause, "Pause", "pause"),
            bind(Command.NEW_GAME, self._ask_to_deal_again, "New game", "new game", ordinary),
            bind(Command.SET_UP, self._set_up, "Cards and players", "set up", ordinary),
            bind(Command.HALL_OF_FAME, self.show_hall_of_fame, "Hall of Fame"),
        ]

    def intercept(self, event: Input) -> bool:
        """Any key ends a wait, and then still does its own job."""
        pressed = isinstance(event, Key) or (
            isinstance(event, Click) and event.button is Button.LEFT
        )
        if not pressed or self._paused:
            return False
        commands = (Command.PAUSE, Command.NEW_GAME, Command.SET_UP, Command.HELP, Command.BACK)
        is_command = isinstance(event, Key) and any(
            event.name in self.app.keys[c] for c in commands
        )
        if self._is_computers_turn() and not is_command:
            self._carry_on()
            return True
        shown, self._showing = self._showing, None
        # One hurrying press too many must not turn a card for the player.
        hurrying = isinstance(event, Key) and event.name in self.app.keys[Command.SELECT]
        return bool(shown and shown.player.strength and hurrying)

    def shown(self) -> None:
        self._in_view = True
        self._last_change = self.manager.now()
        self._run_clock()

    def hidden(self) -> None:
        self._in_view = False
        self._table.settle()
        self._run_clock()

    def wake_time(self) -> float | None:
        now = self.manager.now()
        if self._saved_turns != len(self.game.turns):
            return now  # saving waits until the card has been drawn
        times = [self._wait_ends()]
        times.append(now + FRAME_SECONDS if self._table.turning else None)
        just_past_the_second = now + 1.001 - self._stopwatch.seconds % 1
        times.append(just_past_the_second if self._stopwatch.running else None)
        return min((time for time in times if time is not None), default=None)

    def wake(self) -> None:
        if self._saved_turns != len(self.game.turns):
            self._save()
        ends = self._wait_ends()
        if ends is not None and ends <= self.manager.now():
            self._carry_on()

    def close(self) -> None:
        if self.game.turns and not (self.game.over or self._abandoned or self._went_on_elsewhere()):
            self._save()

    def draw(self, canvas: Canvas) -> None:
        theme, game = self.theme, self.game
        draw_header(
            canvas,
            theme,
            f"Daily Pairs {self._start.daily}" if self._start.daily else self.title,
            *figure(theme, "Attempts", len(game.attempts), 3),
            *figure(theme, "Time", clock_time(self._stopwatch.seconds)),
            detail=f"{game.setup.variant}{', practice' * self._start.practice}",
        )
        draw_scoreboard(canvas, theme, game, self._showing.player if self._showing else game.player)
        if self._paused:
            canvas.fill(body(canvas), theme["table"])
            lines = [[("Paused", theme.title)], [("The clock is stopped.", theme.text)]]
            draw_notice(canvas, theme, canvas.area.centred(*panel_size(lines)), lines)
            return
        playing = self._is_playing()
        self._table.draw(
            canvas,
            game,
            self._face_up(),
            cursor=self._cursor if playing else None,
            on_click=self._click if playing else None,
        )
        draw_message(canvas, *self._message())

    def _face_up(self) -> list[Place]:
        if not self._in_view:  # no face shows while the clock is stopped
            return []
        if self._showing:
            return [self._showing.first, self._showing.second]
        return [self.game.first] if self.game.first else []

    def _message(self) -> Span:
        if self._typed:
            return f"Card {self._typed}_  Press Enter to turn it.", self.theme.accent
        text, style = self._remark or ("", self.theme.text)
        if len(self.game.setup.players) > 1 and self.game.first is None:
            return f"{text} {self.game.player.name}'s turn.".strip(), style
        return text or f"Turn {'a second' if self.game.first else 'a'} card.", style

    def _is_computers_turn(self) -> bool:
        return self.game.player.strength is not None and not self._paused

    def _is_playing(self) -> bool:
        return self.game.player.strength is None and not self._paused

    def _wait_ends(self) -> float | None:
        if self._paused or not (self._showing or self._is_computers_turn()):
            return None
        if self._showing is None:
            return self._last_change + _THINKING_SECONDS
        quick = self._showing.matched and not self._showing.player.strength
        return self._last_change + (_MATCH_SECONDS if quick else self.app.settings.mismatch_delay)

    def _carry_on(self) -> None:
        self._last_change = self.manager.now()
        if self._showing:
            self._showing = None
        else:
            self._turn(self._dealer.ask())

    def _turn(self, place: Place) -> None:
        theme = self.theme
        if later := self._went_on_elsewhere():
            self.manager.alerts.append("This game went on in another window, up to here.")
            self.manager.replace(PairsScene(self.app, later))
            return
        try:
            self._showing = attempt = self.game.turn(place)
        except RefusedError as error:
            self._remark = str(error), theme.bad
            return
        self._last_change = self.manager.now()
        self._run_clock()
        text = f"Card {place} is {card_name(self.game.card(place))}."
        self._remark = text, theme.text
        if attempt:
            self._remark = (
                f"{text} {verdict(attempt)}",
                theme.good if attempt.matched else theme.text,
            )
        if self.game.over:
            from arcade.pairs.scenes.result import ResultScene

            result = ResultScene(self.app, self._start._replace(seconds=self._stopwatch.seconds))
            self._file.write_one(None)
            self.manager.replace(result)

    def _went_on_elsewhere(self) -> SavedPairs | None:
        """Attempts that another window has made in this same game cannot be left out."""
        saved = self._file.read_one() if self._saved_turns else None
        if saved is None or saved.game.deal != self.game.deal:
            return None
        return None if saved.game.turns == self.game.turns[: len(saved.game.turns)] else saved

    def _turn_chosen(self) -> None:
        place = self.game.place_named(self._typed) if self._typed else self._cursor
        self._click(place)

    def _click(self, place: Place) -> None:
        self._typed, self._showing = "", None
        if 1 <= place <= len(self.game.deal):
            self._cursor = place
        self._turn(place)

    def _move_cursor(self, rows: int, columns: int) -> None:
        across, cards = self._table.columns, len(self.game.deal)
        row, column = divmod(self._cursor - 1, across)
        row = (row + rows) % ((cards - 1 - column) // across + 1)
        column = (column + columns) % min(across, cards - row * across)
        self._cursor, self._typed = row * across + column + 1, ""

    def _type(self, digit: str) -> None:
        self._typed = (self._typed + digit)[:_LONGEST_NUMBER]

    def _erase_digit(self) -> None:
        self._typed = self._typed[:-1]

    def _clear_number(self) -> None:
        self._typed = ""

    def _toggle_pause(self) -> None:
        self._paused = not self._paused
        self._table.settle()
        self._last_change = self.manager.now()
        self._run_clock()

    def _run_clock(self) -> None:
        if self.game.turns and self._in_view and not self._paused:
            self._stopwatch.start()
        else:
            self._stopwatch.stop()

    def _save(self) -> None:
        self._saved_turns = len(self.game.turns)
        self._file.write_one(self._start._replace(seconds=self._stopwatch.seconds))

    def _ask_to_deal_again(self) -> None:
        options = [
            Option("No, play on", lambda: None, "n"),
            Option("Yes, deal again", self._deal, "y"),
        ]
        self.manager.push(Question(self.app, "Give up this game?", options))

    def _deal(self) -> None:
        self._abandoned = True
        self._file.write_one(None)
        self.manager.pop()
        deal(self.app, self.game.setup)

    def _set_up(self) -> None:
        from arcade.pairs.scenes.setup import SetupScene

        self.manager.pop()
        self.manager.push(SetupScene(self.app))
