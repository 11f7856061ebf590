"""From one file's bytes to a collection, whatever its format and encoding."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from arcade.errors import ArcadeError, FormatError, LimitError, cause_of
from arcade.sokoban.formats.decoding import decode, looks_like_xml
from arcade.sokoban.formats.slc import parse_slc
from arcade.sokoban.formats.sok.reader import parse_sok
from arcade.sokoban.formats.tally import Tally
from arcade.sokoban.rules.level import Collection
from arcade.sokoban.rules.limits import MAX_TEXT


class NoLevelsError(FormatError):
    """A readable file that is about something else."""


class Parsed(NamedTuple):
    collection: Collection
    encoding: str  # empty if the file declared its own


def parse_collection(data: bytes, encoding: str = "") -> Collection:
    return parse_file(data, encoding, Tally()).collection


def parse_file(data: bytes, encoding: str, tally: Tally) -> Parsed:
    # XML declares its own encoding, unless an editor has put a byte order mark before that.
    document: bytes | str = data
    if encoding or not data.startswith(b"<?xml"):
        try:
            document, encoding, _ = decode(data, encoding)
        except FormatError:
            parse_file(data, "", tally)  # a file without levels need not fit the encoding
            raise
    if isinstance(document, bytes) or looks_like_xml(document):
        collection = parse_slc(document.lstrip(), tally)
    else:
        collection = parse_sok(document, tally)
    if not collection.levels:
        raise NoLevelsError("contains no levels")
    if all(level.refusal for level in collection.levels):
        raise LimitError(f"has a board that {collection.levels[0].fault}".removesuffix("."))
    return Parsed(collection, encoding)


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
    """Still compressed, if the file is, and at most one byte past the limit."""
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
