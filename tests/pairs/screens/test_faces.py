from itertools import product

import pytest

from arcade.pairs.rules.cards import FIRST_PICTURE, PICTURES, RANKS, Card, Variant
from arcade.pairs.screens.table.card_art import CardSize, Edge, card_lines, card_name, gap_lines
from arcade.screen.charset import ascii_cell
from arcade.screen.pixels import CLEAR, load_art
from arcade.screen.theme import Abilities, Colours, Theme

THEMES = {
    f"{colours.name}-{'unicode' if unicode else 'ascii'}": Theme(
        "default", Abilities(colours, unicode)
    )
    for colours, unicode in product(Colours, (True, False))
}
FULL, NO_COLOUR = THEMES["FULL-unicode"], THEMES["NONE-unicode"]
PICTURE_CARDS = [Card(FIRST_PICTURE + index) for index in range(len(PICTURES))]
SIZES = [
    CardSize(*size)
    for size in ((3, 5), (4, 5), (4, 6), (5, 6), (7, 10), (10, 13), (11, 12), (12, 18), (16, 24))
]
every_theme = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
every_size = pytest.mark.parametrize("size", SIZES, ids=str)


def face(theme, size, card):
    return card_lines(theme, size, 1, card, Edge.PLAIN)


def text(lines):
    return "\n".join("".join(line.characters) for line in lines)


def cells_apart(one, other):
    return sum(a != b for a, b in zip(one, other, strict=True))


def ink(row):
    return len(row[1:-1].replace(" ", ""))


def shape(theme, size, card):
    """What is left of a face without its colours and its name."""
    lines, paper = face(theme, size, card), theme["card_black"].background
    if not theme.unicode or theme.colours is Colours.NONE or size.rows < 4:
        drawing = text(lines[1:-1]).replace(card.picture, " " * len(card.picture))
        return drawing if theme.unicode else "".join(map(ascii_cell, drawing))
    return tuple(
        "█" if paper not in style[:2] else " " if character.isalpha() else character
        for line in lines
        for character, style in zip(*line, strict=True)
    )


@pytest.mark.parametrize("file", ["pictures-small", "pictures-large"])
def test_silhouettes_differ_by_more_than_a_few_pixels(file):
    masks = [[pixel != CLEAR for pixel in "".join(load_art(file)[name])] for name in PICTURES]
    for index, mask in enumerate(masks):
        for other in masks[:index]:
            assert sum(a != b for a, b in zip(mask, other, strict=True)) >= 8, PICTURES[index]


@every_theme
@every_size
def test_shape_alone_tells_pictures_apart(theme, size):
    assert len({shape(theme, size, card) for card in PICTURE_CARDS}) == len(PICTURES)


@every_theme
@every_size
def test_no_two_playing_cards_look_alike(theme, size):
    assert len({text(face(theme, size, card)) for card in Variant().deck}) == 52


@every_theme
@pytest.mark.parametrize("size", SIZES[3:], ids=str)
def test_the_rank_is_the_largest_thing(theme, size):
    for rank in range(len(RANKS)):
        heart, diamond = (text(face(theme, size, Card(rank + suit))[1:-1]) for suit in (0, 13))
        rows = list(zip(heart.splitlines(), diamond.splitlines(), strict=True))
        # A row that changes with the suit is counted against the rank, unless only a sign changes.
        of_rank = sum(ink(one) for one, other in rows if cells_apart(one, other) <= 1)
        assert of_rank >= 4
        assert of_rank > sum(ink(one) for one, other in rows if cells_apart(one, other) > 1)


@every_theme
def test_every_size_is_filled_exactly(theme):
    cards = (None, Card(9), Card(37), Card(52), PICTURE_CARDS[-1])
    for rows, columns, card in product(range(3, 17), range(3, 25), cards):
        edge = list(Edge)[(rows + columns) % len(Edge)]
        lines = card_lines(theme, CardSize(rows, columns), 54, card, edge)
        assert [(line.width, len(line.styles)) for line in lines] == [(columns, columns)] * rows
        if not theme.unicode:
            assert "?" not in map(ascii_cell, text(lines).replace("\n", ""))


@every_theme
@every_size
def test_the_cursor_shows_on_a_picture(theme, size):
    card = PICTURE_CARDS[0]
    assert card_lines(theme, size, 1, card, Edge.CURSOR) != face(theme, size, card)


@every_size
def test_eight_colours_need_no_quarter_blocks(size):
    for card in PICTURE_CARDS + Variant(jokers=True).deck:
        assert set(text(face(THEMES["EIGHT-unicode"], size, card))).isdisjoint("▘▝▖▗▞▚▛▜▙▟")


@every_size
def test_without_colours_red_cards_are_reversed(size):
    for card in Variant().deck:
        styles = [style for line in face(NO_COLOUR, size, card) for style in line.styles]
        assert {style.reverse for style in styles} == {card.is_red}


@every_size
@pytest.mark.parametrize(("name", "most"), [("FULL-unicode", 80), ("EIGHT-unicode", 40)])
def test_all_the_faces_need_few_colour_pairs(name, most, size):
    lines = [line for card in PICTURE_CARDS for line in face(THEMES[name], size, card)]
    assert len({style[:2] for line in lines for style in line.styles}) <= most


@every_theme
def test_a_large_picture_has_its_name(theme):
    for card in PICTURE_CARDS:
        assert card.picture in text(face(theme, CardSize(10, 13), card))
        assert card_name(card).endswith(f" {card.picture}")


@every_size
def test_a_backdrop_replaces_the_table(size):
    drawn = [gap_lines(FULL, size, FULL["felt_3"])]
    drawn += [card_lines(FULL, size, 1, c, Edge.PLAIN, 53) for c in (None, Card(0), Card(100))]
    for lines in drawn:
        backgrounds = {style.background for line in lines for style in line.styles}
        assert 53 in backgrounds
        assert FULL["table"].background not in backgrounds


def test_a_back_loads_no_art():
    load_art.cache_clear()
    card_lines.__wrapped__(FULL, CardSize(5, 6), 1, None, Edge.PLAIN)
    assert load_art.cache_info().misses == 0


def test_a_picture_keeps_its_frame_where_it_fits_inside():
    theme, size = Theme("default", Abilities(unicode=True, colours=Colours.FULL)), CardSize(6, 9)
    picture, back = (
        card_lines(theme, size, 1, face, Edge.PLAIN) for face in (Card(FIRST_PICTURE), None)
    )
    assert picture[0].characters == back[0].characters


@pytest.mark.parametrize("theme", [FULL, THEMES["EIGHT-unicode"]], ids=["full", "eight"])
@pytest.mark.parametrize("edge", list(Edge))
def test_the_table_shows_between_52_picture_cards_at_80_by_24(theme, edge):
    felt = theme["table_gap"].background
    for card in PICTURE_CARDS:
        lines = card_lines(theme, CardSize(5, 6), 1, card, edge, felt)
        above_and_beside = [*lines[0].styles, *(line.styles[-1] for line in lines)]
        assert {style.background for style in above_and_beside} == {felt}
