"""Joins a game played in reverse to a forward line, so that the two make a solution."""

from collections.abc import Iterable

from arcade.sokoban.analysis.layouts import Layouts, fingerprint
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.line import LineOfPlay, Source
from arcade.sokoban.rules.reverse import position_after, turned_round
from arcade.sokoban.rules.walking import walk


def join_into_solution(
    board: Board, layouts: Layouts, backwards: LineOfPlay, forward_lines: Iterable[LineOfPlay]
) -> LineOfPlay | None:
    """Returns a solution if the pulls have reached the start, or a position on a forward line.

    Lines that already win are skipped, or the first pull would end the game. Lines with help are
    skipped too, because the player would lose credit for the win without having asked for help.
    """
    solved = fingerprint(board.goals)
    unfinished = (
        line
        for line in forward_lines
        if not any(at for at, _ in layouts.of_moves(line.moves).get(solved, ()))
    )
    first = backwards.after_pushes(0, 1) - 1
    pulls = backwards.part(first, len(backwards.moves.rstrip("lurd")))
    if not pulls.moves[:1].isupper():
        return None
    here = position_after(board, backwards.moves[:first] + pulls.moves)
    pushes = LineOfPlay(turned_round(pulls.moves), pulls.sources[::-1].upper())
    meetings = layouts.meetings([LineOfPlay(), *unfinished], here)
    openings = [(line.part(0, at), worker) for line, at, worker in meetings]
    for opening, worker in sorted(
        openings, key=lambda each: (each[0].has_help, len(each[0].moves))
    ):
        approach = walk(board, here._replace(worker=worker), here.worker)
        if approach is not None and not opening.is_assisted:
            return opening.then(LineOfPlay.of(approach, Source.PLAYER)).then(pushes)
    return None
