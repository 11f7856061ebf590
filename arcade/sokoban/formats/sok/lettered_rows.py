"""Tells a board's rows that have unknown letters from prose that has `#` in it.

One line alone cannot show which it is, so its neighbours decide.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from arcade.sokoban.formats.sok.rows import FLOOR, RowKind, level_from
from arcade.sokoban.rules.limits import MAX_SIDE

_LETTERS = re.compile(r"[^\W\d_]+")
_YASC_ROW = re.compile(f"[#pPmMbBo.{re.escape(FLOOR)}]+")
_WITH_WALLS = (RowKind.WALLED, RowKind.ENCODED, RowKind.OPEN)
# A board needs marks for a worker, a box and a goal, and may have two more for those on goals.
_MARKS_IN_A_LEGEND = range(3, 6)


def mark_lettered_rows(lines: list[str], kinds: list[RowKind | None], prose: set[int]) -> None:
    unsure = (
        number
        for number, line in enumerate(lines)
        if kinds[number] is None and line
        if line.count("#") > 1 or _fills_a_gap(lines, kinds, number)
        if number not in prose and line[0] != ";" and len(line) <= 2 * MAX_SIDE
    )
    for _, group in groupby(enumerate(unsure), lambda each: each[1] - each[0]):
        numbers = [number for _, number in group]
        first, end = numbers[0], numbers[-1] + 1
        around = (at for at in (first - 1, end) if 0 <= at < len(lines))
        neighbours = [lines[at] for at in around if kinds[at] in _WITH_WALLS]
        if neighbours and _are_rows(lines[first:end], neighbours):
            kinds[first:end] = [RowKind.LETTERED] * len(numbers)
    for first, end in _boards_with_other_walls(lines):
        if first not in prose:
            kinds[first:end] = [RowKind.LETTERED] * (end - first)


def _fills_a_gap(lines: list[str], kinds: list[RowKind | None], number: int) -> bool:
    """Says whether a line with letters and at most one wall completes the board next to it."""
    if not any(kinds[max(number - 1, 0) : number + 2]):  # This rules out most prose quickly.
        return False
    line = lines[number]
    around = (at for at in (number - 1, number + 1) if 0 <= at < len(lines))
    rows = [lines[at] for at in around if kinds[at] in _WITH_WALLS]
    if len(rows) < (1 if "#" in line else 2) or len(line) < min(map(len, rows)):
        return False
    has_letters = bool(_LETTERS.search(line))
    return has_letters and not could_be_title(line) and not all(map(is_all_wall, rows))


def _boards_with_other_walls(lines: list[str]) -> Iterator[tuple[int, int]]:
    """Finds boards that have the usual pieces but another character for walls, such as `X`."""
    end = 0
    for number, line in enumerate(lines):
        if "@" not in line or "#" in line or number < end or not (wall := _edge(line)):
            continue
        first, end = number, number + 1
        while first and _edge(lines[first - 1]) == wall:
            first -= 1
        while end < len(lines) and _edge(lines[end]) == wall:
            end += 1
        rows = lines[first:end]
        text = "".join(rows)
        has_pieces = "." in text and ("$" in text or "*" in text)
        is_closed = not (rows[0] + rows[-1]).strip(wall + FLOOR)
        if has_pieces and is_closed and "#" not in text and not any(map(could_be_title, rows)):
            yield first, end


def _edge(line: str) -> str:
    """Returns the unknown character that the line both starts and ends with, if there is one."""
    core = line.strip(FLOOR)
    return core[0] if core and core[0] == core[-1] and core[0] not in "#@+$*.=;" else ""


def is_all_wall(row: str) -> bool:
    return set(row.strip(FLOOR)) == {"#"}


def _are_rows(lines: list[str], neighbours: list[str]) -> bool:
    is_closed_off = all(map(is_all_wall, neighbours))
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
    """Says whether the lines are a playable level in YASC's letters, which also spell words."""
    return len(lines) > 2 and not level_from(lines).fault


def is_in_another_legend(lines: list[str]) -> bool:
    """Says whether rows that have none of the usual pieces are a board, and not a banner."""
    cores = [line.strip(FLOOR) for line in lines]
    if len(cores) < 3 or not all(core[:1] == core[-1:] == "#" for core in cores):
        return False
    marked = [core for core in cores if core.strip("#" + FLOOR)]
    marks = set("".join(marked).lower()).difference("#", FLOOR)
    mostly_words = 2 * sum(map(could_be_title, marked)) > len(marked)
    return len(marks) in _MARKS_IN_A_LEGEND and not mostly_words
