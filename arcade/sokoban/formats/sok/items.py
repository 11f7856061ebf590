"""Splits a text file into boards, move blocks and the text between. This is the first pass."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, takewhile

from arcade.sokoban.formats.loose_moves import solves
from arcade.sokoban.formats.sok.lettered_rows import (
    could_be_title,
    is_all_wall,
    is_in_another_legend,
    is_in_yasc_letters,
    is_worded,
    mark_lettered_rows,
)
from arcade.sokoban.formats.sok.lines import commented
from arcade.sokoban.formats.sok.rows import WORKER, RowKind, level_from, row_kind
from arcade.sokoban.formats.tally import Tally
from arcade.sokoban.rules.level import Level, MoveBlock
from arcade.sokoban.rules.limits import MAX_SIDE
from arcade.text import printable

_MOVES = re.compile(r"[0-9()\s*\[\]]*+[lurdLURD][lurdLURD0-9()\s*\[\]]*+")
_MOVES_TAIL = re.compile(r"[0-9()\s]+")
_INLINE_MOVES = re.compile(r"(solution[^:]*):(.+)", re.IGNORECASE)
_LABELLED_MOVES = re.compile(rf"(?![;\s]*+(?i:title|name|author)\s*:)([^:]++):({_MOVES.pattern})")
_SHORTEST_WRAPPED_LINE = 40
_SOLUTION_HEADING = re.compile(r"[;\s]*+((?:best )?solution\b.{0,60}?):?", re.IGNORECASE)
_SYMBOL_PIECE = re.compile(r"[@+$*]")


class Item:
    """Holds a board or a move block, and the text after it. The file's header has neither."""

    def __init__(
        self, level: Level | None = None, moves: Iterable[str] = (), start: int = 0, end: int = 0
    ) -> None:
        self.level = level
        self.moves = list(moves)
        self.text: list[str] = []
        # These are the numbers of the visible lines where the board or moves start and end.
        self.start, self.end = start, end


def looks_like_moves(line: str) -> bool:
    return bool(_MOVES.fullmatch(line) or _inline_moves(line))


def _inline_moves(line: str) -> re.Match[str] | None:
    inline = _INLINE_MOVES.fullmatch(line)
    return inline if inline and _MOVES.fullmatch(inline[2]) else None


def _moves_from(lines: list[str], start: int) -> list[str]:
    return list(takewhile(_MOVES.fullmatch, (lines[at] for at in range(start, len(lines)))))


def _solving_moves(lines: list[str], number: int, board: Level) -> re.Match[str] | None:
    """Matches a line of the form `any label: moves`, but only if the moves solve the board."""
    found = _LABELLED_MOVES.fullmatch(lines[number])
    if not found:
        return None
    below = _moves_from(lines, number + 1)
    if below and len(found[0]) < _SHORTEST_WRAPPED_LINE:
        return None  # The line is the title of the moves below it.
    return found if solves("".join([found[2], *below]), board) else None


def _is_title_of_board(lines: list[str], number: int, board_start: int) -> bool:
    stands_alone = not lines[number - 1] and not any(
        lines[at] for at in range(number + 1, board_start)
    )
    return stands_alone and board_start < len(lines) and "solution" not in lines[number].lower()


def take_leading_solution(header: list[str], board: Level) -> list[MoveBlock]:
    """Removes and returns moves above the first board that are titled "Solution" or solve it."""
    prose = commented(header)
    for number, line in enumerate(header):
        if number in prose:
            continue
        inline = _inline_moves(line)
        if not inline and (any(header[number + 1 : number + 3]) or "solution" in line.lower()):
            # The test above leaves alone a line that is likely to be the board's title.
            inline = _solving_moves(header, number, board)
        if heading := inline or _SOLUTION_HEADING.fullmatch(line):
            below = _moves_from(header, number + 1)
            if moves := "".join("".join([inline[2] if inline else "", *below]).split()):
                del header[number : number + 1 + len(below)]
                return [MoveBlock(moves, printable(heading[1].strip("; \t")))]
        elif not number or not _MOVES.fullmatch(header[number - 1]):
            bare = _moves_from(header, number)
            if bare and solves("".join(bare), board):
                del header[number : number + len(bare)]
                moves = "".join("".join(bare).split())
                return [MoveBlock(moves, "Solution", _take_paragraph(header, number))]
    return []


def _take_paragraph(header: list[str], start: int) -> tuple[str, ...]:
    """Removes and returns the notes below a solution, unless they touch the board like a title."""
    end = header.index("", start) if "" in header[start:] else start
    notes = tuple(map(printable, header[start:end]))
    del header[start:end]
    return notes


def split_items(lines: list[str], tally: Tally | None = None) -> list[Item]:
    tally = tally or Tally()
    # Millions of one-line boards fit in a file, so they are counted before any is read.
    tally.levels.expect(sum("#|" in line and "@" in line for line in lines))
    prose = commented(lines)
    kinds = [
        row_kind(line) if line and number not in prose else None
        for number, line in enumerate(lines)
    ]
    mark_lettered_rows(lines, kinds, prose)
    items, level = [Item()], None
    for start, end, is_board in _runs(lines, kinds):
        if not is_board:
            for number in range(start, end):
                line = lines[number]
                inline = _inline_moves(line) if ":" in line else None
                if (
                    level
                    and not inline
                    and ":" in line
                    and not _is_title_of_board(lines, number, end)
                ):
                    inline = _solving_moves(lines, number, level)
                if block := _add_line(items, line, number, number in prose, inline):
                    tally.move_blocks.add()
                    items.append(block)
            continue
        level = level_from(lines[start:end], encoded=RowKind.ENCODED in kinds[start:end])
        items.append(Item(level, start=start, end=end))
        tally.add_level(level)
    return items


def _add_line(
    items: list[Item], line: str, number: int, is_prose: bool, inline: re.Match[str] | None
) -> Item | None:
    """Adds the line to the last item, or returns the new move block that the line starts."""
    last = items[-1]
    if is_prose or len(items) == 1:
        last.text.append(line)
    elif last.moves and not last.text and (_MOVES.fullmatch(line) or _MOVES_TAIL.fullmatch(line)):
        last.moves.append(line)
        last.end += 1
    elif _MOVES.fullmatch(line):
        return Item(moves=[line], start=number, end=number + 1)
    elif inline:
        last.text += ["", inline[1]]
        return Item(moves=[inline[2]], start=number, end=number + 1)
    else:
        last.text.append(line)
    return None


def _runs(lines: list[str], kinds: list[RowKind | None]) -> Iterator[tuple[int, int, bool]]:
    """Splits the lines into ranges, and says of each whether it is a board."""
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
    """Finds the boards in a run of row-like lines. A divider or a banner holds none."""
    for start, end in _one_worker_each(lines, kinds, first, last):
        while start < end and _is_margin(
            lines[start], kinds[start], lines[min(start + 1, end - 1)]
        ):
            start += 1
        while start < end and _is_margin(
            lines[end - 1], kinds[end - 1], lines[max(end - 2, start)]
        ):
            end -= 1
        if _is_board(lines[start:end], kinds[start:end]):
            yield start, end


def _one_worker_each(
    lines: list[str], kinds: list[RowKind | None], start: int, end: int
) -> Iterator[tuple[int, int]]:
    """Separates boards that have only a divider between them, or that take one line each."""
    if end - start <= 4 * MAX_SIDE or kinds[start] is RowKind.ENCODED:
        cut, has_worker = None, False
        for number in range(start, end):
            line = lines[number]
            is_title = kinds[number] is RowKind.LETTERED and could_be_title(line)
            if has_worker and (is_title or "|" in line or not line.strip("-_= ")):
                cut = number
            if not is_title and WORKER.search(line):
                if cut is not None:
                    yield start, cut
                    start = cut
                cut, has_worker = None, True
    yield start, end


def _is_margin(line: str, kind: RowKind | None, inner_line: str) -> bool:
    """Says whether a line at the top or bottom of a board is a divider or a title, not a row."""
    if kind is RowKind.WALL_LESS:
        return not _SYMBOL_PIECE.search(line) or len(set(line.strip())) == 1
    if kind is RowKind.LETTERED:
        return could_be_title(line)
    core = line.strip()
    worded = kind is RowKind.OPEN and any(map(str.isalnum, core))
    if not worded or core.count("#") <= 2:
        return worded
    return core[0] != core[-1] and (could_be_title(line) or is_all_wall(inner_line))


def _is_board(lines: list[str], kinds: list[RowKind | None]) -> bool:
    # A banner's words may well have an `@` among them.
    rows = zip(lines, kinds, strict=True)
    text = "".join(row for row, kind in rows if kind is not RowKind.LETTERED or not is_worded(row))
    if "#" not in text:
        has_box = "$" in text or "=" in text or ("*" in text and set(kinds) == {RowKind.LETTERED})
        return "@" in text and "." in text and has_box
    # A banner's `# 1994 #` reads as run-length form too.
    is_encoded = RowKind.ENCODED in kinds and (
        len(lines) == 1 or "|" in text or "b" in text.lower()
    )
    if _SYMBOL_PIECE.search(text) or is_encoded:
        return len(lines) > 1 or kinds[0] is RowKind.ENCODED or bool(WORKER.search(text))
    # Prose could have all these characters, so it is a level only if it is walled all round.
    hollow = len(lines) > 2 and bool(text.strip("# ") or " " in "".join(map(str.strip, lines)))
    lettered = "p" in text.lower() and "." in text
    too_large = len(lines) > MAX_SIDE
    if set(kinds) == {RowKind.WALLED}:
        return hollow or lettered or too_large
    return is_in_another_legend(lines) or is_in_yasc_letters(lines)
