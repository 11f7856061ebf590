"""Handles text that is pasted into a level, which may be LURD moves or another board."""

from collections.abc import Callable

from arcade.errors import ArcadeError
from arcade.kit.app import App
from arcade.kit.scenes.dialogs import Prompt
from arcade.screen.text_field import TextField
from arcade.sokoban.formats import parse_sok
from arcade.sokoban.formats.lurd import expand_moves, without_heading
from arcade.sokoban.formats.sok.wrapping import unwrapped
from arcade.sokoban.play.level_in_play import LevelInPlay
from arcade.sokoban.rules.board import describe_blocked
from arcade.sokoban.rules.level import Collection, Level, Refusal
from arcade.sokoban.rules.limits import MAX_MOVES
from arcade.sokoban.rules.line import Source


def paste(
    app: App, play: LevelInPlay, text: str, open_boards: Callable[[Collection], object]
) -> str:
    """Returns what to tell the player, if anything."""
    boards = _boards_in(text)
    if boards is None:
        _ask_for_moves(app, play, text)
    elif boards.levels[0].key != play.level.key:
        open_boards(boards)
    elif moves := next((block.moves for block in boards.levels[0].move_blocks), ""):
        _ask_for_moves(app, play, moves)
    else:
        return "You pasted the level that is already open."
    return ""


def _boards_in(pasted: str) -> Collection | None:
    """Returns any boards in the text. Text past a limit gives a broken level that says why."""
    try:
        collection = parse_sok(pasted)
    except ArcadeError as error:
        return Collection((Level((), refusal=Refusal(f"is in a paste that {error}.", ())),))
    return collection if collection.levels else None


def _ask_for_moves(app: App, play: LevelInPlay, pasted: str) -> None:
    board, position = play.game.board, play.game.position

    def accept(text: str) -> None:
        moves = expand_moves(without_heading(text))
        if not moves:
            raise ArcadeError("Type or paste moves such as rrUL or 3r2(ud).")
        end, taken = board.play(position, moves)
        whole = board.solution(moves)
        if whole and not (len(taken) == len(moves) and board.is_solved(end)):
            play.take_over(whole)
        elif len(taken) < len(moves):
            raise ArcadeError(f"{describe_blocked(moves, taken)}, so none were played.")
        else:
            play.move(moves, Source.BORROWED)

    bare = "\n".join(unwrapped([line.rstrip() for line in pasted.splitlines()])).strip()
    field = TextField(" ".join(without_heading(bare).split()), longest=4 * MAX_MOVES)
    app.manager.push(
        Prompt(app, "Paste moves", "Moves as LURD letters (left, up, right, down):", field, accept)
    )
