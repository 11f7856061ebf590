"""From bytes to text, by fixed rules and without guessing."""

import logging
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from arcade.errors import FormatError
from arcade.lazy import Lazy

# Latin-1 takes the five bytes that Windows-1252 lacks, so that nothing is ever left to a guess.
NOT_UNICODE = ["windows-1252", "latin-1"]
_UNICODE_DAMMIT: Lazy[Callable[..., Any]] = Lazy("bs4.dammit:UnicodeDammit")
logging.getLogger("bs4").addHandler(logging.NullHandler())  # it complains of an empty file


class Decoded(NamedTuple):
    text: str
    encoding: str
    mark: bytes = b""  # the byte order mark, which is not in the text


def decode(data: bytes, encoding: str = "") -> Decoded:
    """By its byte order mark, else in the encoding named, else as UTF-8, else as Windows-1252."""
    found = _UNICODE_DAMMIT.load()(data, user_encodings=["utf-8", *NOT_UNICODE])
    marked, body = found.detector.sniffed_encoding, found.markup
    codec = marked or encoding or found.original_encoding
    try:
        text = body.decode(codec, "replace" if marked else "strict")
    except (LookupError, ValueError) as error:
        where = f" (at byte {error.start + 1:,})" if isinstance(error, UnicodeDecodeError) else ""
        raise FormatError(f"is not {encoding} text{where}; try another --encoding") from None
    return Decoded(text, codec, data[: len(data) - len(body)])


def encode(text: str, encoding: str) -> bytes:
    try:
        return text.encode(encoding)
    except UnicodeEncodeError as error:
        raise FormatError(f"is read as {encoding}, which has no {text[error.start]!r}") from None


def looks_like_xml(text: str) -> bool:
    return bool(re.match(r"\s*<(\?xml|!DOCTYPE|!--|SokobanLevels)", text))
