"""Sets of squares as the bits of one integer, and a limit on the work done with them."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice, repeat
from math import inf
from time import process_time

from arcade.sokoban.rules.board import Square

# Bit n stands for square n. Shifting a mask moves all its squares at once.
Mask = int

_STEPS_BETWEEN_CLOCK_READINGS = 128
_MANY_SQUARES = 500  # from here on, text is quicker than taking bits off one by one


def mask_of(squares: Iterable[Square]) -> Mask:
    listed = list(squares)
    # Through text, since adding bits one by one takes quadratic time on a huge level.
    digits = bytearray(b"0") * (max(listed, default=0) + 1)
    one = ord("1")
    for square in listed:
        digits[square] = one
    return int(digits[::-1], 2)


def squares_of(mask: Mask) -> list[Square]:
    """The squares of a mask, highest first."""
    if mask.bit_count() > _MANY_SQUARES:
        digits = f"{mask:b}"
        return [len(digits) - place for place, digit in enumerate(digits, 1) if digit == "1"]
    squares = []
    while mask:
        square = mask.bit_length() - 1
        squares.append(square)
        mask ^= 1 << square
    return squares


def lowest(mask: Mask) -> Mask:
    return mask & -mask


class OverBudgetError(Exception):
    """The steps or the time ran out."""


class OutOfRoomError(OverBudgetError):
    """The memory ran out."""


class Budget:
    """Steps of work, which every open-ended loop draws from, so that none can overrun.

    A hot loop runs `for _ in budget.steps` and raises OverBudgetError if that ends, which is
    cheaper than a call. Other code calls `spend`.
    """

    def __init__(self) -> None:
        self.steps: Iterator[bool] = repeat(True)
        self.spent = 0  # counted only against a deadline
        self.positions = 0  # that searches have looked at
        self._bytes_left = inf

    def allow_steps(self, count: int) -> None:
        self.steps = repeat(True, count)

    def allow_until(self, deadline: float) -> None:
        """Allow steps until `time.process_time` reaches the deadline."""

        def batches() -> Iterator[Iterator[bool]]:
            while process_time() < deadline:
                self.spent += _STEPS_BETWEEN_CLOCK_READINGS
                yield repeat(True, _STEPS_BETWEEN_CLOCK_READINGS)

        self.steps = chain.from_iterable(batches())

    @contextmanager
    def room(self, size: int) -> Iterator[None]:
        """Limit the bytes that may be held, by structures that last no longer than the block."""
        self._bytes_left = size
        try:
            yield
        finally:
            self._bytes_left = inf

    def hold(self, size: int) -> None:
        """Count an estimate of the bytes that are about to be kept."""
        self._bytes_left -= size
        if self._bytes_left < 0:
            raise OutOfRoomError

    def spend(self, count: int = 1) -> None:
        if not next(islice(self.steps, count - 1, None), False):
            raise OverBudgetError


@contextmanager
def collector_paused() -> Iterator[None]:
    """A search makes millions of objects and no cycles: looking for some only causes stalls."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
