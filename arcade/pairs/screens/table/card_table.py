"""Lays the cards out, as large as the window allows, and moves them."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from arcade.kit.app import App
from arcade.kit.scenes.effects import Effect
from arcade.pairs.rules.game import PairsGame, Place
from arcade.pairs.screens.table.card_art import CardSize, Edge, card_lines, gap_lines
from arcade.pairs.screens.table.grid import rows_and_columns
from arcade.screen.canvas import Area, Canvas, Style

SMALLEST_WINDOW = (16, 70)
_LARGEST_ROWS = 16
_SMALLEST_SIDE = 3
_FLIP_SECONDS = 0.24
_FLASH_SECONDS, _FLASHES = 0.5, 2
_FLIGHT_SECONDS = 0.35


def card_size(cards: int, felt: Area) -> CardSize:
    rows, columns = rows_and_columns(cards)
    # A real card is about 5 by 7, and a cell is twice as tall as wide.
    height = min(felt.height // rows, _LARGEST_ROWS, felt.width // columns * 5 // 6)
    return CardSize(height, min(felt.width // columns, max(height * 3 // 2, 6)))


class CardTable:
    def __init__(self, app: App, up: Collection[Place] | None = None) -> None:
        """`up` lists the cards that were just face up, for the first frame to animate from."""
        self._app = app
        self._up = None if up is None else set(up)
        self._flips: dict[Place, Effect] = {}
        self._flights: dict[Place, Effect] = {}
        self._flash: Effect | None = None

    def stop_animations(self) -> None:
        """The next frame shows the cards as they lie, without moving them."""
        self._up, self._flips, self._flights, self._flash = None, {}, {}, None

    def draw(
        self,
        canvas: Canvas,
        felt: Area,
        game: PairsGame,
        up: Collection[Place],
        *,
        colour: Style | None = None,
        piles: Mapping[Place, Area] | None = None,
        cursor: Place | None = None,
        marked: Collection[Place] = (),
        on_click: Callable[[Place], object] | None = None,
    ) -> None:
        """Draws the cards. Those in `up` show their faces, even if they have just been taken.

        When a taken card leaves `up`, it flies to its place in `piles`.
        """
        theme, size = self._app.theme, card_size(len(game.deal), felt)
        colour = colour or theme["table_gap"]
        canvas.fill(felt, colour)
        rows, columns = rows_and_columns(len(game.deal))
        area = felt.centred(rows * size.rows, columns * size.columns)
        self._begin_effects(game, set(up))
        flying = []
        for place, card in enumerate(game.deal, 1):
            row, column = divmod(place - 1, columns)
            slot = Area(area.top + row * size.rows, area.left + column * size.columns, *size)
            edge = (
                Edge.CURSOR if place == cursor else Edge.MARKED if place in marked else Edge.PLAIN
            )
            if place in up or place in game.on_table:
                edge = Edge.MATCHED if place not in game.on_table and self._is_lit(game) else edge
                seen, face_up = self._pose(place, size, place in up)
                face = card if face_up else None
                lines = card_lines(theme, seen, place, face, edge, colour.background)
            else:
                seen, lines = size, gap_lines(theme, size, colour)
            canvas.paste(slot.top, slot.left + (size.columns - seen.columns) // 2, lines)
            if on_click:
                canvas.on_click(slot, partial(on_click, place))
            if piles and place in self._flights and place in piles:
                flying.append(
                    (place, _between(slot, piles[place], self._flights[place].progress()))
                )
        for place, (top, left, height, width) in flying:
            size, card = CardSize(height, width), game.card(place)
            lines = card_lines(theme, size, place, card, Edge.MATCHED, colour.background)
            canvas.paste(top, left, lines)

    def _begin_effects(self, game: PairsGame, up: set[Place]) -> None:
        if self._up is not None and up != self._up:
            turned = (up ^ self._up) & (game.on_table | up)
            self._flips |= {place: Effect(self._app, _FLIP_SECONDS) for place in turned}
            taken = self._up - up - game.on_table
            self._flights |= {place: Effect(self._app, _FLIGHT_SECONDS) for place in taken}
            is_match = up - self._up - game.on_table
            self._flash = Effect(self._app, _FLASH_SECONDS, _FLIP_SECONDS) if is_match else None
        self._up = up
        self._flips = {place: flip for place, flip in self._flips.items() if flip.running}
        self._flights = {place: each for place, each in self._flights.items() if each.running}

    def _is_lit(self, game: PairsGame) -> bool:
        """Returns True while a match is highlighted. It blinks, and then stays lit.

        Nothing is highlighted at the end of the game, when every card is face up.
        """
        blink = int(self._flash.progress() * 2 * _FLASHES) if self._flash else 0
        return len(self._up or ()) < len(game.deal) and blink % 2 == 0

    def _pose(self, place: Place, size: CardSize, face_up: bool) -> tuple[CardSize, bool]:
        """Returns the size to draw a card at, and whether its face shows.

        A turning card narrows to its edge, and widens again on its other side.
        """
        if place not in self._flips:
            return size, face_up
        progress, columns = self._flips[place].progress(), size.columns
        narrowed = 2 * round((columns - _SMALLEST_SIDE) / 2 * (1 - abs(2 * progress - 1)))
        seen = size._replace(columns=max(_SMALLEST_SIDE, columns - narrowed))
        return seen, face_up == (progress >= 0.5)


def _between(slot: Area, pile: Area, progress: float) -> Area:
    """Returns where a card is on its way to a pile. It shrinks and speeds up as it goes."""
    end = pile._replace(height=_SMALLEST_SIDE, width=_SMALLEST_SIDE + 1)
    return Area(*(round(a + (b - a) * progress**2) for a, b in zip(slot, end, strict=True)))
