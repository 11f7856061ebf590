"""A list that reads its items only when they are needed, so a long one does not slow start-up."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import TypeVar, overload

Item = TypeVar("Item")


class LazyList(Sequence[Item]):
    @abstractmethod
    def _read(self, indexes: Sequence[int]) -> Iterator[Item]: ...

    @overload
    def __getitem__(self, index: int) -> Item: ...

    @overload
    def __getitem__(self, index: slice) -> list[Item]: ...

    def __getitem__(self, index: int | slice) -> Item | list[Item]:
        chosen = range(len(self))[index]
        return next(self._read([chosen])) if isinstance(chosen, int) else list(self._read(chosen))

    def __iter__(self) -> Iterator[Item]:
        return self._read(range(len(self)))
