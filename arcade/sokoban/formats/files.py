"""From a file's bytes to a collection, whatever its format, encoding or compression."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from arcade.errors import ArcadeError, FormatError, LimitError, cause_of
from arcade.sokoban.formats.sok_reader import parse_sok
from arcade.sokoban.formats.tally import Tally
from arcade.sokoban.level import Collection
from arcade.sokoban.limits import MAX_TEXT, TOO_MUCH_TEXT

GZIP_MAGIC = b"\x1f\x8b"
_XML_START = re.compile(r"\s*<(\?xml|!DOCTYPE|!--|SokobanLevels)")


class NoLevelsError(FormatError):
    """A readable file that is about something else."""


class Decoded(NamedTuple):
    text: str
    encoding: str


def read_collection(path: Path) -> Collection:
    """Raises an `ArcadeError` that names the file and the cause."""
    with naming(path):
        return parse_collection(_read_bytes(path))


def read_standard_input() -> Collection:
    with naming("Standard input"):
        if sys.stdin is None:
            raise FormatError("is closed")
        if hasattr(sys.stdin, "buffer"):
            data = sys.stdin.buffer.read(MAX_TEXT + 1)
        else:  # a program that calls `main` may have put text in its place
            data = sys.stdin.read(MAX_TEXT + 1).encode()
        return parse_collection(_unpacked(data))


def read_text(path: Path) -> str:
    with naming(path):
        return decode(_read_bytes(path)).text


def parse_collection(data: bytes) -> Collection:
    # XML declares its own encoding, unless an editor has put a byte order mark before that.
    document = data if data.startswith(b"<?xml") else decode(data).text
    if isinstance(document, bytes) or looks_like_xml(document):
        from arcade.sokoban.formats.slc import parse_slc

        collection = parse_slc(document.lstrip(), Tally())
    else:
        collection = parse_sok(document)
    if not collection.levels:
        raise NoLevelsError("contains no levels")
    if all(level.refusal for level in collection.levels):
        raise LimitError(f"has a board that {collection.levels[0].fault}".removesuffix("."))
    return collection


def looks_like_xml(text: str) -> bool:
    return bool(_XML_START.match(text))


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


def _read_bytes(path: Path) -> bytes:
    return _unpacked(read_stored_bytes(path))


def _unpacked(data: bytes) -> bytes:
    if data.startswith(GZIP_MAGIC) and len(data) <= MAX_TEXT:
        data = _unzip(data)
    if len(data) > MAX_TEXT:
        raise LimitError(TOO_MUCH_TEXT)
    return data


def _unzip(data: bytes) -> bytes:
    import gzip
    import io
    import zlib

    try:
        return gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_TEXT + 1)
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise FormatError(f"is a damaged gzip file ({error})") from None


def decode(data: bytes) -> Decoded:
    import chardet  # slow to import, so the built-in and imported collections do without it

    encodings = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
    found = chardet.detect(data, include_encodings=encodings, max_bytes=max(len(data), 1))
    # It names no encoding for a file with control codes, which may be in a title and nowhere else.
    encoding = found["encoding"] or "utf-8"
    return Decoded(data.decode(encoding, errors="replace"), encoding)
