"""Defines a rectangle of squares that has been lifted off a drawing, or copied from one."""

from typing import NamedTuple, Self

from arcade.sokoban.rules.level import WORKERS, Tile

Rows = tuple[str, ...]

WITHOUT_WORKER = str.maketrans(Tile.WORKER + Tile.WORKER_ON_GOAL, Tile.FLOOR + Tile.GOAL)


class Block(NamedTuple):
    rows: Rows  # all of one length
    top: int = 0
    left: int = 0
    is_copy: bool = False

    @classmethod
    def around_drawing(cls, sheet: Rows) -> Self | None:
        """Returns the smallest block that holds everything drawn on the sheet."""
        filled = [number for number, row in enumerate(sheet) if row.strip(" ")]
        if not filled:
            return None
        rows = sheet[filled[0] : filled[-1] + 1]
        left = min(len(row) - len(row.lstrip(" ")) for row in rows)
        right = max(len(row.rstrip(" ")) for row in rows)
        return cls(tuple(row[left:right] for row in rows), filled[0], left)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def moved(self, rows: int, columns: int) -> Self:
        return self._replace(top=self.top + rows, left=self.left + columns)

    def kept_within(self, height: int, width: int) -> Self:
        """Moves the block onto a sheet of this size.

        If too large, it sticks out below and right.
        """
        return self._replace(
            top=max(0, min(self.top, height - self.height)),
            left=max(0, min(self.left, width - self.width)),
        )

    def rotated(self) -> Self:
        """Turns the block clockwise about its middle.

        The shift is rounded towards 0, so that four turns bring it back to where it began.
        """
        shift = int((self.height - self.width) / 2)
        rows = tuple(map("".join, zip(*reversed(self.rows), strict=True)))
        return self._replace(rows=rows).moved(shift, -shift)

    def mirrored(self) -> Self:
        return self._replace(rows=tuple(row[::-1] for row in self.rows))

    def flipped(self) -> Self:
        return self._replace(rows=self.rows[::-1])

    def emptied(self) -> Self:
        return self._replace(rows=(Tile.FLOOR * self.width,) * self.height, is_copy=False)

    def laid_on(self, sheet: Rows) -> Rows:
        """Returns the sheet with the block on it.

        A copy loses its worker if the sheet shows one.
        """
        rows = self.rows
        if self.is_copy and not WORKERS.isdisjoint("".join(self.emptied().laid_on(sheet))):
            rows = tuple(row.translate(WITHOUT_WORKER) for row in rows)
        covered = (
            below[: self.left] + row + below[self.left + self.width :]
            for row, below in zip(rows, sheet[self.top :], strict=False)
        )
        return (*sheet[: self.top], *covered, *sheet[self.top + self.height :])
