"""Solutions in the database. Boards of one shape share them, wherever each was met."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple, Self

from arcade.sokoban.library.boards import note_solution
from arcade.sokoban.rules.board import Board, count_pushes
from arcade.sokoban.rules.game import SokobanGame
from arcade.sokoban.rules.level import Level
from arcade.sokoban.rules.line import Source
from arcade.sokoban.rules.shapes import carry_over, shape_of
from arcade.storage.database import Database


class Origin(StrEnum):
    PLAYED = "played"
    IMPORTED = "imported"  # the player's by their own word
    OPTIMISED = "optimised"
    SOLVER = "solver"


class Help(StrEnum):
    NONE = "none"
    HINTS = "hints"
    MUCH = "much"  # pasted or watched moves, or mostly hints


class Solution(NamedTuple):
    moves: str
    origin: Origin = Origin.PLAYED
    help: Help = Help.NONE
    title: str = ""
    date: str = ""
    batch: str = ""  # the file that it was imported from

    @classmethod
    def of_win(cls, game: SokobanGame, date: str = "") -> Self:
        if game.history.played.is_assisted:
            return cls(game.recording, help=Help.MUCH, date=date)
        origin = Origin.IMPORTED if game.help_taken else Origin.PLAYED
        return cls(game.recording, origin, Help.HINTS if game.hints else Help.NONE, date=date)

    @property
    def assisted(self) -> bool:
        return self.help is Help.MUCH

    @property
    def source(self) -> Source:
        """What its moves count as when they are taken over."""
        if self.assisted:
            return Source.BORROWED
        if self.origin is Origin.IMPORTED:
            return Source.IMPORTED
        return Source.COACHED if self.help is Help.HINTS else Source.PLAYER


class StoredSolution(NamedTuple):
    board: str
    row: Solution  # as that board has it
    fitted: Solution  # turned to fit the level that was asked about


def add_solutions(
    database: Database, key: str, player: str | None, solutions: Iterable[Solution]
) -> None:
    """Within a change, to a board that is noted. Moves that are there already keep their record,
    unless they have now been found without help, or played where they were only imported."""
    for each in (solutions := list(solutions)):
        note_solution(database, key, each.moves)
    database.run_for_each(
        """INSERT INTO solution (board, player, moves, origin, help, title, date, batch)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (board, player, moves) DO UPDATE
        SET origin = excluded.origin, help = excluded.help, date = excluded.date
        WHERE excluded.help != 'much'
          AND (help = 'much' OR (origin = 'imported' AND excluded.origin = 'played'))""",
        ((key, player, *solution) for solution in solutions),
    )


def stored_solutions(database: Database, player: str | None, level: Level) -> list[StoredSolution]:
    """Oldest first, from every board of the level's shape. None is nobody."""
    if level.fault:
        return []
    query = """SELECT key, orientation, moves, origin, help, title, date, batch
        FROM board CROSS JOIN solution ON board = key
        WHERE (shape = ? OR key = ?) AND player IS ? ORDER BY id"""
    found: list[StoredSolution] = []
    for key, orientation, moves, origin, help_taken, *rest in database.query(
        query, shape_of(level.rows).key, level.key, player
    ):
        row = Solution(moves, Origin(origin), Help(help_taken), *rest)
        turned = [row] if key == level.key else fitted([row], orientation, level)
        found += (StoredSolution(key, row, each) for each in turned)
    return found


def solutions_by(database: Database, player: str | None, level: Level) -> list[Solution]:
    """The distinct ones among those stored, turned to fit the level."""
    distinct: dict[str, Solution] = {}
    for _, _, each in stored_solutions(database, player, level):
        if each.moves not in distinct or (distinct[each.moves].assisted and not each.assisted):
            distinct[each.moves] = each
    return list(distinct.values())


def fitted(solutions: list[Solution], orientation: int, level: Level) -> Iterator[Solution]:
    """Those solutions of a twin in that orientation which, once turned, do win this level."""
    if solutions:
        board, own = Board(level.rows), shape_of(level.rows).orientation
        for each in solutions:
            if moves := board.solution(carry_over(each.moves, orientation, own)):
                yield each._replace(moves=moves)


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
