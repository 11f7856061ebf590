"""Renaming, deleting and disowning a stored solution, on every twin board that holds it."""

from typing import NamedTuple

from arcade.sokoban.library.boards import pars_of
from arcade.sokoban.library.solutions import Origin, StoredSolution, add_solutions, stored_solutions
from arcade.sokoban.progress.stars import recount_stars, table_of
from arcade.sokoban.rules.level import Level
from arcade.sokoban.rules.points import stars
from arcade.storage.profile import Profile

_ROW = "board = ? AND player IS ? AND moves = ?"


class Removal(NamedTuple):
    """What it takes to undo one."""

    owner: str | None
    rows: list[StoredSolution]
    left_to_nobody: list[StoredSolution]
    stars_taken: dict[str, int]  # by board


class SolutionEdits:
    """A solution is named by its moves on this level. An owner of None is nobody."""

    def __init__(self, profile: Profile, level: Level) -> None:
        self._profile = profile
        self._database = profile.database
        self._level = level

    def rename(self, owner: str | None, moves: str, title: str) -> None:
        rows = [(title, each.board, owner, each.row.moves) for each in self._rows(owner, moves)]
        statement = f"UPDATE solution SET title = ? WHERE {_ROW}"
        self._database.write(lambda: self._database.run_for_each(statement, rows))

    def remove(self, owner: str | None, moves: str, *, disown: bool) -> Removal:
        rows = self._rows(owner, moves)
        left = rows[:1] if disown and not self._rows(None, moves) else []
        removal = Removal(owner, rows, left, self._stars_owed_to(rows) if owner else {})

        def change() -> None:
            self._delete(owner, rows)
            self._add(None, left)
            recount_stars(self._profile, removal.stars_taken)

        self._database.write(change)
        return removal

    def undo(self, removal: Removal) -> None:
        def change() -> None:
            self._delete(None, removal.left_to_nobody)
            self._add(removal.owner, removal.rows)
            for board, count in removal.stars_taken.items():
                self._profile.award_stars(table_of(board), count)

        self._database.write(change)

    def _rows(self, owner: str | None, moves: str) -> list[StoredSolution]:
        rows = stored_solutions(self._database, owner, self._level)
        return [each for each in rows if each.fitted.moves == moves]

    def _stars_owed_to(self, rows: list[StoredSolution]) -> dict[str, int]:
        """Only an import takes stars with it, and not where a deleted win had earned more."""
        held, pars = self._profile.stars(), pars_of(self._database, {each.board for each in rows})
        return {
            board: count
            for board, row, _ in rows
            if row.origin is Origin.IMPORTED and not row.assisted
            if 0 < (count := held.get(table_of(board), 0)) <= stars(len(row.moves), pars.get(board))
        }

    def _add(self, owner: str | None, rows: list[StoredSolution]) -> None:
        for each in rows:
            add_solutions(self._database, each.board, owner, [each.row])

    def _delete(self, owner: str | None, rows: list[StoredSolution]) -> None:
        keys = ((each.board, owner, each.row.moves) for each in rows)
        self._database.run_for_each(f"DELETE FROM solution WHERE {_ROW}", keys)
