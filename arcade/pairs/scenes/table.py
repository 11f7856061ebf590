"""Lays the cards out, as large as the window allows, and turns them over."""

from collections.abc import Callable, Collection
from functools import lru_cache, partial
from typing import NamedTuple

from arcade.kit.app import App
from arcade.kit.settings import ANIMATION
from arcade.pairs.cards import FULL_DECK, RANKS
from arcade.pairs.game import Game, Place
from arcade.pairs.scenes.card_art import CardSize, Edge, card_lines, gap_lines
from arcade.screen.canvas import Area, Canvas
from arcade.screen.widgets import body

SMALLEST_WINDOW = (16, 70)
_SMALLEST_CARD = CardSize(3, 5)
_LARGEST_ROWS = 16
_FLIP_SECONDS = 0.16
_FRAME_SECONDS = 0.03


class Grid(NamedTuple):
    rows: int
    columns: int
    card: CardSize


@lru_cache(maxsize=8)
def grid_for(cards: int, height: int, width: int) -> Grid:
    """The grid with the largest cards; among equals, the one with the fewest empty places."""
    choices = [len(RANKS)] if cards == FULL_DECK else range(2, 15)
    grids = []
    for columns in choices:
        rows = -(-cards // columns)
        # A real card is about 5 by 7, and a cell is twice as tall as wide.
        card_rows = min(height // rows, _LARGEST_ROWS, width // columns * 5 // 6)
        card_columns = min(width // columns, max(card_rows * 3 // 2, 6))
        grids.append(Grid(rows, columns, CardSize(card_rows, card_columns)))

    def merit(grid: Grid) -> tuple[bool, float, int]:
        legible = all(size >= least for size, least in zip(grid.card, _SMALLEST_CARD, strict=True))
        tidy = 1.3 if grid.rows * grid.columns == cards else 1
        return legible, grid.card.rows * grid.card.columns * tidy, cards - grid.rows * grid.columns

    return max(grids, key=merit)


class CardTable:
    def __init__(self, app: App) -> None:
        self._app = app
        self.columns = len(RANKS)
        self._up: Collection[Place] | None = None
        self._flips: dict[Place, float] = {}  # when each began

    def settle(self) -> None:
        """The next frame shows the cards as they lie, without turning them."""
        self._up, self._flips = None, {}

    def draw(
        self,
        canvas: Canvas,
        game: Game,
        up: Collection[Place],
        *,
        cursor: Place | None = None,
        marked: Collection[Place] = (),
        on_click: Callable[[Place], object] | None = None,
    ) -> None:
        """Cards that are `up` show their faces, even if they have just been taken."""
        theme = self._app.theme
        felt = body(canvas)
        canvas.fill(felt, theme["table"])
        grid = grid_for(len(game.deal), felt.height, felt.width)
        self.columns, (rows, columns) = grid.columns, grid.card
        area = felt.centred(grid.rows * rows, grid.columns * columns)
        self._note_flips(game, up)
        for place, card in enumerate(game.deal, 1):
            row, column = divmod(place - 1, grid.columns)
            slot = Area(area.top + row * rows, area.left + column * columns, rows, columns)
            edge = (
                Edge.CURSOR if place == cursor else Edge.MARKED if place in marked else Edge.PLAIN
            )
            if place in up or place in game.on_table:
                width, face_up = self._pose(place, columns, place in up)
                lines = card_lines(
                    theme, CardSize(rows, width), place, card if face_up else None, edge
                )
            else:
                width, lines = columns, gap_lines(theme, grid.card, edge)
            canvas.paste(slot.top, slot.left + (columns - width) // 2, lines)
            if on_click:
                canvas.on_click(slot, partial(on_click, place))

    def _note_flips(self, game: Game, up: Collection[Place]) -> None:
        now = self._app.manager.now()
        if self._up is not None and self._app.settings[ANIMATION]:
            turned = (set(up) ^ set(self._up)) & (game.on_table | set(up))
            self._flips |= dict.fromkeys(turned, now)
        self._flips = {place: at for place, at in self._flips.items() if now - at < _FLIP_SECONDS}
        self._up = tuple(up)
        if self._flips:
            self._app.manager.redraw_in(_FRAME_SECONDS)

    def _pose(self, place: Place, columns: int, face_up: bool) -> tuple[int, bool]:
        """A turning card narrows to its edge, and widens again on its other side."""
        if place not in self._flips:
            return columns, face_up
        progress = min(1.0, (self._app.manager.now() - self._flips[place]) / _FLIP_SECONDS)
        narrowed = 2 * round((columns - 3) / 2 * (1 - abs(2 * progress - 1)))
        return max(3, columns - narrowed), face_up == (progress >= 0.5)
