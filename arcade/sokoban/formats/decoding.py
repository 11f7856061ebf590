"""From bytes to text, by fixed rules and without guessing."""

import codecs
from typing import NamedTuple

from arcade.errors import FormatError

LAST_RESORT = "Windows-1252"
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",  # before UTF-16's, which it starts with
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class Decoded(NamedTuple):
    text: str
    encoding: str
    mark: bytes = b""  # the byte order mark, which is not in the text


def decode(data: bytes, encoding: str = "") -> Decoded:
    """By its byte order mark, else in the encoding named, else as UTF-8, else as Windows-1252."""
    for mark, marked in _MARKS.items():
        if data.startswith(mark):
            return Decoded(data[len(mark) :].decode(marked, "replace"), marked, mark)
    try:
        return Decoded(data.decode(encoding or "utf-8"), encoding or "utf-8")
    except (LookupError, ValueError) as error:
        if not encoding:
            return Decoded(data.decode(LAST_RESORT, "replace"), LAST_RESORT)
        where = f" (at byte {error.start + 1:,})" if isinstance(error, UnicodeDecodeError) else ""
        raise FormatError(f"is not {encoding} text{where}; try another --encoding") from None


def encode(text: str, encoding: str) -> bytes:
    try:
        return text.encode(encoding)
    except UnicodeEncodeError as error:
        raise FormatError(f"is read as {encoding}, which has no {text[error.start]!r}") from None
