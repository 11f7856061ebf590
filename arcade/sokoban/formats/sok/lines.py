"""Finds the lines of a text file that the reader sees, and where each of them is in the file."""

import re
from itertools import takewhile

from arcade.errors import LimitError
from arcade.sokoban.formats.sok.lettered_rows import is_all_wall
from arcade.sokoban.formats.sok.rows import EMPTY_ROW, WORKER, RowKind, row_kind
from arcade.sokoban.formats.sok.wrapping import is_wrapping, may_be_wrapped, unwrapped
from arcade.sokoban.formats.tally import Tally
from arcade.sokoban.rules.limits import TOO_LARGE

HIDDEN = "::"
_COMMENT_MARK = re.compile(r"comment(?:(:)|[-_ ]?end:?)", re.IGNORECASE)
_NUL_LINE = re.compile(r"^\x00++$", re.MULTILINE)  # KSokoban ends each level with one
_LONG_GAP = re.compile("\n" * 16 + "+")
_LINE_OF_SPACES = re.compile(r"\n ++\n")
_ENDLESS_ROWS = 10_000
_RUN_OF_ROWS = re.compile(rf"(?:\n[ _-]*+#[^\n|]*+(?=\n)){{1,{_ENDLESS_ROWS}}}+")


def visible_lines(text: str, tally: Tally | None = None) -> list[str]:
    lines = _unhidden_lines(text, tally)
    if _has_wrapping(text, lines):
        lines = [line for line in unwrapped(lines) if not line.startswith(HIDDEN)]
    return lines[::2] if _is_double_spaced(lines) else lines


def is_wrapped(text: str, tally: Tally | None = None) -> bool:
    """Says whether the text has mail quotes or fences, which the reader removes from its lines."""
    return _has_wrapping(text, _unhidden_lines(text, tally))


def commented(lines: list[str]) -> set[int]:
    """Returns the numbers of the lines between each `Comment:` and its `Comment-End:`."""
    inside: set[int] = set()
    start = None
    for number, line in enumerate(lines):
        if line[:1] in "Cc" and (mark := _COMMENT_MARK.fullmatch(line)):
            if not mark[1] and start is not None:
                inside.update(range(start, number))
            start = number if mark[1] else None
    return inside


class VisibleLines:
    """Holds the visible lines and their numbers in the file, which only editing needs."""

    def __init__(self, text: str) -> None:
        unhidden = _unhidden_lines(text)
        self.double_spaced = _is_double_spaced(unhidden)
        step = 2 if self.double_spaced else 1
        self.lines = unhidden[::step]
        in_file = (
            (number, line.rstrip())
            for number, line in enumerate(_with_plain_line_ends(text).split("\n"))
            if not line.startswith(HIDDEN)
        )
        # Only blank lines are missing from `unhidden`, so each is the next with the same text.
        numbers = [
            next(at for at, line in in_file if seen in (line, line or EMPTY_ROW))
            for seen in unhidden
        ]
        self.numbers = numbers[::step]


def _with_plain_line_ends(text: str) -> str:
    # A line ending that was converted twice counts as one. DOS files may end in Ctrl-Z, and files
    # that were joined together may repeat the byte order mark.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\ufeff", "").rstrip("\x1a")
    return _NUL_LINE.sub("", text) if "\x00" in text else text


def _has_wrapping(text: str, lines: list[str]) -> bool:
    if not may_be_wrapped(text):
        return False
    prose = commented(lines)
    return any(is_wrapping(line) and number not in prose for number, line in enumerate(lines))


def _unhidden_lines(text: str, tally: Tally | None = None) -> list[str]:
    # The limits are checked before splitting, since millions of short lines take a lot of memory.
    text = _LONG_GAP.sub("\n\n\n\n", _with_plain_line_ends(text))
    if any(run[0].count("\n") == _ENDLESS_ROWS for run in _RUN_OF_ROWS.finditer(text)):
        raise LimitError(f"has a board that {TOO_LARGE}")
    (tally or Tally()).lines.add(text.count("\n"))
    padded = [line for line in text.strip("\n").split("\n") if not line.startswith(HIDDEN)]
    lines = list(map(str.rstrip, padded))
    if _LINE_OF_SPACES.search(text) and not _is_double_spaced(lines):
        for number in [at for at in range(1, len(lines) - 1) if _is_empty_row(padded, lines, at)]:
            lines[number] = EMPTY_ROW
    return lines


def _is_empty_row(padded: list[str], lines: list[str], number: int) -> bool:
    """Says whether a line of spaces is a row of floor, and not a gap between two boards."""
    if lines[number]:
        return False
    around = lines[number - 1], lines[number + 1]
    if len(padded[number]) < min(map(len, around)) or all(map(is_all_wall, around)):
        return False
    above, below = (
        "".join(takewhile(_is_walled, map(lines.__getitem__, side)))
        for side in (range(number - 1, -1, -1), range(number + 1, len(lines)))
    )
    return bool(above and below) and not (WORKER.search(above) and WORKER.search(below))


def _is_walled(line: str) -> bool:
    return "#" in line and row_kind(line) is RowKind.WALLED


def _is_double_spaced(lines: list[str]) -> bool:
    return not any(lines[1::2]) and any(set(line) == {"#"} for line in lines)
