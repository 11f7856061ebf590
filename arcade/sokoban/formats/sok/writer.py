"""Writes a collection as .sok text that reads back the same."""

from collections.abc import Iterable, Sequence

from arcade.sokoban.formats.decoding import looks_like_xml
from arcade.sokoban.formats.lurd import move_lines
from arcade.sokoban.formats.sok.items import looks_like_moves, split_items
from arcade.sokoban.formats.sok.lines import commented, visible_lines
from arcade.sokoban.formats.sok.rows import row_kind
from arcade.sokoban.formats.sok.titles import (
    NO_TITLE,
    TITLE_LABELS,
    TitlePlace,
    filled,
    property_of,
    title_text,
)
from arcade.sokoban.formats.sok.wrapping import is_wrapping
from arcade.sokoban.rules.level import Collection, Level

_EMPTY_TITLE = ";"


def write_sok(collection: Collection) -> str:
    # If there are notes, an empty title or author is written too, or a note could be read as it.
    properties = {"Collection": collection.title, "Author": collection.author}
    lines = [f"{name}: {value}" for name, value in properties.items() if value or collection.notes]
    lines += ["", *_escaped(collection.notes)] if collection.notes else []
    # A note on the last level, with no title above the first, would read as a title below a board.
    needs_heading = bool(collection.notes or any(each.notes for each in collection.levels[-1:]))
    for level in collection.levels:
        title = title_line(level.title)
        heading = [title]
        if title == _EMPTY_TITLE:
            heading = NO_TITLE if needs_heading else []
        # Each level names its author, or JSoko would give it the last one in the header.
        names_author = bool(
            level.author or collection.author or _has_property(collection.notes, "author")
        )
        lines += ["", *heading, ""] if heading else [""]
        lines += [*_board(level), *_below_board(level, names_author=names_author)]
        needs_heading = bool((level.move_blocks[-1] if level.move_blocks else level).notes)
    return "".join(f"{line.rstrip()}\n" for line in lines).lstrip("\n")


def level_lines(
    level: Level, default_author: str, place: TitlePlace = TitlePlace.ABOVE
) -> list[str]:
    """Returns the lines that add a level to a file whose titles stand in that place."""
    board = _board(level)
    lines = {
        TitlePlace.ABOVE: ["", title_line(level.title), "", *board],
        TitlePlace.LABELLED_ABOVE: ["", f"Title: {level.title}", *board],
        TitlePlace.BELOW: ["", *board, title_line(level.title)],
    }[place]
    is_labelled = place is TitlePlace.LABELLED_ABOVE
    names_author = level.author != default_author
    return lines + _below_board(level, names_author=names_author, is_labelled=is_labelled)


def _board(level: Level) -> Sequence[str]:
    return level.refusal.lines if level.refusal else board_lines(level.rows)


def _has_property(notes: Iterable[str], *names: str) -> bool:
    return any(found and found[0] in names for found in map(property_of, notes))


def _below_board(level: Level, *, names_author: bool, is_labelled: bool = False) -> list[str]:
    lines = []
    # The first `Title:` or `Author:` below a board wins, so none in the notes may come first.
    is_misread = title_text(title_line(level.title)) != level.title
    if (is_misread or _has_property(level.notes, *TITLE_LABELS)) and not is_labelled:
        lines.append(f"Title: {level.title}")
    if names_author or _has_property(level.notes, "author"):
        lines.append(f"Author: {level.author}")
    lines += _escaped(level.notes)
    for block in level.move_blocks:
        lines += ["", title_line(block.title), *move_lines(block.moves)]
        lines += ["", *_escaped(block.notes)] if block.notes else []
    return lines


def board_lines(rows: Iterable[str]) -> list[str]:
    return [row or "-" for row in rows]


def title_line(title: str) -> str:
    """Writes a title so that it is read as one.

    An empty title becomes `;`, because the note above a blank line would be read as the title.
    """
    mistakable = row_kind(title) or looks_like_moves(title) or title.startswith("::")
    mistakable = mistakable or is_wrapping(title)
    mistakable = mistakable or looks_like_xml(title)  # It may be the file's first line.
    if not title or property_of(title) or not filled([f"; {title}"]):
        return _EMPTY_TITLE
    return f"; {title}" if mistakable or title_text(title) != title else title


def _escaped(notes: Iterable[str]) -> list[str]:
    """Puts a comment mark before each note that would be read as a board or as moves."""
    lines = list(notes)
    prose = commented(lines)
    has_board = any(item.level for item in split_items(visible_lines("\n".join(lines))))
    touches_board = bool(lines and (row_kind(lines[0]) or "#" in lines[0]))
    return [
        f"; {line}"
        if number not in prose
        and (
            looks_like_moves(line)
            or is_wrapping(line)
            or ((has_board or touches_board) and row_kind(line))
        )
        else line
        for number, line in enumerate(lines)
    ]
