"""A screen that holds a child: no help, no command list, and no way out but an adult's word."""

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
_DEAF_SECONDS = 0.5
_SECONDS_TO_ADMIRE = 1.2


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
        """Not the usual way back, whose letter would be hit by chance."""
        return [self.bind(Keys.CANCEL, self.back)]

    def intercept(self, event: Input) -> bool:
        return isinstance(event, Key) and self.word.takes(event.name)

    def draw_buttons(self, canvas: Canvas, *buttons: PictureButton) -> Area:
        """Down the left side, below the way home. Returns the room that is left."""
        height, width = button_size(scale_of(canvas))
        home = PictureButton("home", Keys.CANCEL, self.back)
        for index, (picture, command, action, lit) in enumerate((home, *buttons)):
            area = Area(index * height, 0, height, width)
            draw_button(canvas, self.theme, area, picture, lit=lit)
            canvas.centre(area.bottom - 1, (f" {self.key(command)} ", self.theme.dim), within=area)
            canvas.on_click(area, action, repeats=picture != home.picture)
        self.word.draw(canvas, self.theme)
        return Area(0, width, canvas.height - 1, canvas.width - width)


class HoldingScene(KidsScene):
    """The lowest of the corner's screens. It holds the terminal for as long as it is open."""

    def __init__(self, app: App, word: LeavingWord) -> None:
        super().__init__(app, word)
        app.manager.terminal.hold(held=True)

    def closing_bindings(self) -> list[Binding]:
        """The way back has no key, so not even a window that is too small has one."""
        return [self.bind((), self.back)]

    def close(self) -> None:
        self.manager.terminal.hold(held=False)


class CheeringScene(KidsScene):
    """A screen that follows a win."""

    def __init__(self, app: App, word: LeavingWord) -> None:
        super().__init__(app, word)
        self._confetti = Effect(app, _CONFETTI_SECONDS)
        self._deaf_until = app.manager.now() + _DEAF_SECONDS
        app.ring()

    def listens(self) -> bool:
        """Not at first, because the key that won is often pressed once too often."""
        return self.manager.now() >= self._deaf_until

    def draw_confetti(self, canvas: Canvas, room: Area) -> None:
        scatter_confetti(canvas, self.theme, room, self._confetti.progress(), Confetti.HEAVY)


class RoundScene(KidsScene):
    """One rung of a game's ladder, being played."""

    def __init__(self, app: App, kids_round: KidsRound) -> None:
        super().__init__(app, kids_round.word)
        self._round = kids_round
        self._admiring = self.timer(kids_round.celebrate)

    def celebrate(self) -> None:
        """After a moment in which to see the last move."""
        self._admiring.start(_SECONDS_TO_ADMIRE)

    def draw_surround(self, canvas: Canvas, buttons: Sequence[PictureButton] = ()) -> Area:
        """Returns the room that is left for the game."""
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
