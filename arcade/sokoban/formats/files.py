"""Turns one file's bytes into a collection, whatever its format and encoding."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from arcade.errors import ArcadeError, FormatError, LimitError, cause_of
from arcade.sokoban.formats.decoding import decode, is_web_page, looks_like_xml
from arcade.sokoban.formats.slc import parse_slc
from arcade.sokoban.formats.sok.reader import parse_sok
from arcade.sokoban.formats.tally import Tally
from arcade.sokoban.formats.web_page import text_of_page
from arcade.sokoban.rules.level import Collection
from arcade.sokoban.rules.limits import MAX_TEXT

_FORMATS_READ = "Levels are read from text (.sok, .xsb, .txt), SLC and web pages, also zipped"
_OTHER_FORMATS = {
    "JSON": re.compile(r'\A\s*+(?:\{\s*+"|\[\s*+["\[{])'),
    "a board with numbers for its squares": re.compile(
        r"(?m)(?:^(?:\d[ ,\t]*+){3,}+(?:\r?\n|\Z)){3}"
    ),
    "a picture, a document or a program": re.compile(r"\A%PDF|[\x01-\x08]"),
}
_ENOUGH_TO_TELL = 4096


class NoLevelsError(FormatError):
    """The file could be read, but it has no levels in it."""


class Parsed(NamedTuple):
    collection: Collection
    encoding: str  # empty if the file declared its own
    complaint: str  # a warning about a fault that did not stop the reading


def parse_collection(data: bytes, encoding: str = "") -> Collection:
    return parse_file(data, encoding, Tally()).collection


def parse_file(data: bytes, encoding: str, tally: Tally) -> Parsed:
    if data.startswith(b"SQLite format 3"):  # Its boards would be read, but without their titles.
        raise NoLevelsError("is a database. If it is this game's, use 'arcade restore'")
    # XML declares its own encoding, unless an editor has put a byte order mark before that.
    text, complaint = data[:_ENOUGH_TO_TELL].decode("latin-1"), ""
    is_declared = not encoding and data.startswith(b"<?xml") and not is_web_page(text)
    if not is_declared:
        try:
            text, encoding, _, complaint = decode(data, encoding)
        except FormatError:
            parse_file(data, "", tally)  # If it has no levels, that is the better error.
            raise
    if is_web_page(text):
        collection = parse_sok(text_of_page(text), tally)
    elif looks_like_xml(text):
        collection = parse_slc(data if is_declared else text.lstrip(), tally)
    else:
        collection = parse_sok(text, tally)
    other = _other_format(text[:_ENOUGH_TO_TELL])
    # JSON's rows can pass for broken boards, with their quotes as unknown characters.
    if not collection.levels or (other == "JSON" and all(each.fault for each in collection.levels)):
        seems = f": it seems to be {other}" if other else ""
        raise NoLevelsError(f"contains no levels{seems}. {_FORMATS_READ}")
    if all(level.refusal for level in collection.levels):
        raise LimitError(f"has a board that {collection.levels[0].fault}".removesuffix("."))
    return Parsed(collection, encoding, complaint)


def _other_format(start: str) -> str:
    return next((name for name, sign in _OTHER_FORMATS.items() if sign.search(start)), "")


@contextmanager
def naming(path: Path | str) -> Iterator[None]:
    """Puts the file's name before the message of whatever goes wrong in reading it."""
    try:
        yield
    except ArcadeError as error:
        raise type(error)(f"{path} {error}.") from None
    except OSError as error:
        raise ArcadeError(f"{path} cannot be read: {cause_of(error)}.") from None


def read_stored_bytes(path: Path) -> bytes:
    """Reads the file without unpacking it, and stops one byte past the limit."""
    if path.is_dir():
        raise FormatError("is a folder, not a level file ('arcade import' takes folders)")
    with path.open("rb") as file:
        return file.read(MAX_TEXT + 1)


def read_standard_input() -> bytes:
    if sys.stdin is None:
        raise FormatError("is closed")
    if hasattr(sys.stdin, "buffer"):
        return sys.stdin.buffer.read(MAX_TEXT + 1)
    # A program that calls `main` may have put text in its place.
    return sys.stdin.read(MAX_TEXT + 1).encode()
