"""Recognises the rows of a board among other lines, and turns them into a level."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from arcade.errors import FormatError, LimitError
from arcade.sokoban.formats.runlength import expand
from arcade.sokoban.rules.level import BOXES, GOALS, WORKERS, Level, Refusal, tidy_rows
from arcade.sokoban.rules.limits import MAX_SIDE, TOO_LARGE
from arcade.text import printable

FLOOR = " _-\N{NO-BREAK SPACE}"
EMPTY_ROW = "-"
WORKER = re.compile(r"[@+pP]|#[^#mM]*+[mM]")
_TILES = "#@+$*.=pPbB \N{NO-BREAK SPACE}_-"
_PLAIN = re.compile(f"[{_TILES}]+")
_ENCODED = re.compile(f"[0-9()|{_TILES}]+")
# With three walled rows in it, a line is a board whatever letters it has.
_ROWS_IN_A_LINE = re.compile(r"(?:[0-9 _-]*+#[^|]*+(?<=#)(?:\||$)){3,}+")
_COUNT = re.compile("[0-9]+")
_YASC_WORKER = str.maketrans("mM", "@+")
_ENCODED_ENDS = re.compile(r"(?!\|)[0-9(| _-]*+[#*B].*(?<=[#*B)|_-])")
_STRAY = re.compile(f"[^\t{_TILES}]")
_MOST_STRAYS = 2
# This leaves room for an indent and trailing floor, which do not count towards a board's size.
_MOST_CHARACTERS = 4 * MAX_SIDE * MAX_SIDE


class RowKind(Enum):
    WALLED = auto()  # starts and ends with a wall or a box on a goal
    ENCODED = auto()  # in run-length form
    OPEN = auto()  # has a wall, but not at both ends, or has a typing slip in it
    WALL_LESS = auto()  # a row only between other rows: elsewhere it is a divider or prose
    LETTERED = auto()  # has too many unknown characters to tell, but stands among rows


def row_kind(line: str) -> RowKind | None:
    if _PLAIN.fullmatch(line):
        core = line.strip(FLOOR)
        if core and core[0] in "#*B" and core[-1] in "#*B" and core != "B":
            return RowKind.WALLED
        return RowKind.OPEN if "#" in core else RowKind.WALL_LESS
    if "#" not in line:
        return RowKind.WALL_LESS if _is_encoded_without_wall(line) else None
    if _ENCODED.fullmatch(line) and _ENCODED_ENDS.fullmatch(line) and _reads_as_rows(line):
        return RowKind.ENCODED
    if _ROWS_IN_A_LINE.fullmatch(line) and _reads_as_rows(line):
        return RowKind.ENCODED
    core = line.strip("\t" + FLOOR)
    strays = len(core) - len(_STRAY.sub("", core, count=_MOST_STRAYS + 1))
    walled = "#" in (core[0], core[-1]) and core[0] != ";" and core.count("#") > 1
    return RowKind.OPEN if walled and strays <= _MOST_STRAYS else None


def _is_encoded_without_wall(line: str) -> bool:
    return line.endswith("|") and bool(_ENCODED.fullmatch(line)) and _reads_as_rows(line)


def _reads_as_rows(line: str) -> bool:
    """Tells `5#|#@$.#|5#` from a title such as `#50 (3)`."""
    if "(" not in line and ")" not in line:  # Most lines have no groups, and are quick to check.
        return not line[-1].isdigit()
    try:
        expand(_COUNT.sub("1", line), _MOST_CHARACTERS, TOO_LARGE)  # The counts do not matter.
    except FormatError:
        return False
    except LimitError:
        pass  # It is still a board, and `level_from` will say what is wrong with it.
    return True


def level_from(lines: Sequence[str], *, encoded: bool = False) -> Level:
    """Makes a level from the rows. If they are past a limit, the level holds a `Refusal`."""
    try:
        rows = tidy_rows(_written_out(lines) if encoded else lines)
        if len(rows) > MAX_SIDE or max(map(len, rows), default=0) > MAX_SIDE:
            raise LimitError(TOO_LARGE)
    except LimitError as error:
        return Level((), refusal=Refusal(f"{error}.", tuple(map(printable, lines))))
    if not "".join(rows).isprintable():
        # Tabs are kept, so that the level's message can name them.
        rows = tuple("\t".join(map(printable, row.split("\t"))) for row in rows)
    return Level(_without_yasc_letters(rows))


def _without_yasc_letters(rows: tuple[str, ...]) -> tuple[str, ...]:
    """Translates YASC's `m`, `M` and `o`, if the board lacks the worker or goals that they mean.

    Other programs use the same letters differently, such as `o` for a box.
    """
    text = "".join(rows)
    if ("m" in text or "M" in text) and WORKERS.isdisjoint(text):
        rows = tuple(row.translate(_YASC_WORKER) for row in rows)
        text = "".join(rows)
    if "o" in text:
        goals_missing = sum(map(text.count, BOXES)) - sum(map(text.count, GOALS))
        if goals_missing == text.count("o") or (goals_missing > 0 and "." not in text):
            rows = tuple(row.replace("o", ".") for row in rows)
    return rows


def _is_encoded_row(line: str) -> bool:
    if "#" not in line:
        return _is_encoded_without_wall(line)
    # Among run-length rows, one with a count is such a row whatever letters it has.
    has_counts = "|" in line or _COUNT.search(line)
    return row_kind(line) is RowKind.ENCODED or bool(has_counts and _reads_as_rows(line))


def _written_out(lines: Sequence[str]) -> list[str]:
    rows: list[str] = []
    room = _MOST_CHARACTERS
    for line in lines:
        if _is_encoded_row(line):
            line = expand(line, room, TOO_LARGE)
            rows += line.removesuffix("|").split("|")
        else:
            rows.append(line)
        room -= len(line)
    return rows
