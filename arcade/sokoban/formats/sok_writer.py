"""Writes a collection as .sok text that reads back the same."""

from collections.abc import Iterable

from arcade.sokoban.formats.files import looks_like_xml
from arcade.sokoban.formats.rows import row_kind
from arcade.sokoban.formats.sok_items import looks_like_moves, split_items
from arcade.sokoban.formats.sok_lines import commented, visible_lines
from arcade.sokoban.formats.sok_titles import TitlePlace, filled, property_of, title_text
from arcade.sokoban.formats.wrapping import is_wrapping
from arcade.sokoban.level import Collection, Level

_MOVES_A_LINE = 70


def write_sok(collection: Collection) -> str:
    # Even an empty one is written above notes, which could otherwise be taken for it.
    properties = {"Collection": collection.title, "Author": collection.author}
    lines = [f"{name}: {value}" for name, value in properties.items() if value or collection.notes]
    lines += ["", *_inert(collection.notes)] if collection.notes else []
    for level in collection.levels:
        lines += level_lines(level, collection.author)
    return "".join(f"{line.rstrip()}\n" for line in lines).lstrip("\n")


def level_lines(
    level: Level, default_author: str, place: TitlePlace = TitlePlace.ABOVE
) -> list[str]:
    board = level.refusal.lines if level.refusal else board_lines(level.rows)
    lines = {
        TitlePlace.ABOVE: ["", title_line(level.title), "", *board],
        TitlePlace.LABELLED_ABOVE: ["", f"Title: {level.title}", *board],
        TitlePlace.BELOW: ["", *board, title_line(level.title)],
    }[place]
    # The first `Title:` or `Author:` below a board wins, so none in the notes may come first.
    in_notes = {found[0] for found in map(property_of, level.notes) if found}
    needs_label = "title" in in_notes or title_text(title_line(level.title)) != level.title
    if needs_label and place is not TitlePlace.LABELLED_ABOVE:
        lines.append(f"Title: {level.title}")
    if "author" in in_notes or level.author != default_author:
        lines.append(f"Author: {level.author}")
    lines += _inert(level.notes)
    for block in level.move_blocks:
        lines += ["", title_line(block.title), *move_lines(block.moves)]
        lines += ["", *_inert(block.notes)] if block.notes else []
    return lines


def board_lines(rows: Iterable[str]) -> list[str]:
    return [row or "-" for row in rows]


def move_lines(moves: str) -> list[str]:
    return [moves[start : start + _MOVES_A_LINE] for start in range(0, len(moves), _MOVES_A_LINE)]


def title_line(title: str) -> str:
    """Every item gets a title line, or the note above it would be taken for one."""
    mistakable = row_kind(title) or looks_like_moves(title) or title.startswith("::")
    mistakable = mistakable or is_wrapping(title)
    mistakable = mistakable or looks_like_xml(title)  # it may be the first line of the file
    if not title or property_of(title) or not filled([f"; {title}"]):
        return ";"
    return f"; {title}" if mistakable or title_text(title) != title else title


def _inert(notes: Iterable[str]) -> list[str]:
    """The notes, with a comment mark before any that would be read as a board or as moves."""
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
