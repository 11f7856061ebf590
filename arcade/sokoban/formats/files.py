"""From a file's bytes to a collection, whatever its format, encoding or compression."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from arcade.errors import ArcadeError, FormatError, LimitError, cause_of
from arcade.sokoban.formats.sok_reader import parse_sok
from arcade.sokoban.level import Collection
from arcade.sokoban.limits import MAX_TEXT, TOO_MUCH_TEXT

_GZIP_MAGIC = b"\x1f\x8b"
_XML_START = re.compile(r"\s*<(\?xml|!DOCTYPE|!--|SokobanLevels)")


class NoLevelsError(FormatError):
    """A readable file that is about something else."""


def read_collection(path: Path) -> Collection:
    """Raises an `ArcadeError` that names the file and the cause."""
    with _naming(path):
        return parse_collection(_read_bytes(path))


def read_text(path: Path) -> str:
    with _naming(path):
        return _decode(_read_bytes(path))


def parse_collection(data: bytes) -> Collection:
    # XML declares its own encoding, unless an editor has put a byte order mark before that.
    document = data if data.startswith(b"<?xml") else _decode(data)
    if isinstance(document, bytes) or looks_like_xml(document):
        from arcade.sokoban.formats.slc import parse_slc

        collection = parse_slc(document.lstrip())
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
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except ArcadeError as error:
        raise type(error)(f"{path} {error}.") from None
    except OSError as error:
        raise ArcadeError(f"{path} cannot be read: {cause_of(error)}.") from None


def _read_bytes(path: Path) -> bytes:
    if path.is_dir():
        raise FormatError("is a folder, not a level file ('arcade import' takes folders)")
    with path.open("rb") as file:
        data = file.read(MAX_TEXT + 1)
    if data.startswith(_GZIP_MAGIC) and len(data) <= MAX_TEXT:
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


def _decode(data: bytes) -> str:
    import chardet  # slow to import, so the built-in and imported collections do without it

    encodings = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
    found = chardet.detect(data, include_encodings=encodings, max_bytes=max(len(data), 1))
    # It names no encoding for a file with control codes, which may be in a title and nowhere else.
    return data.decode(found["encoding"] or "utf-8", errors="replace")
