"""Turns bytes into text by fixed rules, without guessing the encoding."""

import codecs
import logging
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from arcade.errors import FormatError
from arcade.lazy import Lazy

# Latin-1 takes the five bytes that Windows-1252 lacks, so that nothing is ever left to a guess.
NOT_UNICODE = ["windows-1252", "latin-1"]
_UNICODE_DAMMIT: Lazy[Callable[..., Any]] = Lazy("bs4.dammit:UnicodeDammit")
_WEB_PAGE = re.compile(
    r"(?is)(?:\s|<\?xml[^>]*+>|<!--.*?-->)*+"
    r"<(?:!doctype\s+html|html|head|body|meta|div|p|pre|h[1-6])[\s>]"
)
logging.getLogger("bs4").addHandler(logging.NullHandler())  # It warns about empty files.


class Decoded(NamedTuple):
    text: str
    encoding: str
    mark: bytes = b""  # the byte order mark, which is not in the text
    complaint: str = ""  # a warning, to be printed after the file's name


def decode(data: bytes, encoding: str = "") -> Decoded:
    """Tries the byte order mark, then the named encoding, then UTF-8, then Windows-1252."""
    found = _UNICODE_DAMMIT.load()(data, user_encodings=["utf-8", *NOT_UNICODE])
    marked, body = found.detector.sniffed_encoding, found.markup
    codec = marked or encoding or found.original_encoding
    mark = data[: len(data) - len(body)]
    try:
        return Decoded(body.decode(codec, "replace" if marked else "strict"), codec, mark)
    except UnicodeDecodeError as error:
        line = len(f"{body[: error.start].decode(codec, 'replace')}.".splitlines())
    except (LookupError, ValueError):
        raise FormatError(f"is not {encoding} text; try another --encoding") from None
    text = body.decode(codec, "replace")
    bad_bytes = text.count("\N{REPLACEMENT CHARACTER}")
    good_characters = len(text) - len(text.encode("ascii", "ignore")) - bad_bytes
    # A few bad bytes are forgiven only in UTF-8, because other text rarely passes for it by chance.
    if good_characters < bad_bytes or not codecs.lookup(codec).name.startswith("utf-8"):
        raise FormatError(f"is not {encoding} text (see line {line:,}); try another --encoding")
    which = "a byte that is" if bad_bytes == 1 else f"{bad_bytes:,} bytes that are"
    where = f"the first on line {line:,}" if bad_bytes > 1 else f"on line {line:,}"
    return Decoded(text, codec, mark, f"has {which} not {encoding} text, {where}")


def encode(text: str, encoding: str) -> bytes:
    try:
        return text.encode(encoding)
    except UnicodeEncodeError as error:
        raise FormatError(f"is read as {encoding}, which has no {text[error.start]!r}") from None


def looks_like_xml(text: str) -> bool:
    """Says whether the text starts like an SLC file or a web page."""
    return bool(re.match(r"\s*<(\?xml|!DOCTYPE|!--|SokobanLevels)", text)) or is_web_page(text)


def is_web_page(text: str) -> bool:
    return bool(_WEB_PAGE.match(text))
