"""The first pass over a text file: finds the boards and move blocks, and the text between."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from arcade.errors import LimitError
from arcade.sokoban.formats.rows import RowKind, level_from, row_kind
from arcade.sokoban.level import Level
from arcade.sokoban.limits import MAX_SIDE, MAX_TEXT, TOO_MUCH_TEXT

_MOVES = re.compile(r"[0-9()\s*\[\]]*+[lurdLURD][lurdLURD0-9()\s*\[\]]*+")
_MOVES_TAIL = re.compile(r"[0-9()\s]+")
_INLINE_MOVES = re.compile(r"(solution[^:]*):(.+)", re.IGNORECASE)
_COMMENT_MARK = re.compile(r"comment(?:(:)|[-_ ]?end:?)", re.IGNORECASE)
_WORKER = re.compile(r"[@+pP]")
_SYMBOL_PIECE = re.compile(r"[@+$*]")


class Item:
    """A board or a move block (or, with neither, the start of the file) and the text after it."""

    def __init__(
        self, level: Level | None = None, moves: Iterable[str] = (), start: int = 0, end: int = 0
    ) -> None:
        self.level = level
        self.moves = list(moves)
        self.text: list[str] = []
        # Among the visible lines: where the board or the moves start, and where the text does.
        self.start, self.end = start, end


def looks_like_moves(line: str) -> bool:
    return bool(_MOVES.fullmatch(line) or _inline_moves(line))


def _inline_moves(line: str) -> re.Match[str] | None:
    inline = _INLINE_MOVES.fullmatch(line)
    return inline if inline and _MOVES.fullmatch(inline[2]) else None


def commented(lines: list[str]) -> set[int]:
    """Which lines stand between `Comment:` and `Comment-End:`. Without an end, none do."""
    inside: set[int] = set()
    start = None
    for number, line in enumerate(lines):
        if line[:1] in "Cc" and (mark := _COMMENT_MARK.fullmatch(line)):
            if not mark[1] and start is not None:
                inside.update(range(start, number))
            start = number if mark[1] else None
    return inside


def split_items(lines: list[str]) -> list[Item]:
    prose = commented(lines)
    kinds = [
        row_kind(line) if line and number not in prose else None
        for number, line in enumerate(lines)
    ]
    items = [Item()]
    squares = 0
    for start, end, is_board in _runs(lines, kinds):
        if not is_board:
            for number in range(start, end):
                _add_line(items, lines[number], number, number in prose)
            continue
        level = level_from(lines[start:end], encoded=RowKind.ENCODED in kinds[start:end])
        items.append(Item(level, start=start, end=end))
        # Run-length boards could otherwise fill the memory from a small file.
        squares += MAX_SIDE * MAX_SIDE if level.refusal else sum(map(len, level.rows))
        if squares > MAX_TEXT:
            raise LimitError(TOO_MUCH_TEXT)
    return items


def _add_line(items: list[Item], line: str, number: int, is_prose: bool) -> None:
    last = items[-1]
    if is_prose or len(items) == 1:
        last.text.append(line)
    elif last.moves and not last.text and (_MOVES.fullmatch(line) or _MOVES_TAIL.fullmatch(line)):
        last.moves.append(line)
        last.end += 1
    elif _MOVES.fullmatch(line):
        items.append(Item(moves=[line], start=number, end=number + 1))
    elif inline := _inline_moves(line):
        last.text += ["", inline[1]]
        items.append(Item(moves=[inline[2]], start=number, end=number + 1))
    else:
        last.text.append(line)


def _runs(lines: list[str], kinds: list[RowKind | None]) -> Iterator[tuple[int, int, bool]]:
    """Covers the lines with ranges, each of them one board or not a board."""
    done = position = 0
    for is_row, group in groupby(kinds, key=bool):
        first, position = position, position + len(list(group))
        if not is_row:
            continue
        for start, end in _boards(lines, kinds, first, position):
            yield done, start, False
            yield start, end, True
            done = end
    yield done, len(lines), False


def _boards(
    lines: list[str], kinds: list[RowKind | None], first: int, last: int
) -> Iterator[tuple[int, int]]:
    """The boards in a run of row-like lines: usually one, but none in a rule or a banner."""
    for start, end in _one_worker_each(lines, kinds, first, last):
        while start < end and _is_margin(lines[start], kinds[start]):
            start += 1
        while start < end and _is_margin(lines[end - 1], kinds[end - 1]):
            end -= 1
        if _is_board(lines[start:end], kinds[start:end]):
            yield start, end


def _one_worker_each(
    lines: list[str], kinds: list[RowKind | None], start: int, end: int
) -> Iterator[tuple[int, int]]:
    """Parts boards that have only a rule between them, or that take one line each."""
    if end - start <= 4 * MAX_SIDE or kinds[start] is RowKind.ENCODED:
        cut, has_worker = None, False
        for number in range(start, end):
            line = lines[number]
            if has_worker and ("|" in line or not line.strip("-_= ")):
                cut = number
            if _WORKER.search(line):
                if cut is not None:
                    yield start, cut
                    start = cut
                cut, has_worker = None, True
    yield start, end


def _is_margin(line: str, kind: RowKind | None) -> bool:
    """Whether a line at the top or bottom of a board is a rule or a title rather than a row."""
    if kind is RowKind.WALL_LESS:
        return not _SYMBOL_PIECE.search(line) or len(set(line.strip())) == 1
    core = line.strip()
    worded = kind is RowKind.OPEN and any(map(str.isalnum, core))
    return worded and (core.count("#") <= 2 or core[0] != core[-1])


def _is_board(lines: list[str], kinds: list[RowKind | None]) -> bool:
    text = "".join(lines)
    if "#" not in text:
        return "@" in text and "." in text and ("$" in text or "=" in text)
    if _SYMBOL_PIECE.search(text) or RowKind.ENCODED in kinds:
        return len(lines) > 1 or kinds[0] is RowKind.ENCODED or bool(_WORKER.search(text))
    # No piece that prose could not have: a level only if it is walled all round.
    hollow = len(lines) > 2 and bool(text.strip("# ") or " " in "".join(map(str.strip, lines)))
    lettered = "p" in text.lower() and "." in text
    too_large = len(lines) > MAX_SIDE
    return set(kinds) == {RowKind.WALLED} and (hollow or lettered or too_large)
