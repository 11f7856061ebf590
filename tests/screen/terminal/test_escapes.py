from itertools import takewhile

import pytest

from arcade.screen.events import Button, Click, Key, Notice, Paste, Wheel
from arcade.screen.terminal.escapes import Decoder


def decode(*reads, own_keys=None):
    """The events for these bytes. A number among them is a pause of so many milliseconds."""
    coming = [each for read in reads for each in (read if isinstance(read, bytes) else [-read])]

    def read_more(most, wait_ms):
        if coming and coming[0] < 0 and -coming.pop(0) > wait_ms:
            return b""
        more = bytes(takewhile(lambda byte: byte >= 0, coming[:most]))
        del coming[: len(more)]
        return more

    decoder, events = Decoder(read_more, own_keys or {}), []
    while (byte := decoder.unused or next(iter(read_more(1, 10_000)), None)) is not None:
        events.append(decoder.starting_with(byte))
    return list(filter(None, events))


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        (b"\x1b[A\x1bOD\x1b[1;2C\x1b[1;5C", "up left shift-right right"),
        (b"\x1bq\x1b[99~\x1b[[E\x1b[2$x", "x"),
        (b"\x1b\x1b\x1b[A\x1b", "escape escape up escape"),
        (b"\x1b[1;\x1b[B", "down"),
        (b"\x1bOp\x1bOy\x1bOM\x1bOj\x1bOk\x1bOm\x1bOn\x1bOo", "0 9 enter * + - . /"),
        ("é山".encode() + b"\xff\x01", "é 山"),
        (b"a\r\nb\r\r\n\n", "a enter b enter enter enter"),
    ],
)
def test_keys(sent, keys):
    assert decode(sent) == list(map(Key, keys.split()))


def test_terminfo_names_the_pads_operators_but_not_its_digits():
    assert decode(b"\x1bOl\x1bOt", own_keys={"Ol": "+", "Ot": "f5"}) == [Key("+"), Key("4")]


def test_escape_and_then_a_key_are_two_keys():
    assert decode(b"\x1b", 100, b"[\x0c") == [Key("escape"), Key("["), Notice.REDRAW]


def test_a_bracketed_paste_keeps_what_looks_like_keys():
    assert decode(b"\x1b[200~a\r\n", 100, b"\x1bOA\x1b[201~b") == [Paste("a\r\n\x1bOA"), Key("b")]


@pytest.mark.parametrize("ending", ["", "\x1b", "\x1b[201"])
@pytest.mark.parametrize("length", range(7))
def test_a_paste_takes_nothing_that_was_typed_after_it(length, ending):
    text = "x" * length + ending
    assert decode(f"\x1b[200~{text}\x1b[201~qls".encode()) == [Paste(text), *map(Key, "qls")]


@pytest.mark.parametrize(
    "sent",
    [
        b"\x1b[<0;200;2M\x1b[<32;201;2M\x1b[<0;201;2m\x1b[<18;1;1M\x1b[<64;1;1M\x1b[<65;1;1M",
        b'\x1b[M \xe8"\x1b[M@\xe9"\x1b[M#\xe9"\x1b[M2!!\x1b[M`!!\x1b[Ma!!',
    ],
    ids=["SGR", "X10"],
)
def test_mouse_reports(sent):
    drag = [Click(1, 199), Click(1, 200, Button.DRAG), Click(1, 200, Button.RELEASE)]
    assert decode(sent) == [*drag, Click(0, 0, Button.RIGHT), Wheel(-3), Wheel(3)]


@pytest.mark.parametrize("code", [1, 33, 35, 66, 67, 70, 128, 129, 130, 160])
def test_a_sideways_scroll_and_the_other_buttons_do_nothing(code):
    sgr, x10 = b"\x1b[<%d;5;5M\x1b[<%d;5;5m" % (code, code), b"\x1b[M%cqq\x1b[M#qq" % (code + 32)
    assert decode(sgr + x10) == []


def test_a_report_may_be_delayed_half_way_and_a_broken_one_is_dropped():
    assert decode(b"\x1b[<0;1", 200, b"2;3M\x1b[<0;;M\x1b[<0;1M\x1b[M!") == [Click(2, 11)]
