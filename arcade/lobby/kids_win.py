"""A child's win: the ladder with its new star, and two big pictures for again and next."""

from collections.abc import Callable
from functools import partial

from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.kids.pictures import button_size, draw_button, draw_ladder, scale_of
from arcade.kit.kids.scene import KidsScene
from arcade.kit.scenes.celebration import Joy, scatter_confetti
from arcade.kit.scenes.effects import Effect
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas

_CONFETTI_SECONDS = 2.4
_DEAF_SECONDS = 0.5  # the key that won is often pressed once too often


class KidsWinScene(KidsScene):
    def __init__(
        self,
        app: App,
        ladder: list[bool],
        rung: int,
        play: Callable[[int], object],
        leave: Callable[[], object],
    ) -> None:
        super().__init__(app, leave)
        self._ladder = ladder
        self._rung = rung
        self._choices = {
            "again": partial(play, rung),
            "next": partial(play, (rung + 1) % len(ladder)),
        }
        self._chosen = "next"
        self._confetti = Effect(app, _CONFETTI_SECONDS)
        self._deaf_until = app.manager.now() + _DEAF_SECONDS
        app.ring()

    def own_bindings(self) -> list[Binding]:
        def listens() -> bool:
            return self.manager.now() >= self._deaf_until

        return [
            self.bind(Keys.LEFT, partial(self._choose, "again"), when=listens),
            self.bind(Keys.RIGHT, partial(self._choose, "next"), when=listens),
            self.bind(Keys.SELECT, lambda: self._choices[self._chosen](), when=listens),
        ]

    def draw(self, canvas: Canvas) -> None:
        theme, scale = self.theme, scale_of(canvas)
        room = self.draw_buttons(canvas).centred(23 * scale, 66 * scale)
        scatter_confetti(canvas, theme, room, self._confetti.progress(), Joy.GRAND)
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
