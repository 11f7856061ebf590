"""Finds what is wrong with a level and the moves that its file holds, for `verify` and `import`."""

from collections.abc import Iterator
from typing import NamedTuple

from arcade.errors import ArcadeError
from arcade.sokoban.formats.lurd import Allowance, as_solution, expand_moves, is_in_reverse
from arcade.sokoban.formats.saved_games import is_saved_game, is_snapshot
from arcade.sokoban.formats.sok.mistyped import mistyped_solutions
from arcade.sokoban.rules.board import Board, describe_blocked
from arcade.sokoban.rules.level import Level, MoveBlock
from arcade.sokoban.rules.reverse import position_after


class Check(NamedTuple):
    solutions: int  # those that work
    problems: list[str]  # each of them fails the level
    warnings: list[str]  # about its saved games, which fail nothing
    limit: str = ""  # the complaint, if a limit left some of its moves unchecked


def check_level(level: Level, number: int, allowance: Allowance) -> Check:
    if problem := level.problem(number):
        return Check(0, [problem], [])
    problems = list(_mistyped(level, number))
    if not level.move_blocks:
        return Check(0, problems, [])
    if allowance.is_spent:
        return Check(0, problems, [], allowance.complaint)
    board, solutions = Board(level.rows), 0
    warnings: list[str] = []
    unreadable: list[ArcadeError] = []
    for block, moves in allowance.blocks_of(level, unreadable):
        is_a_game = is_saved_game(block) or is_snapshot(block)
        if as_solution(board, moves):
            if not is_saved_game(block):
                solutions += 1
        elif obstacle := _obstacle(board, moves):
            (warnings if is_a_game else problems).append(_about(level, number, block, obstacle))
        elif "solution" in block.title.lower() and not is_a_game:
            problems.append(_about(level, number, block, "The moves leave the level unfinished"))
    limit = ""
    if unreadable and str(unreadable[-1]) == allowance.complaint:
        limit = str(unreadable.pop())
    problems += (f"Level {number}: {error}" for error in unreadable)
    return Check(solutions, problems, warnings, limit)


def _mistyped(level: Level, number: int) -> Iterator[str]:
    below_moves = ((block.title, *block.notes) for block in level.move_blocks if block.notes)
    for notes in ((level.title, *level.notes), *below_moves):
        for _, moves in mistyped_solutions(notes):
            try:
                expand_moves(moves)
            except ArcadeError as error:
                yield f"Level {number}: {error}"


def _obstacle(board: Board, moves: str) -> str:
    """Says why the moves cannot all be made, or returns an empty string if they can."""
    if is_in_reverse(moves):
        try:
            position_after(board, moves)
        except ValueError as error:
            return str(error)
        return ""
    _, taken = board.play(board.start, moves)
    return describe_blocked(moves, taken) if len(taken) < len(moves) else ""


def _about(level: Level, number: int, block: MoveBlock, fault: str) -> str:
    """Describes a fault in a block. The block's number tells it from others of the same title."""
    name = f'"{block.title}"' if block.title else "untitled moves"
    if len(level.move_blocks) > 1:
        place = next(at for at, each in enumerate(level.move_blocks, 1) if each is block)
        name += f" ({place} of {len(level.move_blocks)})"
    return f"Level {number}, {name}: {fault}."
