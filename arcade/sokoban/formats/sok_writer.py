"""Writes a collection as .sok text that reads back the same."""

from collections.abc import Iterable

from arcade.sokoban.formats.files import looks_like_xml
from arcade.sokoban.formats.rows import row_kind
from arcade.sokoban.formats.sok_items import commented, looks_like_moves, split_items
from arcade.sokoban.formats.sok_lines import visible_lines
from arcade.sokoban.formats.sok_titles import filled, property_of, title_text
from arcade.sokoban.level import Collection, Level

_MOVES_A_LINE = 70


def write_sok(collection: Collection) -> str:
    # Even an empty one is written above notes, which could otherwise be taken for it.
    properties = {"Collection": collection.title, "Author": collection.author}
    lines = [f"{name}: {value}" for name, value in properties.items() if value or collection.notes]
    lines += ["", *_inert(collection.notes)] if collection.notes else []
    for level in collection.levels:
        lines += _level_lines(level, collection.author)
    return "".join(f"{line.rstrip()}\n" for line in lines).lstrip("\n")


def _level_lines(level: Level, default_author: str) -> list[str]:
    board = level.refusal.lines if level.refusal else [row or "-" for row in level.rows]
    lines = ["", _title_line(level.title), "", *board]
    # The first `Title:` or `Author:` below a board wins, so none in the notes may come first.
    in_notes = {found[0] for found in map(property_of, level.notes) if found}
    if "title" in in_notes or title_text(_title_line(level.title)) != level.title:
        lines.append(f"Title: {level.title}")
    if "author" in in_notes or level.author != default_author:
        lines.append(f"Author: {level.author}")
    lines += _inert(level.notes)
    for block in level.move_blocks:
        starts = range(0, len(block.moves), _MOVES_A_LINE)
        lines += ["", _title_line(block.title)]
        lines += [block.moves[start : start + _MOVES_A_LINE] for start in starts]
        lines += ["", *_inert(block.notes)] if block.notes else []
    return lines


def _title_line(title: str) -> str:
    """Every item gets a title line, or the note above it would be taken for one."""
    mistakable = row_kind(title) or looks_like_moves(title) or title.startswith("::")
    mistakable = mistakable or looks_like_xml(title)  # it may be the first line of the file
    if not title or property_of(title) or not filled([f"; {title}"]):
        return ";"
    return f"; {title}" if mistakable or title_text(title) != title else title


def _inert(notes: Iterable[str]) -> list[str]:
    """The notes, with a comment mark before any that would be read as a board or as moves."""
    lines = list(notes)
    prose = commented(lines)
    has_board = any(item.level for item in split_items(visible_lines("\n".join(lines))))
    touches_board = bool(lines and row_kind(lines[0]))
    return [
        f"; {line}"
        if number not in prose
        and (looks_like_moves(line) or ((has_board or touches_board) and row_kind(line)))
        else line
        for number, line in enumerate(lines)
    ]
