"""The commands that put the moves, the level or the position on the clipboard."""

from collections.abc import Callable, Iterable

from arcade.kit.app import App
from arcade.screen.bindings import Binding
from arcade.sokoban.formats.lurd import move_lines
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.rules.game import Game
from arcade.sokoban.rules.level import Level


def copying_bindings(
    app: App, level: Level, game: Game, say: Callable[[str], object], is_secret: Callable[[], bool]
) -> list[Binding]:
    def copy(what: str, lines: Iterable[str]) -> None:
        from arcade.kit.scenes import clipboard

        if what != "moves" and is_secret():
            say("The day's level can be copied once you have finished it.")
        elif text := "\n".join(line or "-" for line in lines):
            clipboard.copy(app, what, text)
        else:
            say("There are no moves to copy yet.")

    bind, keys = app.keymap.bind, SokobanKeys
    return [
        bind(
            keys.COPY_MOVES, lambda: copy("moves", move_lines(game.recording)), label="Copy moves"
        ),
        bind(keys.COPY_LEVEL, lambda: copy("level", _with_credits(level)), label="Copy level"),
        bind(
            keys.COPY_POSITION,
            lambda: copy("position", game.board.tiles(game.position)),
            label="Copy position",
        ),
    ]


def _with_credits(level: Level) -> list[str]:
    facts = {"Title": level.title, "Author": level.author}
    return [*level.rows, *(f"{name}: {value}" for name, value in facts.items() if value)]
