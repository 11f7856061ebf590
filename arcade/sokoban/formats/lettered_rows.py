"""Tells rows with letters that we do not know from prose that has `#` in it.

No line shows by itself which it is, so its neighbours decide.
"""

import re
from itertools import groupby

from arcade.sokoban.formats.rows import FLOOR, RowKind, level_from
from arcade.sokoban.limits import MAX_SIDE

_LETTERS = re.compile(r"[^\W\d_]+")
_YASC_ROW = re.compile(f"[#pPmMbBo.{re.escape(FLOOR)}]+")
_WITH_WALLS = (RowKind.WALLED, RowKind.ENCODED, RowKind.OPEN)
# A worker, a box and a goal, and perhaps each of the first two on a goal.
_MARKS_IN_A_LEGEND = range(3, 6)


def mark_lettered_rows(lines: list[str], kinds: list[RowKind | None], prose: set[int]) -> None:
    unsure = (
        number
        for number, line in enumerate(lines)
        if kinds[number] is None and line.count("#") > 1
        if number not in prose and line[0] != ";" and len(line) <= 2 * MAX_SIDE
    )
    for _, group in groupby(enumerate(unsure), lambda each: each[1] - each[0]):
        numbers = [number for _, number in group]
        first, end = numbers[0], numbers[-1] + 1
        around = (at for at in (first - 1, end) if 0 <= at < len(lines))
        neighbours = [lines[at] for at in around if kinds[at] in _WITH_WALLS]
        if neighbours and _are_rows(lines[first:end], neighbours):
            kinds[first:end] = [RowKind.LETTERED] * len(numbers)


def _are_rows(lines: list[str], neighbours: list[str]) -> bool:
    is_closed_off = all(set(row.strip(FLOOR)) == {"#"} for row in neighbours)
    if len(neighbours) == 1:
        return not is_closed_off and not any(map(could_be_title, lines))
    return not is_closed_off or not any(map(is_worded, lines))


def is_worded(line: str) -> bool:
    if _YASC_ROW.fullmatch(line):
        return False
    if "$" in line and ("@" in line or "+" in line):
        return False
    runs = [set(run) for run in _LETTERS.findall(line.lower())]
    return any(len(run) > 2 for run in runs) or len(set().union(*runs)) > 3


def could_be_title(line: str) -> bool:
    return is_worded(line) or any(map(str.isdigit, line))


def is_in_yasc_letters(lines: list[str]) -> bool:
    """They spell words too, so only a playable level counts."""
    return len(lines) > 2 and not level_from(lines).fault


def is_in_another_legend(lines: list[str]) -> bool:
    """Whether these rows, which have none of our pieces, are a board rather than a banner."""
    cores = [line.strip(FLOOR) for line in lines]
    if len(cores) < 3 or not all(core[:1] == core[-1:] == "#" for core in cores):
        return False
    marked = [core for core in cores if core.strip("#" + FLOOR)]
    marks = set("".join(marked).lower()).difference("#", FLOOR)
    mostly_words = 2 * sum(map(could_be_title, marked)) > len(marked)
    return len(marks) in _MARKS_IN_A_LEGEND and not mostly_words
