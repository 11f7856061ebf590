"""One player's Sokoban: the last place, and the best solutions in a small file for each board.

Saving a level then costs the same after 2,000 levels as after one, and a listing of the folder
tells which are solved.
"""

from arcade.sokoban.library.catalogue import catalogue_of
from arcade.sokoban.library.library import LevelSet
from arcade.sokoban.library.loose_boards import loose_boards, loose_shapes
from arcade.sokoban.library.twins import solutions_of_twins
from arcade.sokoban.progress.bookmark import bookmark_of
from arcade.sokoban.progress.solutions import (
    SOLUTIONS,
    Solution,
    bests_of,
)
from arcade.sokoban.rules.level import Level
from arcade.sokoban.rules.shapes import shape_of
from arcade.storage.profile import Profile
from arcade.storage.record_file import RecordFile


class SokobanProgress:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._disk = profile.disk
        self.bookmark = bookmark_of(profile)

    def won(self) -> set[str]:
        """The keys of the very boards that the player has solutions for."""
        return self._profile.file_names("solved")

    def begun(self) -> set[str]:
        return self._profile.file_names("unfinished")

    def solved(self) -> set[str]:
        """The keys of the boards that were won, and of their twins in the library."""
        solved = self.won()
        for family in catalogue_of(self._disk).families if solved else ():
            if not solved.isdisjoint(family):
                solved.update(family)
        return solved

    def solved_in(self, levels: LevelSet) -> set[str]:
        """As `solved`, but with the twins among these levels even if they were never imported."""
        solved, catalogue = self.solved(), catalogue_of(self._disk)
        if not solved or catalogue.covers(levels.reference):
            return solved
        shapes, loose = catalogue.shapes_of(solved), loose_shapes(self._disk)

        def is_solved(shape: str) -> bool:
            twins = loose_boards(self._disk, shape).read() if shape in loose else []
            return shape in shapes or any(twin.key in solved for twin in twins)

        others = (pair for pair in zip(levels.keys, levels.levels, strict=True) if pair[0])
        return solved | {key for key, level in others if is_solved(shape_of(level.rows).key)}

    def counts(self, sets: list[LevelSet]) -> list[int]:
        """How many levels of each are solved."""
        solved, covers = self.solved(), catalogue_of(self._disk).covers
        return [
            each.count_solved(solved if covers(each.reference) else self.solved_in(each))
            for each in sets
        ]

    def solutions(self, key: str) -> list[Solution]:
        """Those found on this very board."""
        return self._solved_file(key).read()

    def solutions_for(self, level: Level) -> list[Solution]:
        """The best of those found on any board of its shape, turned to fit it."""
        shared = solutions_of_twins(self._disk, level, self.solutions)
        return bests_of([*self.solutions(level.key), *shared])

    def add_solution(self, key: str, *new: Solution) -> None:
        self._solved_file(key).update(lambda kept: bests_of([*kept, *new]))

    def _solved_file(self, key: str) -> RecordFile[Solution]:
        return self._profile.file(f"solved/{key}", SOLUTIONS, Solution.from_record)
