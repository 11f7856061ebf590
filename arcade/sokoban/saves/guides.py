"""Advice for a level, from what is stored of it."""

from collections.abc import Iterable

from arcade.sokoban.analysis.guide import Guide
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.level import Level
from arcade.sokoban.saves.progress import SokobanProgress
from arcade.storage.profile import Profile


def guide_for(profile: Profile, level: Level, board: Board, known: Iterable[str]) -> Guide:
    """It has learnt the known solutions, and the player's own."""
    guide = Guide(board)
    own = (board.solution(each.moves) for each in SokobanProgress(profile).solutions_for(level))
    for moves in {*known, *filter(None, own)}:
        guide.learn(board.start, moves)
    return guide
