"""What is wrong with a level and the moves that its file holds, for `verify` and `import`."""

from typing import NamedTuple

from arcade.errors import ArcadeError
from arcade.sokoban.formats.lurd import Allowance, as_solution, is_in_reverse
from arcade.sokoban.formats.saved_games import is_saved_game, is_snapshot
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
    if not level.move_blocks:
        return Check(0, [], [])
    if allowance.is_spent:
        return Check(0, [], [], allowance.complaint)
    board, solutions = Board(level.rows), 0
    problems: list[str] = []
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


def _obstacle(board: Board, moves: str) -> str:
    """Why the moves cannot all be made. It is empty if they can."""
    if is_in_reverse(moves):
        try:
            position_after(board, moves)
        except ValueError as error:
            return str(error)
        return ""
    _, taken = board.play(board.start, moves)
    return describe_blocked(moves, taken) if len(taken) < len(moves) else ""


def _about(level: Level, number: int, block: MoveBlock, fault: str) -> str:
    """A block's place tells it from others of the same title."""
    name = f'"{block.title}"' if block.title else "untitled moves"
    if len(level.move_blocks) > 1:
        name += f" ({level.move_blocks.index(block) + 1} of {len(level.move_blocks)})"
    return f"Level {number}, {name}: {fault}."
