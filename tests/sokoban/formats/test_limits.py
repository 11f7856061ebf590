import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.errors import ArcadeError, FormatError, LimitError
from arcade.sokoban.formats import parse_collection, parse_sok, read_collection, write_sok
from arcade.sokoban.formats.lurd import expand_moves
from arcade.sokoban.rules.limits import MAX_TEXT

SMALL = "#####\n#@$.#\n#####\n"


def board(height, width):
    return (
        "\n".join(["#" * width, "#@$.".ljust(width - 1) + "#", *["#" * width] * (height - 2)])
        + "\n"
    )


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("3r2(uD)", "rrruDuD"),
        ("2(2(l)r) u", "llrllru"),
        ("1\n2r", "r" * 12),
        ("r*l", "rl"),
        ("", ""),
    ],
)
def test_moves_expand(text, moves):
    assert expand_moves(text) == moves


@pytest.mark.parametrize("text", ["rx", "3", "2(r", "r)", "(r2)", "[]U", "²r"])
def test_malformed_moves(text):
    with pytest.raises(FormatError, match="The move list"):
        expand_moves(text)


def test_a_million_moves_and_no_more():
    assert len(expand_moves("1000(1000r)")) == 1_000_000
    for text in ("1000(1000r)l", "r" * 1_000_001, "9" * 5000 + "r", "99(" * 30 + "r" + ")" * 30):
        with pytest.raises(LimitError, match="1,000,000 moves"):
            expand_moves(text)


def test_groups_32_deep_and_no_more():
    assert expand_moves("(" * 32 + "r" + ")" * 32) == "r"
    with pytest.raises(LimitError, match="32 deep"):
        expand_moves("(" * 33 + "r" + ")" * 33)


@given(st.text("lurdR0129() \nx*"))
def test_any_move_text_gives_letters_or_a_message(text):
    try:
        moves = expand_moves(text)
    except ArcadeError:
        moves = ""
    assert set(moves) <= set("lurdR")


def test_255_squares_each_way():
    assert parse_sok(board(255, 255)).levels[0].fault is None


@pytest.mark.parametrize(
    "large", [board(256, 5), board(3, 256), "999999999#|#@$.#\n", "9999(9999(#|))\n"], ids=range(4)
)
def test_a_larger_board_is_refused_but_kept_and_the_rest_play(large):
    collection = parse_sok(f"{large}\n{SMALL}")
    assert [level.fault for level in collection.levels] == [
        "is past the limit of 255x255 squares.",
        None,
    ]
    assert parse_sok(write_sok(collection)) == collection
    with pytest.raises(LimitError, match="255x255"):
        parse_collection(large.encode())


def test_a_board_of_endless_rows_is_refused_with_its_file():
    with pytest.raises(LimitError, match="255x255"):
        parse_sok(board(10_002, 5) + "\n" + SMALL)
    assert len(parse_sok("#@$.#|5#\n" * 10_002).levels) == 10_002


def entities(definitions, use):
    return f'<?xml version="1.0"?><!DOCTYPE x [{definitions}]><SokobanLevels>{use}</SokobanLevels>'


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
TOO_MUCH = {
    "plain": lambda: b" " * (MAX_TEXT + 1),
    "gzip": lambda: gzip.compress(b" " * (MAX_TEXT + 1), 1),
    "nested entities": lambda: entities(f'<!ENTITY e0 "ha">{LAUGHS}', "&e9;"),
    "repeated entities": lambda: entities(f'<!ENTITY e "{"#" * 1_000_000}">', "&e;" * 40),
    "run-length boards": lambda: "#@$.#|250(250#|)\n\n" * 600,
}


@pytest.mark.parametrize("kind", TOO_MUCH)
def test_32_mb_of_text_however_it_is_packed(write, kind):
    with pytest.raises(LimitError, match=r"big\.sok is past the limit of 32 MB"):
        read_collection(write("big.sok", TOO_MUCH[kind]()))
