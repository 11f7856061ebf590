"""Extracts the text of a saved web page, in the lines that a browser would show."""

import re
from collections.abc import Callable
from typing import Any

from arcade.errors import FormatError, LimitError
from arcade.lazy import Lazy

_SOUP: Lazy[Callable[..., Any]] = Lazy("bs4:BeautifulSoup")
_REJECTED: Lazy[type[Exception]] = Lazy("bs4:ParserRejectedMarkup")
_MOST_TAGS = 200_000  # each takes about a kilobyte
_PREFORMATTED = re.compile(r"(?i)</?(?:pre|textarea)\b[^<>]*+>")
_SOURCE_LAYOUT = re.compile(r"(?<=>)(?:[ \t]*+[\r\n]\s*+|\s++(?=<(?i:div|li|tr)\b))", re.ASCII)
_LINE_END = re.compile(r"(?i)<br\b[^<>]*+>|</(?:div|li|tr)>")
_PARAGRAPH_END = re.compile(r"(?i)</?(?:p|h[1-6]|hr|title|table|td|blockquote)\b[^<>]*+>")


def text_of_page(page: str) -> str:
    if page.count("<") > _MOST_TAGS:
        raise LimitError(f"is a web page past the limit of {_MOST_TAGS:,} tags")
    parts = _PREFORMATTED.split(page)
    parts[::2] = (_SOURCE_LAYOUT.sub("", part) for part in parts[::2])
    page = _PARAGRAPH_END.sub("\n\n", _LINE_END.sub("\n", "\n\n".join(parts)))
    try:
        # Only inside <pre> does the parser keep every space and line end.
        return str(_SOUP.load()(f"<pre>{page}", "html.parser").get_text())
    except _REJECTED.load():
        raise FormatError("is a damaged web page; save it again as text") from None
