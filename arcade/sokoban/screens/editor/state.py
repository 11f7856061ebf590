"""Holds what the editor's tools share: the open draft, the cursor and the message."""

from collections.abc import Callable

from arcade.sokoban.editing.document import Document
from arcade.sokoban.editing.draft import Draft


class EditorState:
    def __init__(self, document: Document, refresh: Callable[[], object]) -> None:
        self._document = document
        self.refresh = refresh  # A tool calls this after each change.
        self.remark = ""  # This is shown in place of the verdict until the next key.
        self.row, self.column = (side // 2 for side in self.draft.size)

    @property
    def draft(self) -> Draft:
        return self._document.draft

    def go(self, row: int, column: int) -> None:
        """Moves the cursor, but keeps it on the sheet and inside any block that is held."""
        block = self.draft.block
        top, left = (block.top, block.left) if block else (0, 0)
        height, width = (block.height, block.width) if block else self.draft.size
        self.row = max(top, min(row, top + height - 1))
        self.column = max(left, min(column, left + width - 1))
