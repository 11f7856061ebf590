"""The face of a playing card. Cards match by rank, so the rank is the biggest thing on it."""

from collections.abc import Iterator

from arcade.pairs.rules.cards import Card
from arcade.pairs.screens.table.face_parts import in_blocks, inked, stack, typed_art
from arcade.screen.canvas import Canvas, Style
from arcade.screen.pixels import CLEAR, Art, enlarged, load_art

SUIT_SIGNS = {"H": "♥", "D": "♦", "S": "♠", "C": "♣"}
_JOKER_SIGN = "★"
_WIDEST_RANK = "10"
# Each choice is a font, its enlargement, and the suits to draw under it. The largest is first.
_WITH_DRAWN_SUIT = (("large", 2, "suits"), ("medium", 2, "suits"), ("large", 1, "suits-small"))
_WITH_SUIT_SIGN = ("large", "medium", "small")
# In four columns the 1 can be only half a cell wide, and the suit sits in the 0.
_NARROW_TEN = ("▌█▀█", "▌█ █", "▌█▄█")


def rank_face(card: Card, height: int, width: int, ink: Style, *, unicode: bool) -> Canvas:
    """Returns the part of a playing card that is inside its frame."""
    paper = ink._replace(underline=False, bold=not unicode)
    inside = Canvas(height, width, paper)
    if card.is_joker:
        _draw_joker(inside, paper)
    elif rows := _over_drawn_suit(card, inside, unicode):
        stack(inside, inked(rows, paper))
        _name_in_corner(inside, card, ink)
    elif rows := next(_ranks_that_fit(card.rank, inside, unicode), []):
        if len(rows) < inside.height:
            stack(inside, inked(rows, paper))
            _name_in_corner(inside, card, ink)
        else:
            _draw_beside_sign(inside, rows, paper, (SUIT_SIGNS[card.suit], ink))
    else:
        inside.centre((height - 1) // 2, (card.rank + SUIT_SIGNS[card.suit], ink))
    return inside


def _font(name: str) -> dict[str, Art]:
    return load_art(f"ranks-{name}")


def _over_drawn_suit(card: Card, inside: Canvas, unicode: bool) -> list[str]:
    for font, factor, suits in _WITH_DRAWN_SUIT:
        if not unicode and suits == "suits-small":
            continue  # in ASCII so small a suit is a smudge
        width = factor * len(_font(font)[_WIDEST_RANK][0])
        suit = [row for row in load_art(suits)[card.suit] if row.strip(CLEAR)]
        parts = [*enlarged(_font(font)[card.rank], factor), "", *suit]
        spare = 2 * inside.height - len(parts)
        if width <= inside.width and spare >= 0:
            art = [row.center(width, CLEAR) for row in parts]
            return in_blocks(art, lowered=unicode and spare // 2 % 2 == 1)
    return []


def _ranks_that_fit(rank: str, inside: Canvas, unicode: bool) -> Iterator[list[str]]:
    """Yields the rank in each font that fits, largest first. The suit must fit beside a 10."""
    for name in _WITH_SUIT_SIGN if unicode else _WITH_SUIT_SIGN[:1]:
        widest = _font(name)[_WIDEST_RANK]
        spare = 2 * inside.height - len(widest)
        if spare >= 0 and len(widest[0]) < inside.width:
            yield in_blocks(_font(name)[rank], lowered=unicode and spare // 2 % 2 == 1)
    if inside.height < len(_NARROW_TEN) or inside.width < len(_NARROW_TEN[0]):
        return
    if not unicode:
        yield typed_art("ranks-typed", rank)
    else:
        yield list(_NARROW_TEN) if rank == _WIDEST_RANK else in_blocks(_font("small")[rank])


def _draw_beside_sign(
    inside: Canvas, rows: list[str], paper: Style, sign: tuple[str, Style]
) -> None:
    width = len(rows[0])
    gap = int(inside.width - width >= 4)
    top, left = (inside.height - len(rows)) // 2, max(0, inside.width - width - gap - 1) // 2
    inside.paste(top, left, inked(rows, paper))
    column = left + width + gap if width < inside.width else width - 2
    inside.write(top + len(rows) // 2, column, sign)


def _name_in_corner(inside: Canvas, card: Card, ink: Style) -> None:
    """Also writes the card's name as text, for screen readers, which cannot read blocks."""
    inside.write_right(inside.height - 1, inside.width, (card.rank + SUIT_SIGNS[card.suit], ink))


def _draw_joker(inside: Canvas, ink: Style) -> None:
    star = load_art("suits")["joker"]
    factor = min((inside.height - 1) // (len(star) // 2), inside.width // len(star[0]))
    rows = [_JOKER_SIGN] if inside.height > 1 else []
    if factor:
        rows = in_blocks(enlarged(star, factor))
    stack(inside, inked([*rows, "Joker" if inside.width >= len("Joker") else "JK"], ink))
