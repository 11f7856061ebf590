"""A solution as it is saved, and which of several are worth keeping."""

from typing import NamedTuple, Self

from arcade.sokoban.library.level_records import get_moves
from arcade.sokoban.rules.board import count_pushes
from arcade.sokoban.rules.game import SokobanGame
from arcade.sokoban.rules.line import Source
from arcade.storage.records import Format, Record, get, get_text

SOLUTIONS = Format("solutions")


class Solution(NamedTuple):
    moves: str
    assisted: bool = False  # with pasted or watched moves, or mostly from hints
    title: str = ""  # what its file called it
    source: Source = Source.PLAYER  # what its moves count as when they are taken over

    @classmethod
    def of_win(cls, game: SokobanGame) -> Self:
        if game.history.played.is_assisted:
            return cls(game.recording, assisted=True)
        source = game.help_taken or (Source.COACHED if game.hints else Source.PLAYER)
        return cls(game.recording, source=source)

    def to_record(self) -> Record:
        return self._asdict()

    @classmethod
    def from_record(cls, record: Record) -> Self:
        title = get_text(record, "title") if "title" in record else ""
        source = Source(record.get("source", Source.PLAYER))
        return cls(get_moves(record), get(record, "assisted", bool), title, source)


def fewest_moves(solutions: list[Solution]) -> Solution:
    return min(solutions, key=lambda each: (len(each.moves), count_pushes(each.moves)))


def fewest_pushes(solutions: list[Solution]) -> Solution:
    return min(solutions, key=lambda each: (count_pushes(each.moves), len(each.moves)))


def least_counts(solutions: list[Solution]) -> tuple[int, int]:
    """The fewest moves and the fewest pushes, which may be those of two solutions."""
    return len(fewest_moves(solutions).moves), count_pushes(fewest_pushes(solutions).moves)


def own_or_any(solutions: list[Solution]) -> list[Solution]:
    return [each for each in solutions if not each.assisted] or solutions


def bests_of(solutions: list[Solution]) -> list[Solution]:
    """The best by moves and by pushes without help, and then with it. The earlier wins a tie."""
    unaided = [each for each in solutions if not each.assisted]
    found_alone = {each.moves for each in unaided}
    aided = [each for each in solutions if each.moves not in found_alone]
    picks = fewest_moves, fewest_pushes
    return list(dict.fromkeys(pick(group) for group in (unaided, aided) if group for pick in picks))
