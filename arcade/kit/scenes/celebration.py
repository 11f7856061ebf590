"""The base of every game's result screen, where stars appear one by one and confetti falls."""

from enum import Enum, auto
from random import Random

from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.scenes.banner import art_lines
from arcade.kit.scenes.base import ArcadeScene
from arcade.kit.scenes.effects import Effect
from arcade.screen.canvas import Area, Canvas, Line, Span
from arcade.screen.events import Input
from arcade.screen.pixels import enlarged, load_art, render
from arcade.screen.theme import Theme
from arcade.screen.widgets import star_row
from arcade.storage.profile import MOST_STARS

_IGNORE_KEYS_SECONDS = 0.5
_SECONDS_A_STAR = 0.35
_LONGEST = 3
_FLAKES = "*•●○★■"
_COLOURS = 5


class Confetti(Enum):
    NONE = auto()  # a computer has won
    LIGHT = auto()
    HEAVY = auto()  # a new best, or a first place


_SECONDS = {Confetti.NONE: 0, Confetti.LIGHT: 1.5, Confetti.HEAVY: 2.4}
_CELLS_A_FLAKE = {Confetti.LIGHT: 70, Confetti.HEAVY: 16}


class Celebration(ArcadeScene):
    """A result screen. Its animation ends within three seconds, including any delay."""

    def __init__(
        self, app: App, amount: Confetti, *, delay: float = 0, unseen_for: float = 0
    ) -> None:
        super().__init__(app)
        self._amount = amount
        self._confetti = Effect(app, min(_SECONDS[amount], _LONGEST - delay), delay)
        self._stars = Effect(app, MOST_STARS * _SECONDS_A_STAR, delay)
        self._ignore_keys_until = app.manager.now() + unseen_for + _IGNORE_KEYS_SECONDS
        self.timer(app.ring).start(0)

    def intercept(self, event: Input) -> bool:
        """Ignores Enter and Space at first, because the winning key is often pressed again."""
        return self.is_key_of(event, Keys.SELECT) and self.manager.now() < self._ignore_keys_until

    def star_lines(self, earned: int, *, large: bool, scale: int = 1) -> list[list[Span]]:
        arrived = min(earned, int(self._stars.progress() * MOST_STARS))
        if large and self.theme.palette:
            return _large_stars(self.theme, arrived, scale)
        return [star_row(self.theme, arrived)]

    def trophy_lines(self, scale: int = 1) -> list[list[Span]]:
        trophy = enlarged(load_art("trophy")["trophy"], scale)
        return list(map(_spans, art_lines(self.theme, trophy)))

    def draw_confetti(self, canvas: Canvas, area: Area) -> None:
        scatter_confetti(canvas, self.theme, area, self._confetti.progress(), self._amount)


def scatter_confetti(
    canvas: Canvas, theme: Theme, area: Area, progress: float, amount: Confetti
) -> None:
    if not 0 < progress < 1:
        return
    random = Random(0)  # the same flakes in every frame
    behind = canvas.lines()
    for _ in range(area.height * area.width // _CELLS_A_FLAKE[amount]):
        starts, takes = random.uniform(0, 0.55), random.uniform(0.3, 0.45)
        fallen = (progress - starts) / takes
        row = area.top + int(fallen * area.height)
        column = area.left + int(random.uniform(0, area.width) + random.uniform(-5, 5) * fallen)
        flake, ink = (
            random.choice(_FLAKES),
            theme[f"confetti_{random.randint(1, _COLOURS)}"],
        )
        if fallen >= 0 and area.holds(row, column):
            paper = behind[row].styles[column].background
            canvas.write(row, column, (flake, ink._replace(background=paper)))


def _large_stars(theme: Theme, arrived: int, scale: int) -> list[list[Span]]:
    star = load_art("star")["star"]
    art = [
        "..".join(row if index < arrived else row.replace("S", "w") for index in range(MOST_STARS))
        for row in star
    ]
    lines = render(enlarged(art, scale), theme.palette, theme.text.background)
    return list(map(_spans, lines))


def _spans(line: Line) -> list[Span]:
    return list(zip(*line, strict=True))
