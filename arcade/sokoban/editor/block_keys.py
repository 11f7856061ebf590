"""The commands for a block. They are in the footer only while one is selected."""

from collections.abc import Callable
from functools import partial

from arcade.kit.keys import Command, Keymap
from arcade.screen.bindings import Binding
from arcade.sokoban.block import Block
from arcade.sokoban.editor.desk import Desk
from arcade.sokoban.editor.selector import Selector
from arcade.sokoban.keys import SokobanKeys as Keys


def block_bindings(
    keymap: Keymap, selector: Selector, desk: Desk, key: Callable[[Command], str]
) -> list[Binding]:
    bind, is_active = keymap.bind, selector.is_active

    def say_copied() -> None:
        desk.remark = f"Copied. {key(Keys.PASTE_BLOCK)} pastes it, here or in another level."

    def copy() -> None:
        if selector.copy():
            say_copied()

    def cut() -> None:
        selector.cut()
        say_copied()

    def paste() -> None:
        if selector.copied:
            selector.paste()
        else:
            desk.remark = f"Nothing is copied yet. {key(Keys.SELECT_BLOCK)} selects a block."

    def also_for_the_level(
        command: Command, action: Callable[[], object], help: str, footer: str
    ) -> list[Binding]:
        return [bind(command, action, "", footer, is_active, help), bind(command, action, help)]

    rotate, mirror, flip = (
        partial(selector.reshape, change)
        for change in (Block.rotated, Block.mirrored, Block.flipped)
    )
    return [
        bind(Keys.DRAW, selector.pick_up, "", "lift", selector.is_marking, "Lift the block"),
        bind(Keys.DRAW, selector.end, "", "drop", selector.is_holding, "Drop the block"),
        bind(Keys.FLOOR, selector.erase, "", "", is_active, "Erase the block"),
        bind(Keys.CANCEL, selector.end, "", "", is_active, "Deselect"),
        bind(Keys.SELECT_BLOCK, selector.end, "", "", is_active, "Deselect"),
        bind(Keys.SELECT_BLOCK, selector.begin, "Select a block"),
        bind(Keys.SELECT_ALL, selector.select_all, "Select all"),
        *also_for_the_level(Keys.COPY_BLOCK, copy, "Copy block or level", "copy"),
        bind(Keys.CUT_BLOCK, cut, "Cut the block", "cut", is_active),
        bind(Keys.PASTE_BLOCK, paste, "Paste the block"),
        *also_for_the_level(Keys.ROTATE_BLOCK, rotate, "Rotate block or level", "rotate"),
        *also_for_the_level(Keys.MIRROR_BLOCK, mirror, "Mirror block or level", "mirror"),
        bind(Keys.FLIP_BLOCK, flip, "Flip block or level upside down"),
    ]
