"""Offers the rest of an old line to a new opening that has come to the same boxes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from arcade.sokoban.analysis.layouts import Layouts
from arcade.sokoban.rules.board import Position, count_pushes
from arcade.sokoban.rules.game import SokobanGame
from arcade.sokoban.rules.line import LineOfPlay, Source
from arcade.sokoban.rules.walking import walk

_MOST_TRIED = 3  # each costs a replay, and this runs after every push
_LATEST_LINES = 100


class Ending(NamedTuple):
    rest: LineOfPlay
    moves_saved: int  # against the old line
    wins: bool
    name: str  # the old line's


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
        for line in self._old_lines():  # now, or the first push would wait for it
            layouts.of_moves(line.moves)

    def follow(self) -> None:
        """To be called whenever the game has changed. An offer stands while the worker walks."""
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
    """The one with most pushes, unaided first. Never a dead end, nor a solution made no shorter."""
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
            if ending.moves_saved > 0 if ending.wins else not is_lost(end):
                return ending
    return None
