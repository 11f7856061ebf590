"""Binds the commands for a block. They are in the footer only while a block is selected."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from arcade.kit.app import App
from arcade.kit.keys import Command
from arcade.kit.scenes import clipboard
from arcade.screen.bindings import Binding
from arcade.screen.copying import Copying
from arcade.sokoban.editing.block import Block
from arcade.sokoban.keys import SokobanKeys as Keys
from arcade.sokoban.screens.editor.selector import Selector
from arcade.sokoban.screens.editor.state import EditorState

_FOOTER_WORDS = {
    Keys.COPY_BLOCK.name: "copy",
    Keys.CUT_BLOCK.name: "cut",
    Keys.ROTATE_BLOCK.name: "rotate",
    Keys.MIRROR_BLOCK.name: "mirror",
}
_CLIPBOARD_NEWS = {
    Copying.UNDER_WAY: "",
    Copying.DONE: " It is on the clipboard.",
    Copying.ASKED_THE_TERMINAL: " Sent to the terminal too.",
    Copying.FAILED: " Could not copy to the clipboard.",
}


class BlockKeys:
    def __init__(
        self, app: App, selector: Selector, state: EditorState, key: Callable[[Command], str]
    ) -> None:
        self._app = app
        self._bind = app.keymap.bind
        self._selector = selector
        self._state = state
        self._key = key

    def while_selected(self) -> list[Binding]:
        """List these before the brushes, so that they override them while a block is selected."""
        bind, selector, is_active = self._bind, self._selector, self._selector.is_active
        return [
            bind(
                Keys.DRAW,
                selector.pick_up,
                help="",
                footer="lift",
                when=selector.is_marking,
                label="Lift the block",
            ),
            bind(
                Keys.DRAW,
                selector.end,
                help="",
                footer="drop",
                when=selector.is_holding,
                label="Drop the block",
            ),
            bind(Keys.FLOOR, selector.erase, when=is_active, label="Erase the block"),
            bind(Keys.CANCEL, selector.end, when=is_active, label="Deselect"),
            bind(Keys.SELECT_BLOCK, selector.end, help="", when=is_active, label="Deselect"),
            *(
                replace(each, help="", label=each.help, footer=word, when=is_active)
                for each in self.always()
                if (word := _FOOTER_WORDS.get(each.names[0]))
            ),
        ]

    def always(self) -> list[Binding]:
        bind, selector = self._bind, self._selector
        return [
            bind(Keys.SELECT_BLOCK, selector.begin),
            bind(Keys.SELECT_ALL, selector.select_all),
            bind(Keys.COPY_BLOCK, self._copy),
            bind(Keys.CUT_BLOCK, self._cut, when=selector.is_active),
            bind(Keys.PASTE_BLOCK, self._paste),
            *(
                bind(command, partial(selector.reshape, change), help=help)
                for command, change, help in (
                    (Keys.ROTATE_BLOCK, Block.rotated, "Rotate block or level"),
                    (Keys.MIRROR_BLOCK, Block.mirrored, "Mirror block or level"),
                    (Keys.FLIP_BLOCK, Block.flipped, "Flip block or level upside down"),
                )
            ),
        ]

    def _copy(self) -> None:
        if self._selector.copy():
            self._share_copied()

    def _cut(self) -> None:
        self._selector.cut()
        self._share_copied()

    def _paste(self) -> None:
        if self._selector.copied:
            self._selector.paste()
        else:
            key = self._key(Keys.SELECT_BLOCK)
            self._state.remark = f"Nothing is copied yet. {key} selects a block."

    def _share_copied(self) -> None:
        key = self._key(Keys.PASTE_BLOCK)
        self._state.remark = said = f"Copied. {key} pastes it, here or in another level."

        def report(copying: Copying) -> None:
            if self._state.remark == said:
                self._state.remark += _CLIPBOARD_NEWS[copying]

        assert self._selector.copied
        # An empty line would end the board.
        rows = (row.rstrip() or "-" for row in self._selector.copied.rows)
        clipboard.send(self._app, "\n".join(rows), report)
