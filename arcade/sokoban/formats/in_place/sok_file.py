"""Edits a text collection in place, and checks each change by reading the result."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from arcade.errors import ArcadeError, FormatError, LimitError
from arcade.sokoban.formats.archives import is_gzip, is_zip
from arcade.sokoban.formats.decoding import decode, looks_like_xml
from arcade.sokoban.formats.files import parse_collection
from arcade.sokoban.formats.in_place import changes
from arcade.sokoban.formats.in_place import notes as sok_notes
from arcade.sokoban.formats.in_place.layout import Layout
from arcade.sokoban.formats.in_place.splicing import Splicer
from arcade.sokoban.formats.sok.lines import is_wrapped
from arcade.sokoban.formats.sok.reader import collection_of, items_in
from arcade.sokoban.formats.tally import Tally, TotalError
from arcade.sokoban.rules.level import Collection, Level, MoveBlock
from arcade.sokoban.rules.limits import MAX_TEXT, TOO_MUCH_TEXT


class LayoutError(FormatError):
    """Every way of writing the change would alter how the rest of the file is read."""


class SokFile:
    """Holds a file's bytes and the collection in them. Each change returns a new `SokFile`.

    Error messages are written to follow the file's name, as in "is read-only".
    """

    def __init__(self, data: bytes, encoding: str, tally: Tally) -> None:
        self.data = data
        self.encoding = encoding
        self._splicer = Splicer(data, encoding)
        lines = self._splicer.visible.lines
        items = items_in(lines, tally)
        header = list(items[0].text)
        self.collection = collection_of(items)
        if all(level.fault for level in self.collection.levels):
            parse_collection(data, encoding)  # This raises if it is not a level file.
        # Reading may have removed a solution from the header, but the layout counts every line.
        items[0].text = header
        self.layout = Layout(lines, items)

    @classmethod
    def of(cls, data: bytes, encoding: str = "") -> "SokFile":
        if is_gzip(data) or is_zip(data):
            kind = "zip" if is_zip(data) else "gzip"
            raise FormatError(f"is a {kind} file, and levels are saved as .sok text")
        if len(data) > MAX_TEXT:
            raise TotalError(TOO_MUCH_TEXT)
        text = decode(data, encoding).text
        if looks_like_xml(text):
            raise FormatError("is an SLC file or a web page, and levels are saved as .sok text")
        tally = Tally()
        if is_wrapped(text, tally):
            raise FormatError("has mail quotes or Markdown fences, which saving would break")
        return cls(data, encoding, tally)

    def pieces(self) -> list[bytes]:
        """Returns the bytes of each level. The first piece has the header too."""
        return self._splicer.cut_before(self.layout.starts()[1:])

    def with_rows(self, index: int, rows: tuple[str, ...]) -> "SokFile":
        wanted = self.collection.levels[index]._replace(rows=rows)
        ways = changes.new_rows(self.layout, index, rows)
        return self._change_level(ways, index, lambda level: level == wanted, "this board")

    def with_title(self, index: int, title: str) -> "SokFile":
        old = self.collection.levels[index]
        wanted = old._replace(title=title)
        # If the old title line cannot be replaced, a `Title:` is added and the line becomes a note.
        allowed = (wanted, wanted._replace(notes=(old.title, *old.notes)))
        ways = changes.new_title(self.layout, index, title)
        return self._change_level(ways, index, lambda level: level in allowed, "this title")

    def with_author(self, index: int, author: str) -> "SokFile":
        wanted = self.collection.levels[index]._replace(author=author or self.collection.author)
        ways = changes.new_author(self.layout, index, author)
        return self._change_level(ways, index, lambda level: level == wanted, "this author")

    def with_notes(self, index: int, notes: tuple[str, ...]) -> "SokFile":
        *closer, safest = sok_notes.spellings(notes)
        for spelling in closer:
            with suppress(LayoutError):
                return self._with_notes(index, spelling)
        return self._with_notes(index, safest)

    def with_collection_title(self, title: str) -> "SokFile":
        wanted = self.collection._replace(title=title)
        results = map(self._splicer.spliced, changes.new_collection_title(self.layout, title))
        return self._first_that(lambda collection: collection == wanted, results, "this title")

    def with_collection_author(self, author: str) -> "SokFile":
        """Levels that name no author of their own take this one."""
        old = self.collection

        def reads_right(new: Collection) -> bool:
            levels = tuple(
                was._replace(author=author)
                if (was.author, now.author) == (old.author, author)
                else was
                for was, now in zip(old.levels, new.levels, strict=False)
            )
            return len(levels) == len(old.levels) and new == old._replace(
                author=author, levels=levels
            )

        results = map(self._splicer.spliced, changes.new_collection_author(self.layout, author))
        return self._first_that(reads_right, results, "this author")

    def with_level_moved(self, index: int, place: int) -> "SokFile":
        passed = range(min(index, place), max(index, place) + 1)
        order = [at for at in range(len(self.collection.levels)) if at != index]
        order.insert(place, index)
        sources = [order[at] - passed.start for at in passed]
        results = (
            splicer.reordered([layout.written(at) for at in passed], sources)
            for splicer, layout in self._without_and_with_titles(passed)
        )
        return self._first_in_order(results, order, "moving this level")

    def without_level(self, index: int) -> "SokFile":
        order = [at for at in range(len(self.collection.levels)) if at != index]
        if not order:
            raise FormatError("has no other level, and a level file needs one")
        results = (
            splicer.without(layout.written(index))
            for splicer, layout in self._without_and_with_titles(range(index, index + 1))
        )
        return self._first_in_order(results, order, "deleting this level")

    def with_block_added(self, index: int, block: MoveBlock) -> "SokFile":
        try:
            return self._with_moves(index, block)
        except LayoutError:  # The block's heading may have been read as the level's title.
            return self._with_moves(index, MoveBlock(block.moves))

    def with_block_changed(self, index: int, old: MoveBlock, new: MoveBlock | None) -> "SokFile":
        """Replaces a move block, or deletes it if `new` is None.

        If the new block cannot be written in the old one's place, it goes after the level's other
        blocks.
        """
        level = self.collection.levels[index]
        number, blocks = level.move_blocks.index(old), list(level.move_blocks)
        blocks[number : number + 1] = [new] if new else []
        wanted = level._replace(move_blocks=tuple(blocks))
        if new:
            ways = changes.changed_moves(self.layout, index, number, old, new)
        else:
            ways = changes.no_moves(self.layout, index, number)
        try:
            return self._change_level(ways, index, lambda level: level == wanted, "these moves")
        except LayoutError:
            if not new or old.notes:
                raise
        return self.with_block_changed(index, old, None).with_block_added(index, new)

    def with_level_added(self, new: Level) -> "SokFile":
        default_author = self.collection.author
        new = new._replace(author=new.author or default_author)

        def is_right(level: Level) -> bool:
            return (level.rows, level.title, level.author) == (new.rows, new.title, new.author)

        ways = changes.new_level(self.layout, new, default_author)
        return self._change_level(ways, len(self.collection.levels), is_right, "this level")

    def _with_notes(self, index: int, notes: tuple[str, ...]) -> "SokFile":
        wanted = self.collection.levels[index]._replace(notes=notes)
        ways = sok_notes.new_notes(self.layout, index, wanted)
        return self._change_level(ways, index, lambda level: level == wanted, "these notes")

    def _without_and_with_titles(self, changing: range) -> Iterator[tuple[Splicer, Layout]]:
        """Yields the file as it is, and then with title lines for these levels and the next."""
        yield self._splicer, self.layout
        count = len(self.collection.levels)
        nearby = range(changing.start, min(changing.stop + 1, count))
        titles = changes.title_lines_for(self.layout, nearby)
        titled = Splicer(self._splicer.spliced(titles), self.encoding)
        yield titled, Layout(titled.visible.lines, items_in(titled.visible.lines))

    def _with_moves(self, index: int, block: MoveBlock) -> "SokFile":
        old = self.collection.levels[index]
        wanted = old._replace(move_blocks=(*old.move_blocks, block))
        ways = changes.new_moves(self.layout, index, block)
        return self._change_level(ways, index, lambda level: level == wanted, "these moves")

    def _change_level(
        self, ways: changes.Ways, index: int, is_right: Callable[[Level], bool], what: str
    ) -> "SokFile":
        rest = _without_level(self.collection, index)

        def reads_right(collection: Collection) -> bool:
            edited = collection.levels[index : index + 1]
            return any(map(is_right, edited)) and _without_level(collection, index) == rest

        return self._first_that(reads_right, map(self._splicer.spliced, ways), what)

    def _first_in_order(self, results: Iterable[bytes], order: list[int], what: str) -> "SokFile":
        wanted = self.collection._replace(levels=tuple(self.collection.levels[at] for at in order))
        return self._first_that(lambda collection: collection == wanted, results, what)

    def _first_that(
        self, reads_right: Callable[[Collection], bool], results: Iterable[bytes], what: str
    ) -> "SokFile":
        for data in results:
            try:
                changed = SokFile.of(data, self.encoding)
            except TotalError:
                raise LimitError(f"would be too large to load with {what} in it") from None
            except ArcadeError:
                continue
            if reads_right(changed.collection):
                return changed
        raise LayoutError(f"is laid out so that {what} would change how it is read")


def _without_level(collection: Collection, index: int) -> Collection:
    return collection._replace(levels=collection.levels[:index] + collection.levels[index + 1 :])
