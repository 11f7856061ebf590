"""Which levels a player has solved and begun, and their solutions."""

from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.credit.solved import Solved
from arcade.sokoban.library.credit.table import Solution
from arcade.sokoban.rules.level import Level


class SokobanProgress(Solved):
    def begun(self) -> set[str]:
        query = "SELECT board FROM position WHERE player = ?"
        return set(self._database.column(query, self._profile.id))

    def solutions_for(self, level: Level) -> list[Solution]:
        """Returns the player's distinct solutions, oldest first."""
        return arrivals.own_solutions(self._database, level, self._profile.id)

    def add_solution(self, level: Level, *new: Solution) -> None:
        self._profile.write(lambda me: arrivals.add_to_level(self._database, level, me, *new))
