"""What the editor's tools share: the open draft, the cursor on it, and the message row."""

from collections.abc import Callable

from arcade.sokoban.editing.document import Document
from arcade.sokoban.editing.draft import Draft


class EditorState:
    def __init__(self, document: Document, refresh: Callable[[], object]) -> None:
        self._document = document
        self.refresh = refresh  # to be called after each change
        self.remark = ""  # shown in place of the verdict, until the next key
        self.row, self.column = (side // 2 for side in self.draft.size)

    @property
    def draft(self) -> Draft:
        return self._document.draft

    def go(self, row: int, column: int) -> None:
        """As near as the sheet allows, and never off a block that is being held."""
        block = self.draft.block
        top, left = (block.top, block.left) if block else (0, 0)
        height, width = (block.height, block.width) if block else self.draft.size
        self.row = max(top, min(row, top + height - 1))
        self.column = max(left, min(column, left + width - 1))
