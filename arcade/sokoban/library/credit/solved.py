"""Which levels a player has solved, and their records. A twin's solution counts as well."""

from collections import defaultdict
from collections.abc import Iterable

from arcade.sokoban.library.built_in import built_in_by_key, built_in_shape
from arcade.sokoban.library.credit.arrivals import own_solutions
from arcade.sokoban.library.credit.table import Best, best_of
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.rules.shapes import shape_of
from arcade.storage.profile import Profile

_IS_SOLVED = """EXISTS (SELECT 1 FROM board AS twin
    CROSS JOIN arrival ON arrival.board = twin.key AND player = ?1 WHERE twin.shape = {})"""
# Few boards have twins, so looking at those apart saves finding the shape of every other.
_SOLVED_TWINS = f"SELECT key FROM board WHERE has_twin AND {_IS_SOLVED.format('board.shape')}"


class Solved:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._database = profile.database

    def count_won(self, at_most: int = -1) -> int:
        """Counts the boards that the player has solutions for, not counting their twins."""
        query = "SELECT count(*) FROM (SELECT DISTINCT board FROM arrival WHERE player = ? LIMIT ?)"
        return int(self._database.value(query, self._profile.id, at_most))

    def has_won(self, key: str) -> bool:
        """Whether the player has a solution for this very board."""
        query = "SELECT 1 FROM arrival WHERE player = ? AND board = ?"
        return bool(self._database.value(query, self._profile.id, key))

    def is_solved(self, key: str) -> bool:
        """Whether the board or a twin of it is solved. The board must be stored or built in."""
        shape = built_in_shape(key) if key in built_in_by_key() else None
        own_shape = "coalesce(?2, (SELECT shape FROM board WHERE key = ?3)) OR twin.key = ?3"
        query = f"SELECT {_IS_SOLVED.format(own_shape)}"
        return bool(self._database.value(query, self._profile.id, shape, key))

    def solved_among(self, keys: Iterable[str]) -> set[str]:
        """Returns the keys of those boards that are solved. The boards must be stored."""
        query = f"""SELECT key FROM board
            WHERE {_IS_SOLVED.format("board.shape")} AND key IN ({{}})"""
        return {key for (key,) in self._database.query_in_batches(query, keys, self._profile.id)}

    def solved_in(self, levels: LevelSet) -> set[str]:
        """Returns the keys of the collection's solved levels."""
        if not self.count_won(at_most=1):
            return set()
        player = self._profile.id
        if levels.stored_as:
            query = f"""SELECT board FROM level WHERE collection = ?2 AND (
                EXISTS (SELECT 1 FROM arrival WHERE player = ?1 AND board = level.board)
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
        """Returns how many levels are solved in each collection."""
        query = f"""SELECT collection, count(*) FROM level
            WHERE board IN (SELECT board FROM arrival WHERE player = ?1 UNION ALL {_SOLVED_TWINS})
            GROUP BY collection"""
        stored = dict(self._database.query(query, self._profile.id))
        return [
            stored.get(each.stored_as, 0)
            if each.stored_as
            else each.count_solved(self.solved_in(each))
            for each in sets
        ]

    def bests_in(self, levels: LevelSet, solved: set[str]) -> dict[str, Best]:
        """Returns the player's records, by the keys of the solved levels."""
        database, player = self._database, self._profile.id
        if not levels.stored_as:
            keyed = zip(levels.keys, levels.levels, strict=True)
            own = (
                (key, own_solutions(database, level, player))
                for key, level in keyed
                if key in solved
            )
            return {key: best for key, solutions in own if (best := best_of(solutions))}
        # A twin's moves are only counted, so they need not be turned.
        query = """SELECT board.key, moves, credit FROM board CROSS JOIN board AS twin USING (shape)
            CROSS JOIN arrival ON arrival.board = twin.key AND player = ?
            WHERE board.key IN ({})"""
        found: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
        for key, moves, credit in database.query_in_batches(query, solved, player):
            found[key].append((moves, credit))
        return {key: Best.of(solutions) for key, solutions in found.items()}
