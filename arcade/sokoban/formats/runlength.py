"""Expands the run-length form that boards and moves share, in which `3r2(ud)` is `rrrudud`."""

import re

from arcade.errors import FormatError, LimitError
from arcade.sokoban.rules.limits import MAX_NESTING, TOO_DEEP

_ENCODED = re.compile(r"[0-9()]")
_TOKEN = r"(?s)([0-9]+)(.?)|([()]|[^0-9()]+)"
# It takes at most this many characters to write one, as in `1(r)`, unless groups are empty.
_MOST_WRITTEN = 4


def expand(text: str, limit: int, too_long: str) -> str:
    """Writes the text out in full, or raises `LimitError(too_long)` before it passes `limit`."""
    if not _ENCODED.search(text):
        if len(text) > limit:
            raise LimitError(too_long)
        return text
    if len(text) > _MOST_WRITTEN * limit:
        raise LimitError(too_long)
    open_groups: list[tuple[int, list[str]]] = []
    parts: list[str] = []
    size = 0
    for token in re.finditer(_TOKEN, text):
        digits, piece = token[1] or "", token[2] or token[3]
        if not piece or (digits and piece == ")"):
            raise FormatError("has a count with nothing after it")
        # Twelve digits are already past every limit, and int() is slow on thousands.
        count = int(digits.lstrip("0")[:12] or 0) if digits else 1
        if piece == "(":
            if len(open_groups) == MAX_NESTING:
                raise LimitError(TOO_DEEP)
            open_groups.append((count, parts))
            parts = []
            continue
        if piece == ")":
            if not open_groups:
                raise FormatError("has a ')' without its '('")
            piece = "".join(parts)
            size -= len(piece)
            count, parts = open_groups.pop()
        size += max(count, 1) * len(piece)  # A count of 0 must not allow endless work.
        if size > limit:
            raise LimitError(too_long)
        parts.append(piece * count)
    if open_groups:
        raise FormatError("has a '(' without its ')'")
    return "".join(parts)
