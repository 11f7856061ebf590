"""What is pasted into a level: moves in LURD form, or another board."""

from collections.abc import Callable

from arcade.errors import ArcadeError
from arcade.kit.app import App
from arcade.kit.dialogs import Prompt
from arcade.screen.text_field import TextField
from arcade.sokoban.board import Board, Position, describe_blocked
from arcade.sokoban.formats import parse_sok
from arcade.sokoban.formats.wrapping import unwrapped
from arcade.sokoban.level import Collection, Level, Refusal
from arcade.sokoban.limits import MAX_MOVES
from arcade.sokoban.lurd import expand_moves, without_heading


def boards_in(pasted: str) -> Collection | None:
    """Text that is past a limit gives one broken level, whose screen says why."""
    try:
        collection = parse_sok(pasted)
    except ArcadeError as error:
        return Collection((Level((), refusal=Refusal(f"is in a paste that {error}.", ())),))
    return collection if collection.levels else None


def ask_for_moves(
    app: App,
    board: Board,
    position: Position,
    pasted: str,
    play_on: Callable[[str], object],
    play_from_the_start: Callable[[str], object],
) -> None:
    def accept(text: str) -> None:
        moves = expand_moves(without_heading(text))
        if not moves:
            raise ArcadeError("Type or paste moves such as rrUL or 3r2(ud).")
        end, taken = board.play(position, moves)
        whole = board.solution(moves)
        if whole and not (len(taken) == len(moves) and board.is_solved(end)):
            play_from_the_start(whole)
        elif len(taken) < len(moves):
            raise ArcadeError(f"{describe_blocked(moves, taken)}, so none were played.")
        else:
            play_on(moves)

    bare = "\n".join(unwrapped([line.rstrip() for line in pasted.splitlines()])).strip()
    field = TextField(" ".join(without_heading(bare).split()), longest=4 * MAX_MOVES)
    app.manager.push(Prompt(app, "Paste moves", "Moves in LURD form:", field, accept))
