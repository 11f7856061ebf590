"""Base classes for the kids' corner, which has no help and no command list.

The way out of the corner is for an adult to type the leaving word.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from arcade.kit.app import App
from arcade.kit.game import KidsRound
from arcade.kit.keys import Command, Keys
from arcade.kit.kids.pictures import button_size, draw_button, scale_of
from arcade.kit.leaving_word import LeavingWord
from arcade.kit.scenes.base import ArcadeScene
from arcade.kit.scenes.celebration import Confetti, scatter_confetti
from arcade.kit.scenes.effects import Effect
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.events import Input, Key

_CONFETTI_SECONDS = 2.4
_IGNORE_KEYS_SECONDS = 0.5
_SECONDS_BEFORE_THE_WIN = 1.2


class PictureButton(NamedTuple):
    picture: str
    command: Command
    action: Callable[[], object]
    lit: bool = False


class KidsScene(ArcadeScene):
    smallest = (22, 72)

    def __init__(self, app: App, word: LeavingWord) -> None:
        super().__init__(app)
        self.word = word

    def closing_bindings(self) -> list[Binding]:
        """Only Esc goes back, because a child would hit `q` by chance."""
        return [self.bind(Keys.CANCEL, self.back)]

    def intercept(self, event: Input) -> bool:
        return isinstance(event, Key) and self.word.takes(event.name)

    def draw_buttons(self, canvas: Canvas, *buttons: PictureButton) -> Area:
        """Draws the home button and these buttons down the left side.

        Returns the area beside them.
        """
        height, width = button_size(scale_of(canvas))
        home = PictureButton("home", Keys.CANCEL, self.back)
        for index, (picture, command, action, lit) in enumerate((home, *buttons)):
            area = Area(index * height, 0, height, width)
            draw_button(canvas, self.theme, area, picture, lit=lit)
            canvas.centre(area.bottom - 1, (f" {self.key(command)} ", self.theme.dim), within=area)
            canvas.on_click(area, action, repeats=picture != home.picture)
        self.word.draw(canvas, self.theme)
        return Area(0, width, canvas.height - 1, canvas.width - width)


class LockedScene(KidsScene):
    """The corner's bottom screen.

    While it is open, Ctrl-C is the only key that reaches the shell.
    """

    def __init__(self, app: App, word: LeavingWord) -> None:
        super().__init__(app, word)
        app.manager.terminal.hold(held=True)

    def closing_bindings(self) -> list[Binding]:
        """Gives going back no key, so that a child cannot leave even if the window is too small."""
        return [self.bind((), self.back)]

    def close(self) -> None:
        self.manager.terminal.hold(held=False)


class KidsCelebration(KidsScene):
    """A screen that follows a win."""

    def __init__(self, app: App, word: LeavingWord) -> None:
        super().__init__(app, word)
        self._confetti = Effect(app, _CONFETTI_SECONDS)
        self._ignore_keys_until = app.manager.now() + _IGNORE_KEYS_SECONDS
        app.ring()

    def accepts_keys(self) -> bool:
        """Is false at first, because the key that won is often pressed once too often."""
        return self.manager.now() >= self._ignore_keys_until

    def draw_confetti(self, canvas: Canvas, room: Area) -> None:
        scatter_confetti(canvas, self.theme, room, self._confetti.progress(), Confetti.HEAVY)


class RoundScene(KidsScene):
    """The screen on which a child plays one round of a game."""

    def __init__(self, app: App, kids_round: KidsRound) -> None:
        super().__init__(app, kids_round.word)
        self._round = kids_round
        self._win_delay = self.timer(kids_round.celebrate)

    def celebrate(self) -> None:
        """Shows the win after a short delay, so that the child can see the last move."""
        self._win_delay.start(_SECONDS_BEFORE_THE_WIN)

    def draw_surround(self, canvas: Canvas, buttons: Sequence[PictureButton] = ()) -> Area:
        """Draws the stars and the buttons, and returns the area that is left for the game."""
        theme, rung, ladder = self.theme, self._round.rung, self._round.ladder
        stars = (
            (
                ("[{}]" if index == rung else " {} ").format("★" if is_won else "☆"),
                theme["star"] if is_won or index == rung else theme.dim,
            )
            for index, is_won in enumerate(ladder)
        )
        canvas.write(canvas.height - 1, 2, *stars)
        return self.draw_buttons(canvas, *buttons)
