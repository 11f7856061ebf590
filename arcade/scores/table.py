"""A table of the best scores, kept in order as each one arrives."""

from collections.abc import Iterator
from typing import Any, Generic, Protocol, TypeVar, cast


class Ordered(Protocol):
    def __lt__(self, other: Any, /) -> bool: ...


Score = TypeVar("Score", bound=Ordered)


class HighScores(Generic[Score]):
    """Holds at most `capacity` scores, highest first. A score is any value that can be ordered."""

    def __init__(self, capacity: int = 10) -> None:
        if capacity < 1:
            raise ValueError(f"The capacity must be at least 1, not {capacity}.")
        self._scores: list[Score | None] = [None] * capacity
        self._count = 0

    def add_score(self, score: Score) -> None:
        """Puts the score after all higher ones and before equal ones. The last may drop off."""
        place = self._find_place(score)
        if place < len(self._scores):
            self._count = min(self._count + 1, len(self._scores))
            self._shift_down(place)
            self._scores[place] = score

    def get_num_scores(self) -> int:
        return self._count

    def get_score(self, i: int) -> Score:
        """Returns the score at index `i`, from 0. Raises `ValueError` if there is none."""
        if not 0 <= i < self._count:
            raise ValueError(f"There is no score at index {i}: the table holds {self._count}.")
        return cast(Score, self._scores[i])

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Score]:
        return map(self.get_score, range(self._count))

    def _find_place(self, score: Score) -> int:
        place = 0
        while place < self._count and score < self.get_score(place):
            place += 1
        return place

    def _shift_down(self, place: int) -> None:
        for index in range(self._count - 1, place, -1):
            self._scores[index] = self._scores[index - 1]
