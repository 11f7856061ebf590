"""What every game's result has in common: stars that arrive one by one, and confetti."""

from random import Random

from arcade.kit.app import App
from arcade.kit.base import ArcadeScene
from arcade.kit.effects import Effect
from arcade.kit.keys import Keys
from arcade.screen.canvas import Area, Canvas, Span
from arcade.screen.events import Input
from arcade.screen.pixels import load_art, render
from arcade.screen.theme import Theme
from arcade.screen.widgets import star_row
from arcade.storage.stars import MOST_STARS

_DEAF_SECONDS = 0.5
_SECONDS_A_STAR = 0.35
_SECONDS, _GRAND_SECONDS = 1.5, 2.4
_CELLS_A_FLAKE, _GRAND_CELLS_A_FLAKE = 70, 16
_FLAKES = "*•●○★■"
_COLOURS = 5


class Celebration(ArcadeScene):
    """A `grand` one is for a new best or a first place. Afterwards the screen rests."""

    def __init__(self, app: App, *, grand: bool, delay: float = 0) -> None:
        super().__init__(app)
        self._grand = grand
        self._confetti = Effect(app, _GRAND_SECONDS if grand else _SECONDS, delay)
        self._stars = Effect(app, MOST_STARS * _SECONDS_A_STAR, delay)
        self._deaf_until = app.manager.now() + _DEAF_SECONDS
        self.timer(app.ring).start(0)

    def intercept(self, event: Input) -> bool:
        """The key that won the game is often pressed once too often."""
        return self.is_key_of(event, Keys.SELECT) and self.manager.now() < self._deaf_until

    def star_lines(self, earned: int, *, large: bool) -> list[list[Span]]:
        arrived = min(earned, int(self._stars.progress() * MOST_STARS))
        if large and self.theme.palette:
            return _large_stars(self.theme, arrived)
        return [star_row(self.theme, arrived)]

    def draw_confetti(self, canvas: Canvas, area: Area) -> None:
        progress = self._confetti.progress()
        if not 0 < progress < 1:
            return
        random = Random(0)  # the same flakes in every frame
        share = _GRAND_CELLS_A_FLAKE if self._grand else _CELLS_A_FLAKE
        for _ in range(area.height * area.width // share):
            starts, takes = random.uniform(0, 0.55), random.uniform(0.3, 0.45)
            fallen = (progress - starts) / takes
            row = area.top + int(fallen * area.height)
            column = area.left + int(random.uniform(0, area.width) + random.uniform(-5, 5) * fallen)
            flake, ink = (
                random.choice(_FLAKES),
                self.theme[f"confetti_{random.randint(1, _COLOURS)}"],
            )
            if fallen >= 0 and area.holds(row, column):
                paper = canvas.styles[row][column].background
                canvas.write(row, column, (flake, ink._replace(background=paper)))


def _large_stars(theme: Theme, arrived: int) -> list[list[Span]]:
    star = load_art("star")["star"]
    art = [
        "..".join(row if index < arrived else row.replace("S", "w") for index in range(MOST_STARS))
        for row in star
    ]
    lines = render(art, theme.palette, theme.text.background)
    return [list(zip(*line, strict=True)) for line in lines]
