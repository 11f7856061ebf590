"""The screen after a child's win. It shows the new star, and buttons to play again or go on."""

from collections.abc import Callable
from functools import partial

from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.kids.pictures import button_size, draw_button, draw_ladder, scale_of
from arcade.kit.kids.scene import KidsCelebration
from arcade.kit.leaving_word import LeavingWord
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas


class KidsWinScene(KidsCelebration):
    def __init__(
        self,
        app: App,
        word: LeavingWord,
        ladder: list[bool],
        rung: int,
        play: Callable[[int], object],
    ) -> None:
        super().__init__(app, word)
        self._ladder = ladder
        self._rung = rung
        self._choices = {
            "again": partial(play, rung),
            "next": partial(play, (rung + 1) % len(ladder)),
        }
        self._chosen = "next"

    def own_bindings(self) -> list[Binding]:
        return [
            self.bind(Keys.LEFT, partial(self._choose, "again"), when=self.accepts_keys),
            self.bind(Keys.RIGHT, partial(self._choose, "next"), when=self.accepts_keys),
            self.bind(Keys.SELECT, lambda: self._choices[self._chosen](), when=self.accepts_keys),
        ]

    def draw(self, canvas: Canvas) -> None:
        theme, scale = self.theme, scale_of(canvas)
        room = self.draw_buttons(canvas).centred(23 * scale, 66 * scale)
        self.draw_confetti(canvas, room)
        height, width = button_size(2 * scale)
        stars = room._replace(top=room.top + 1, height=room.height - height - 1)
        draw_ladder(canvas, theme, stars, self._ladder, self._rung)
        half = room.width // 2
        for index, (picture, action) in enumerate(self._choices.items()):
            area = Area(stars.bottom, room.left + index * half, height, half)
            button = area.centred(height, width + 2)
            draw_button(canvas, theme, button, picture, lit=picture == self._chosen)
            canvas.on_click(button, action)

    def _choose(self, picture: str) -> None:
        self._chosen = picture
