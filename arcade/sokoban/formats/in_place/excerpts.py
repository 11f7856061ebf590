"""Changes one level of a long file without reading the others again.

Each change is checked by reading its result, which takes seconds for thousands of levels. So the
change is made in an excerpt. That holds the level, its neighbours, and the first and last levels,
from which the reader tells the file's style. If the excerpt might be read differently from the
whole file, the whole file is used.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from arcade.errors import ArcadeError
from arcade.sokoban.formats.decoding import decode
from arcade.sokoban.formats.in_place.sok_file import SokFile
from arcade.sokoban.formats.sok.titles import TitlePlace
from arcade.sokoban.formats.tally import Tally
from arcade.sokoban.rules.level import Collection

_NEIGHBOURS = 3

# A change takes a file and a level's index in it. The index after the last level adds a level.
Change = Callable[[SokFile, int], SokFile]


class SplitFile(NamedTuple):
    """Holds a file that has been read, with its bytes split into one piece for each level."""

    pieces: list[bytes]  # the first has the header too
    collection: Collection
    encoding: str  # as the player named it
    title_place: TitlePlace
    titles_below_margin: int  # how many more levels seem to have their title below than not

    @classmethod
    def of(cls, file: SokFile) -> "SplitFile":
        layout = file.layout
        return cls(
            file.pieces(),
            file.collection,
            file.encoding,
            layout.title_place,
            layout.titles_below_margin,
        )

    @property
    def data(self) -> bytes:
        return b"".join(self.pieces)

    def changed(self, index: int, change: Change) -> "SplitFile":
        with suppress(ArcadeError):
            if changed := self._changed_in_excerpt(index, change):
                return changed
        return SplitFile.of(change(SokFile.of(self.data, self.encoding), index))

    def _changed_in_excerpt(self, index: int, change: Change) -> "SplitFile | None":
        levels, taken = self.collection.levels, self._excerpt_for(index)
        old = SokFile.of(b"".join(self.pieces[at] for at in taken), self.encoding)
        if old.collection != self.collection._replace(levels=tuple(levels[at] for at in taken)):
            return None
        place = sum(at < index for at in taken)
        new = change(old, place)
        # Every piece of the excerpt is copied back, because a change can add or remove a line in
        # a neighbour. The blank line above a new level, for one, belongs to the level before it.
        pieces, new_pieces = list(self.pieces), new.pieces()
        for at, piece in zip(taken, new_pieces, strict=False):
            pieces[at] = piece
        edited = (*levels[:index], new.collection.levels[place], *levels[index + 1 :])
        result = self._replace(
            pieces=pieces + new_pieces[len(taken) :],
            collection=self.collection._replace(levels=edited),
            titles_below_margin=self.titles_below_margin
            + new.layout.titles_below_margin
            - old.layout.titles_below_margin,
        )
        texts = [decode(file.data, self.encoding) for file in (self, old, new, result)]
        _check_limits(result, texts[-1].text)
        reads_alike = (
            old.pieces() == [self.pieces[at] for at in taken]
            and old.layout.title_place is new.layout.title_place is self.title_place
            and (result.titles_below_margin > 0) == (self.titles_below_margin > 0)
            and _comment_marks(old) == _comment_marks(new)
            and len({text.encoding for text in texts}) == 1
        )
        return result if reads_alike else None

    def _excerpt_for(self, index: int) -> list[int]:
        count = len(self.pieces)
        shows_encoding = next((at for at, each in enumerate(self.pieces) if not each.isascii()), 0)
        near = {
            at
            for middle in (0, shows_encoding, index, count - 1)
            for at in range(middle - _NEIGHBOURS, middle + _NEIGHBOURS + 1)
        }
        return sorted(at for at in near if 0 <= at < count)


def _comment_marks(file: SokFile) -> list[str]:
    """Returns the `Comment:` and `Comment-End:` lines, which can pair up across the whole file."""
    return [line for line in file.layout.lines if line.lower().startswith("comment")]


def _check_limits(file: SplitFile, text: str) -> None:
    tally = Tally()
    tally.bytes.add(len(file.data))
    tally.lines.add(text.count("\n") + text.count("\r"))
    for level in file.collection.levels:
        tally.add_level(level)
        tally.move_blocks.add(len(level.move_blocks))
