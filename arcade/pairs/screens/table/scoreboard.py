"""Draws the players above the table, each with a colour, a mark and a pile of pairs."""

from typing import NamedTuple

from arcade.pairs.rules.game import PairsGame, Place
from arcade.pairs.rules.setup import Player
from arcade.pairs.screens.table.card_table import card_size
from arcade.screen.canvas import Area, Canvas, Style
from arcade.screen.theme import Theme
from arcade.screen.widgets import body
from arcade.text import clip, fit, plural, width

_MARKS = "●▲■○"
_WIDEST_SEAT = 44
_ROOMY_CARD_ROWS = 5


class SeatLook(NamedTuple):
    mark: str
    chip: Style
    ink: Style
    felt: Style


def seat_of(theme: Theme, game: PairsGame, player: Player) -> SeatLook:
    index = game.setup.players.index(player)
    styles = (theme[f"{role}_{index + 1}"] for role in ("seat", "seat_ink", "felt"))
    return SeatLook(_MARKS[index], *styles)


def felt_area(canvas: Canvas, game: PairsGame) -> Area:
    """Returns the area for the cards. The piles get two rows of it if the cards can spare them."""
    whole = body(canvas)
    smaller = whole._replace(top=whole.top + 2, height=whole.height - 2)
    return smaller if card_size(len(game.deal), smaller).rows >= _ROOMY_CARD_ROWS else whole


def draw_scoreboard(
    canvas: Canvas, theme: Theme, game: PairsGame, turn: Player
) -> dict[Place, Area]:
    """Draws the players and their piles. Returns the top of the pile that each taken card is on."""
    rows, players = felt_area(canvas, game).top - 1, game.setup.players
    room = min(canvas.width // len(players), _WIDEST_SEAT)
    left = (canvas.width - room * len(players)) // 2
    tops = {}
    for index, player in enumerate(players):
        if len(players) == 1:
            tops[player] = _draw_lone_seat(canvas, theme, game, rows)
        else:
            area = Area(1, left + index * room, rows, room - 1)
            tops[player] = _draw_seat(canvas, theme, game, player, player == turn, area)
    matches = (attempt for attempt in game.attempts if attempt.matched)
    return {place: tops[each.player] for each in matches for place in (each.first, each.second)}


def _draw_lone_seat(canvas: Canvas, theme: Theme, game: PairsGame, rows: int) -> Area:
    """Draws a solo player's row of places, one for each pair, which fill as pairs are found."""
    pairs, total = game.pairs[game.player], game.setup.variant.pairs
    ink, card = seat_of(theme, game, game.player).ink, "██ " if rows > 1 and total <= 22 else "▌"
    pile = [
        (card * pairs, ink),
        (("░░ " if len(card) > 1 else "·") * (total - pairs), theme.border),
    ]
    name = (f"{clip(game.player.called, canvas.width - 50)}  ", theme.accent)
    score = (f"{pairs} of {plural(total, 'pair')}", theme.dim)
    if rows == 1:
        left = canvas.centre(1, name, *pile, ("  ", theme.text), score) + width(name[0])
    else:
        canvas.centre(1, name, score)
        left = min(canvas.centre(row, *pile) for row in (2, 3))
    return Area(1, left + len(card) * max(0, pairs - 1), 1, 1)


def _draw_seat(
    canvas: Canvas, theme: Theme, game: PairsGame, player: Player, is_to_play: bool, area: Area
) -> Area:
    seat, pairs = seat_of(theme, game, player), game.pairs[player]
    style = seat.chip if is_to_play else seat.ink
    name_room = area.width - (9 if area.height == 1 else 8)
    label = f" {seat.mark} {clip(player.called, name_room)}: {pairs} "
    if area.height == 1:
        label += "▌" * min(pairs, area.width - width(label))
    canvas.write(area.top, area.left, (fit(label, area.width), style))
    if area.height == 1:
        return Area(area.top, area.left + width(label), 1, 1)
    # The pile fans out to the right, with a card for each pair.
    under = min(max(0, pairs - 1), area.width - 4)
    for row in range(area.top + 1, area.bottom):
        pile = ("▌" * under + "██", seat.ink) if pairs else ("░░", theme.border)
        canvas.write(row, area.left + 1, pile)
    return Area(area.top, area.left + under, 1, 1)
