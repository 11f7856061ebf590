"""Lists the ways to write each change, starting with the closest to the file's own style.

What a line means depends on the lines around it, so no one way is sure to read back correctly.
"""

from collections.abc import Iterator
from difflib import SequenceMatcher

from arcade.sokoban.formats.in_place.layout import Layout
from arcade.sokoban.formats.in_place.splicing import Splice
from arcade.sokoban.formats.lurd import move_lines
from arcade.sokoban.formats.sok.reader import find_property
from arcade.sokoban.formats.sok.rows import RowKind, row_kind
from arcade.sokoban.formats.sok.titles import COLLECTION_LABELS, TitlePlace, property_of, title_text
from arcade.sokoban.formats.sok.writer import board_lines, level_lines, title_line
from arcade.sokoban.rules.level import Level, MoveBlock, tidy_rows

Ways = Iterator[list[Splice]]


def new_rows(layout: Layout, index: int, rows: tuple[str, ...]) -> Ways:
    board = layout.level(index).board
    written = layout.lines[board.start : board.stop]
    if RowKind.ENCODED not in map(row_kind, written):
        lines = _in_the_style_of(written, rows)
        changes = SequenceMatcher(None, tidy_rows(written), rows, autojunk=False).get_opcodes()
        yield [
            Splice(board.start + start, board.start + stop, lines[first:last])
            for kind, start, stop, first, last in changes
            if kind != "equal"
        ]
    yield [Splice(board.start, board.stop, board_lines(rows))]
    yield [Splice(board.start, board.stop, ["", *board_lines(rows), ""])]


def new_title(layout: Layout, index: int, title: str) -> Ways:
    level, lines = layout.level(index), layout.lines
    label = f"Title: {title}"
    if level.title_label is not None:
        relabelled = _with_value(lines, level.title_label, title)
        old = _value(lines[level.title_label])
        if level.title is not None and title_text(lines[level.title]) == old:
            for line in _title_lines(lines[level.title], title):
                yield [relabelled, _replacing(level.title, line)]
        yield [relabelled]
        return
    if level.title is not None:
        for line in _title_lines(lines[level.title], title):
            yield [_replacing(level.title, line)]
    elif layout.title_place is TitlePlace.BELOW:
        yield [_inserting(level.board.stop, [title_line(title)])]
    else:
        top = level.whole.start
        gap = [""] if top and lines[top - 1] else []
        yield [_inserting(top, [*gap, title_line(title), ""])]
    yield from _new_label(layout, index, label)


def new_author(layout: Layout, index: int, author: str) -> Ways:
    label = layout.level(index).author_label
    if label is None:
        yield from _new_label(layout, index, f"Author: {author}")
    else:
        yield [_with_value(layout.lines, label, author)]


def new_collection_title(layout: Layout, title: str) -> Ways:
    header, label = layout.header(), f"Collection: {title}".rstrip()
    if found := find_property(header, *COLLECTION_LABELS):
        yield [_with_value(header, found[0], title)]
        return
    if header:  # Its first line may be the title, without a label.
        yield [_replacing(0, label)]
    yield from _new_header_label(layout, label)


def new_collection_author(layout: Layout, author: str) -> Ways:
    header = layout.header()
    if found := find_property(header, "author"):
        yield [_with_value(header, found[0], author)]
    else:
        yield from _new_header_label(layout, f"Author: {author}".rstrip())


def title_lines_for(layout: Layout, indices: range) -> list[Splice]:
    """Gives untitled levels an empty title, so that a new neighbour's note is not read as one."""
    levels = ((index, layout.level(index)) for index in indices)
    untitled = (at for at, level in levels if level.title is None and level.title_label is None)
    return [splice for index in untitled for splice in next(new_title(layout, index, ""))]


def new_moves(layout: Layout, index: int, block: MoveBlock) -> Ways:
    end = layout.written(index).stop
    heading = [title_line(block.title)] if block.title else []
    gap = [""] if any(layout.lines[end : end + 1]) else []
    yield [_inserting(end, ["", *heading, *move_lines(block.moves), *gap])]
    # A title below its board is read as a title only if no second paragraph follows it.
    yield [_inserting(end, [*heading, "", *move_lines(block.moves), *gap])]


def changed_moves(layout: Layout, index: int, number: int, old: MoveBlock, new: MoveBlock) -> Ways:
    _, moves, title = layout.blocks(index)[number]
    lines = move_lines(new.moves)
    heading = [title_line(new.title)] if new.title else []
    if title is None or title in moves:
        yield [Splice(moves.start, moves.stop, [*heading, *lines])]
        yield [Splice(moves.start, moves.stop, ["", *heading, *lines])]
    else:
        retitled = [Splice(title, title + 1, heading)] if new.title != old.title else []
        rewritten = [Splice(moves.start, moves.stop, lines)] if new.moves != old.moves else []
        yield retitled + rewritten


def no_moves(layout: Layout, index: int, number: int) -> Ways:
    whole = layout.blocks(index)[number].whole
    stop = next(at for at in reversed(whole) if layout.lines[at]) + 1
    if whole.start and not layout.lines[whole.start - 1]:
        yield [Splice(whole.start - 1, stop, [])]
    yield [Splice(whole.start, stop, [])]


def new_level(layout: Layout, level: Level, default_author: str) -> Ways:
    for place in dict.fromkeys([layout.title_place, *TitlePlace]):
        lines = [line.rstrip() for line in level_lines(level, default_author, place)]
        yield [_inserting(len(layout.lines), lines)]


def _in_the_style_of(written: list[str], rows: tuple[str, ...]) -> list[str]:
    """Returns the rows with the indent and the floor character that the old ones had."""
    filled = [line for line in written if line.strip("-_")]
    indent = min((line[: len(line) - len(line.lstrip(" \t-_"))] for line in filled), key=len)
    floor = next((mark for mark in "-_" if mark in "".join(filled)), " ")
    return [indent + row.replace(" ", floor) for row in board_lines(rows)]


def _title_lines(old_line: str, title: str) -> list[str]:
    """Returns the title with the old line's comment mark or quotes, and then in the usual form."""
    before, _, after = old_line.rpartition(title_text(old_line) or old_line)
    styled = [before + title + after] if title else []
    return list(dict.fromkeys([*styled, title_line(title)]))


def _new_label(layout: Layout, index: int, label: str) -> Ways:
    level = layout.level(index)
    # A title below its board must stay the first line there.
    at = max(level.board.stop, (level.title or 0) + 1)
    yield [_inserting(at, [label])]
    yield [_inserting(at, [label, ""])]


def _new_header_label(layout: Layout, label: str) -> Ways:
    header = layout.header()
    if title := find_property(header, *COLLECTION_LABELS):
        yield [_inserting(title[0] + 1, [label])]
    if header and property_of(header[0]):
        yield [_inserting(0, [label])]
    yield [_inserting(0, [label, ""])]
    # A title with no label must stay the first line.
    yield [_inserting(len(header), [label, ""])]
    yield [_inserting(len(header), ["", label, ""])]


def _value(label: str) -> str:
    found = property_of(label)
    return found[1] if found else ""


def _with_value(lines: list[str], number: int, value: str) -> Splice:
    old = _value(lines[number])
    name = lines[number].removesuffix(old) if old else f"{lines[number]} "
    return _replacing(number, (name + value).rstrip())


def _replacing(number: int, line: str) -> Splice:
    return Splice(number, number + 1, [line])


def _inserting(at: int, lines: list[str]) -> Splice:
    return Splice(at, at, lines)
