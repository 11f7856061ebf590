"""A screen that holds a child: no help, no command list, and no way out but an adult's word."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from arcade.kit.app import App
from arcade.kit.game import KidsRound
from arcade.kit.keys import Command, Keys
from arcade.kit.kids.pictures import button_size, draw_button, scale_of
from arcade.kit.scenes.base import ArcadeScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.events import Input, Key

LEAVING_WORD = "grownup"
_SECONDS_TO_ADMIRE = 1.2


class PictureButton(NamedTuple):
    picture: str
    command: Command
    action: Callable[[], object]
    lit: bool = False


class KidsScene(ArcadeScene):
    smallest = (22, 72)

    def __init__(self, app: App, leave: Callable[[], object]) -> None:
        super().__init__(app)
        self._leave = leave
        self._letters_typed = 0

    def closing_bindings(self) -> list[Binding]:
        """Not the usual way back, whose letter would be hit by chance."""
        return [self.bind(Keys.CANCEL, self.back)]

    def intercept(self, event: Input) -> bool:
        if not isinstance(event, Key):
            return False
        goes_on = event.name == LEAVING_WORD[self._letters_typed]
        self._letters_typed = self._letters_typed + 1 if goes_on else event.name == LEAVING_WORD[0]
        if self._letters_typed == len(LEAVING_WORD):
            self._leave()
            return True
        return self._letters_typed > 2  # by now it is an adult, who means no move

    def draw_leaving_word(self, canvas: Canvas) -> None:
        theme, typed = self.theme, self._letters_typed
        words = ("To leave, type ", theme.dim), (LEAVING_WORD[:typed], theme.good)
        canvas.write_right(
            canvas.height - 1, canvas.width - 2, *words, (LEAVING_WORD[typed:], theme.dim)
        )

    def draw_buttons(self, canvas: Canvas, *buttons: PictureButton) -> Area:
        """Down the left side, below the way home. Returns the room that is left."""
        height, width = button_size(scale_of(canvas))
        home = PictureButton("home", Keys.CANCEL, self.back)
        for index, (picture, command, action, lit) in enumerate((home, *buttons)):
            area = Area(index * height, 0, height, width)
            draw_button(canvas, self.theme, area, picture, lit=lit)
            canvas.centre(area.bottom - 1, (f" {self.key(command)} ", self.theme.dim), within=area)
            canvas.on_click(area, action, repeats=picture != home.picture)
        self.draw_leaving_word(canvas)
        return Area(0, width, canvas.height - 1, canvas.width - width)


class RoundScene(KidsScene):
    """One rung of a game's ladder, being played."""

    def __init__(self, app: App, kids_round: KidsRound) -> None:
        super().__init__(app, kids_round.leave)
        self._round = kids_round
        self._admiring = self.timer(kids_round.celebrate)

    def celebrate(self) -> None:
        """After a moment in which to see the last move."""
        self._admiring.start(_SECONDS_TO_ADMIRE)

    def draw_surround(self, canvas: Canvas, buttons: Sequence[PictureButton] = ()) -> Area:
        """Returns the room that is left for the game."""
        theme, (rung, ladder, *_) = self.theme, self._round
        stars = (
            (
                ("[{}]" if index == rung else " {} ").format("★" if is_won else "☆"),
                theme["star"] if is_won or index == rung else theme.dim,
            )
            for index, is_won in enumerate(ladder)
        )
        canvas.write(canvas.height - 1, 2, *stars)
        return self.draw_buttons(canvas, *buttons)
