"""Replaces the editor's drawing with a pasted board, as one undo step."""

from arcade.errors import ArcadeError
from arcade.sokoban.editing.draft import Draft
from arcade.sokoban.formats import parse_sok


def paste_board(draft: Draft, text: str, undo_key: str) -> str:
    """Returns what to tell the player."""
    try:
        pasted = parse_sok(text)
    except ArcadeError as error:
        return f"The pasted text {error}."
    if not pasted.levels:
        return "The pasted text has no board in it."
    level, count = pasted.levels[0], len(pasted.levels)
    if level.refusal:
        return f"The pasted board {level.refusal.reason}"
    if count == 1:  # The parser may have taken the board's title for the collection's.
        level = level._replace(title=level.title or pasted.title)
    way_back = f" {undo_key} brings your drawing back." if draft.level.rows else ""
    draft.replace_with(level)
    return f"Pasted {'the board' if count == 1 else f'the first of {count} boards'}.{way_back}"
