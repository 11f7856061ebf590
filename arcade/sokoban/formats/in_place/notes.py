"""Lists the ways to write a level's notes, changing only the lines that differ."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import product

from arcade.sokoban.formats.in_place.changes import Ways
from arcade.sokoban.formats.in_place.layout import Layout, LevelLines
from arcade.sokoban.formats.in_place.splicing import Splice
from arcade.sokoban.formats.sok.items import looks_like_moves
from arcade.sokoban.formats.sok.lines import commented
from arcade.sokoban.formats.sok.reader import find_property, tidy_notes
from arcade.sokoban.formats.sok.rows import row_kind
from arcade.sokoban.formats.sok.titles import TITLE_LABELS, title_text
from arcade.sokoban.formats.sok.wrapping import is_wrapping
from arcade.sokoban.rules.level import Level
from arcade.text import printable

Notes = tuple[str, ...]

# A blank line or an empty title keeps a note from being taken for a title, above it or below.
_OPENINGS: list[Notes] = [(), ("",), (";",)]
_CLOSINGS: list[Notes] = [(), ("",), ("", ";")]


def typed_notes(lines: Sequence[str]) -> Notes:
    """Returns the notes as a file would give them back.

    A line that starts with `::` gets a comment mark, because the reader would hide it.
    """
    visible = (f"; {line}" if line.startswith("::") else line for line in lines)
    return tuple(tidy_notes(map(str.rstrip, visible)))


def spellings(notes: Notes) -> list[Notes]:
    """Returns the ways to write the notes, starting with the one that changes them least.

    The last has no blank lines, because some files would read a second paragraph as a title.
    """
    escaped = _escaped(notes)
    return list(dict.fromkeys([notes, escaped, tuple(line or ";" for line in escaped)]))


def _escaped(notes: Notes) -> Notes:
    """Puts `;` before each line that could be read as a row, moves, a mail quote or a fence."""
    prose = commented(list(notes))
    return tuple(
        f"; {line}"
        if number not in prose and (looks_like_moves(line) or row_kind(line) or is_wrapping(line))
        else line
        for number, line in enumerate(notes)
    )


def new_notes(layout: Layout, index: int, wanted: Level) -> Ways:
    level = layout.level(index)
    old = _as_read(layout.lines, level, wanted.title)
    # The first `Title:` or `Author:` is the level's own, so one in the notes must not be first.
    labels = [
        f"{name}: {value}".rstrip()
        for name, value, label, read_as in (
            ("Title", wanted.title, level.title_label, TITLE_LABELS),
            ("Author", wanted.author, level.author_label, ("author",)),
        )
        if label is None and find_property(list(wanted.notes), *read_as)
    ]
    places = level.title, level.title_label, level.author_label
    below_labels = max(level.board.stop, *((number or 0) + 1 for number in places))
    for opening, closing in product(_OPENINGS, _CLOSINGS):
        new = [*opening, *labels, *wanted.notes, *closing]
        yield list(_differences(old, new, below_labels))
    # Not all notes can stand above the board, so the last resort is to move them below it.
    cleared = [Splice(number, number + 1, []) for number in old]
    for closing in _CLOSINGS:
        yield [*cleared, Splice(below_labels, below_labels, [*labels, *wanted.notes, *closing])]


def _as_read(lines: list[str], level: LevelLines, title: str) -> dict[int, str]:
    """Returns the notes by line number, without the blank lines that the reader skips."""
    notes: dict[int, str] = {}
    if level.title is not None:
        heading = printable(title_text(lines[level.title]))
        if heading not in ("", title):  # A `Title:` line has made this one a note.
            notes[level.title] = heading
    last = ""
    for number in level.notes:
        if lines[number] or (last and number > level.board.start):
            notes[number] = last = printable(lines[number])
    if notes and not notes[max(notes)]:
        notes.popitem()
    return notes


def _differences(old: dict[int, str], new: list[str], first_place: int) -> Iterator[Splice]:
    numbers = list(old)
    changes = SequenceMatcher(None, list(old.values()), new, autojunk=False).get_opcodes()
    for kind, start, stop, first, last in changes:
        if kind == "insert":
            at = numbers[start - 1] + 1 if start else numbers[0] if numbers else first_place
            yield Splice(at, at, new[first:last])
        elif kind != "equal":
            # Lines are replaced one at a time, since a label or the board may be between them.
            for number in numbers[start:stop]:
                yield Splice(
                    number, number + 1, new[first:last] if number == numbers[start] else []
                )
