"""Carries lines of play from one board over to another that is nearly the same."""

from collections.abc import Callable, Iterator, Sequence

from arcade.sokoban.rules import reverse
from arcade.sokoban.rules.board import Board, Position
from arcade.sokoban.rules.history import History
from arcade.sokoban.rules.level import WORKERS, Tile
from arcade.sokoban.rules.line import LineOfPlay, shared_length
from arcade.sokoban.rules.shapes import carry_over, shape_of


def replayable(board: Board, history: History, *, in_reverse: bool = False) -> History:
    """Cuts each line where it no longer replays with the same pushes.

    A mark or a restart that would be cut is dropped.
    """

    def cut(line: LineOfPlay) -> LineOfPlay:
        taken = _taken(board, line.moves, in_reverse=in_reverse)
        return line.part(0, shared_length(line.moves, taken))._replace(name=line.name)

    line = cut(history.line)
    marks, restarts = (
        tuple(each for each in group if cut(each) == each)
        for group in (history.marks, history.restarts)
    )
    others = tuple(other for other in dict.fromkeys(map(cut, history.others)) if other.moves)
    kept = History(line, 0, others, marks, restarts).go_to(history.at)
    if not in_reverse and board.solution(kept.played.moves):
        return kept.go_to(0)  # Opening a saved game must not win the level.
    return kept


def is_replayable(board: Board, history: History, *, in_reverse: bool = False) -> bool:
    every = {line.moves for line in (*history.lines, *history.marks, *history.restarts)}
    return all(_taken(board, moves, in_reverse=in_reverse) == moves for moves in every)


def likeness(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[float, Callable[[str], str]]:
    """Rates how alike two boards are, from 0 to 1, after turning or mirroring the old one to fit.

    It also returns a function that turns moves in the same way.
    """
    score, letters = max(
        ((_resemblance(rows, new), letters) for rows, letters in _turnings(old)),
        key=lambda each: each[0],
    )
    before, after = shape_of(old), shape_of(new)
    if score < 1 and before.key == after.key:
        return 1, lambda moves: carry_over(moves, before.orientation, after.orientation)
    table = str.maketrans("lurdLURD", letters + letters.upper())
    return score, lambda moves: moves.translate(table)


def with_moves_changed(history: History, change: Callable[[str], str]) -> History:
    def changed(line: LineOfPlay) -> LineOfPlay:
        return line._replace(moves=change(line.moves))

    groups = history.others, history.marks, history.restarts
    return History(changed(history.line), history.at, *(tuple(map(changed, g)) for g in groups))


def _turnings(rows: Sequence[str]) -> Iterator[tuple[list[str], str]]:
    """Yields the eight turned and mirrored forms of the rows, starting with the original.

    Each comes with the letters that left, up, right and down become in it.
    """
    width = max(map(len, rows))
    grid, letters = [row.ljust(width) for row in rows], "lurd"
    for _ in range(4):
        yield grid, letters
        yield [row[::-1] for row in grid], letters.translate(str.maketrans("lr", "rl"))
        grid = ["".join(column) for column in zip(*reversed(grid), strict=True)]
        letters = letters.translate(str.maketrans("lurd", "urdl"))


def _resemblance(old: Sequence[str], new: Sequence[str]) -> float:
    """Returns the share of walls, boxes and goals that have stayed where they were."""
    pairs = zip(_pieces(old), _pieces(new), strict=True)
    return max(len(before & after) / len(before | after) for before, after in pairs)


def _pieces(rows: Sequence[str]) -> list[set[tuple[int, int, str]]]:
    """Lists the pieces twice, placed from the corner and from the worker, since either may move."""
    found = [(y, x, tile) for y, row in enumerate(rows) for x, tile in enumerate(row)]
    top, left = next((y, x) for y, x, tile in found if tile in WORKERS)
    pieces = {each for each in found if each[2] != Tile.FLOOR}
    return [pieces, {(y - top, x - left, tile) for y, x, tile in pieces}]


def _taken(board: Board, moves: str, *, in_reverse: bool) -> str:
    if not in_reverse:
        return board.play(board.start, moves)[1]
    jump = moves[: reverse.jump_length(moves)]
    try:
        start: Position = reverse.position_after(board, jump)
    except ValueError:
        return ""
    return jump + reverse.pull(board, start, moves[len(jump) :])[1]
