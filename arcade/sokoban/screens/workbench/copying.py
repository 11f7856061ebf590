"""Binds the commands that copy a level, a position or moves, forwards or in reverse."""

from collections.abc import Callable, Iterable

from arcade.kit.app import App
from arcade.kit.scenes import clipboard
from arcade.screen.bindings import Binding
from arcade.sokoban.formats.lurd import move_lines
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.library.credit.table import fewest_moves
from arcade.sokoban.play.level_in_play import LevelInPlay
from arcade.sokoban.rules import reverse


def copy_moves(app: App, what: str, moves: str) -> None:
    clipboard.copy(app, what, "\n".join(move_lines(moves)))


def copying_bindings(
    app: App, play: LevelInPlay, say: Callable[[str], object], *, in_reverse: bool
) -> list[Binding]:
    game, level = play.game, play.level

    def played() -> str:
        return play.history(in_reverse=in_reverse).played.moves

    def moves() -> None:
        is_under_way = played() and not game.won
        as_played = is_under_way or in_reverse or play.levels.trial or play.is_secret
        if own := [] if as_played else play.own_solutions():
            copy_moves(app, "your best solution", fewest_moves(own).moves)
        elif played():
            copy_moves(app, "moves", played())
        else:
            say("There are no moves to copy yet.")

    def whole_level() -> None:
        facts = {"Title": level.title, "Author": level.author}
        credit = (f"{name}: {value}" for name, value in facts.items() if value)
        board("level", [*level.rows, *credit])

    def position() -> None:
        if not in_reverse:
            board("position", game.board.tiles(game.position))
        elif played():
            board("position", game.board.tiles(reverse.position_after(game.board, played())))
        else:
            say("Place the worker first.")

    def board(what: str, lines: Iterable[str]) -> None:
        if play.is_secret:
            say("The day's level can be copied once you have finished it.")
        else:
            clipboard.copy(app, what, "\n".join(line or "-" for line in lines))

    bind, keys = app.keymap.bind, SokobanKeys
    return [
        bind(keys.COPY_MOVES, moves),
        bind(keys.COPY_LEVEL, whole_level),
        bind(keys.COPY_POSITION, position),
    ]
