"""Which levels a player has solved and begun, and their solutions."""

from arcade.sokoban.library.boards import note_boards
from arcade.sokoban.library.built_in import built_in_by_key, built_in_shape
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.solutions import Solution, add_solutions, solutions_by
from arcade.sokoban.rules.level import Level
from arcade.sokoban.rules.shapes import shape_of
from arcade.storage.profile import Profile

_IS_SOLVED = """EXISTS (SELECT 1 FROM board AS twin
    CROSS JOIN solution ON solution.board = twin.key AND player = ?1 WHERE twin.shape = {})"""
# Few boards have twins, so looking at those apart saves finding the shape of every other.
_SOLVED_TWINS = f"SELECT key FROM board WHERE has_twin AND {_IS_SOLVED.format('board.shape')}"


class SokobanProgress:
    """A level is solved if any board of its shape is."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._database = profile.database

    def count_won(self, at_most: int = -1) -> int:
        """Of the very boards that the player has solutions for."""
        query = (
            "SELECT count(*) FROM (SELECT DISTINCT board FROM solution WHERE player = ? LIMIT ?)"
        )
        return int(self._database.value(query, self._profile.id, at_most) or 0)

    def has_won(self, key: str) -> bool:
        query = "SELECT 1 FROM solution WHERE player = ? AND board = ?"
        return bool(self._database.value(query, self._profile.id, key))

    def is_solved(self, key: str) -> bool:
        """Of a board that is stored or built in."""
        shape = built_in_shape(key) if key in built_in_by_key() else None
        own_shape = "coalesce(?2, (SELECT shape FROM board WHERE key = ?3)) OR twin.key = ?3"
        query = f"SELECT {_IS_SOLVED.format(own_shape)}"
        return bool(self._database.value(query, self._profile.id, shape, key))

    def begun(self) -> set[str]:
        query = "SELECT board FROM position WHERE player = ?"
        return set(self._database.column(query, self._profile.id))

    def solved_in(self, levels: LevelSet) -> set[str]:
        """Their keys."""
        if not self.count_won(at_most=1):
            return set()
        player = self._profile.id
        if levels.stored_as:
            query = f"""SELECT board FROM level WHERE collection = ?2 AND (
                EXISTS (SELECT 1 FROM solution WHERE player = ?1 AND board = level.board)
                OR +board IN ({_SOLVED_TWINS}))"""
            return set(self._database.column(query, player, levels.stored_as))
        shapes = (
            (key, built_in_shape(key) if levels.builtin else shape_of(level.rows).key)
            for key, level in zip(levels.keys, levels.levels, strict=True)
            if key
        )
        query = f"SELECT {_IS_SOLVED.format('?2 OR twin.key = ?3')}"  # its shape may be unknown
        return {key for key, shape in shapes if self._database.value(query, player, shape, key)}

    def counts(self, sets: list[LevelSet]) -> list[int]:
        """How many levels of each are solved."""
        query = f"""SELECT collection, count(*) FROM level
            WHERE board IN (SELECT board FROM solution WHERE player = ?1 UNION ALL {_SOLVED_TWINS})
            GROUP BY collection"""
        stored = dict(self._database.query(query, self._profile.id))
        return [
            stored.get(each.stored_as, 0)
            if each.stored_as
            else each.count_solved(self.solved_in(each))
            for each in sets
        ]

    def solutions_for(self, level: Level) -> list[Solution]:
        """Every distinct one, oldest first."""
        return solutions_by(self._database, self._profile.id, level)

    def add_solution(self, level: Level, *new: Solution) -> None:
        def change(player: str) -> None:
            note_boards(self._database, [level])
            add_solutions(self._database, level.key, player, new)

        self._profile.write(change)
