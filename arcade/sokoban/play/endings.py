"""Offers the rest of an old line when new moves bring the boxes to a position on that line."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from arcade.sokoban.analysis.layouts import Layouts
from arcade.sokoban.rules.board import Position, count_pushes
from arcade.sokoban.rules.game import SokobanGame
from arcade.sokoban.rules.line import LineOfPlay, Source
from arcade.sokoban.rules.walking import walk

_MOST_TRIED = 3  # Each try costs a replay, and the search runs after every push.
_LATEST_LINES = 100


class Ending(NamedTuple):
    rest: LineOfPlay
    moves_saved: int  # This compares the new moves with the old line.
    wins: bool
    name: str  # This is the name of the old line.


class EndingOffer:
    def __init__(
        self,
        game: SokobanGame,
        layouts: Layouts,
        solutions: dict[str, Source],
        is_lost: Callable[[Position], object],
    ) -> None:
        self.ending: Ending | None = None
        self._game = game
        self._layouts = layouts
        self._solutions = [LineOfPlay.of(moves, source) for moves, source in solutions.items()]
        self._is_lost = is_lost
        self._looked_at = game.position.boxes
        # The old lines are indexed now, so that the first push does not have to wait.
        for line in self._old_lines():
            layouts.of_moves(line.moves)

    def follow(self) -> None:
        """Call this whenever the game has changed. An offer stays while the worker only walks."""
        game = self._game
        if self.ending or game.position.boxes != self._looked_at:
            self._looked_at, self.ending = game.position.boxes, None
            if not (game.won or game.history.can_redo):
                self.ending = find_ending(game, self._layouts, self._old_lines(), self._is_lost)

    def _old_lines(self) -> list[LineOfPlay]:
        return [*self._game.history.others[:_LATEST_LINES], *self._solutions]


def find_ending(
    game: SokobanGame,
    layouts: Layouts,
    lines: Sequence[LineOfPlay],
    is_lost: Callable[[Position], object],
) -> Ending | None:
    """Returns the ending with the most pushes, and prefers lines that were played without help.

    It skips an ending that leads to a deadlock, and a solution that would be no shorter.
    """
    board, recording = game.board, game.recording
    meetings = [
        (line, at, worker)
        for line, at, worker in layouts.meetings(lines, game.position)
        if at and not line.moves.startswith(recording) and not recording.startswith(line.moves[:at])
    ]
    meetings.sort(key=lambda each: (each[0].is_assisted, -count_pushes(each[0].moves[each[1] :])))
    for line, at, worker in meetings[:_MOST_TRIED]:
        next_push = line.after_pushes(at, 1) - 1
        stand = worker + sum(board.offsets[letter] for letter in line.moves[at:next_push])
        has_more = next_push >= at and line.moves[next_push].isupper()
        approach = walk(board, game.position, stand) if has_more else None
        if approach is not None:
            rest = LineOfPlay.of(approach, Source.PLAYER, as_one_step=True).then(
                line.part(next_push)
            )
            end, _ = board.play(game.position, rest.moves)
            saved = len(line.moves) - game.moves - len(rest.moves)
            ending = Ending(rest, saved, board.is_solved(end), line.name)
            is_useful = ending.moves_saved > 0 if ending.wins else not is_lost(end)
            if is_useful:
                return ending
    return None
