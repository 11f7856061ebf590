"""Reads SLC, the XML format."""

import re
from xml.parsers import expat

from arcade.errors import FormatError, LimitError
from arcade.sokoban.formats.sok.reader import tidy_notes
from arcade.sokoban.formats.sok.rows import level_from
from arcade.sokoban.formats.tally import Tally
from arcade.sokoban.rules.level import Collection, Level
from arcade.sokoban.rules.limits import MAX_TEXT, TOO_MUCH_TEXT
from arcade.text import printable


def parse_slc(document: bytes | str, tally: Tally) -> Collection:
    reader = _Reader(tally)
    # Expat fetches nothing unless it is given a handler that does, so an external DTD is ignored.
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = reader.start
    parser.EndElementHandler = reader.end
    parser.CharacterDataHandler = reader.characters
    parser.EntityDeclHandler = reader.declare_entity
    try:
        parser.Parse(document, True)
    except expat.ExpatError as error:
        if "amplification" in str(error):  # Expat has refused an entity that grows too large.
            raise LimitError(TOO_MUCH_TEXT) from None
        raise FormatError(
            f"is not valid XML: line {error.lineno:,} is damaged or cut short"
        ) from None
    except (LookupError, ValueError):
        raise FormatError(
            "is not valid XML in the encoding that it names; it needs --encoding"
        ) from None
    notes = tuple(tidy_notes(reader.notes))
    return Collection(tuple(reader.levels), reader.title, reader.author, notes)


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))


class _Reader:
    def __init__(self, tally: Tally) -> None:
        self._tally = tally
        self.levels: list[Level] = []
        self.title = ""
        self.author = ""
        self.notes: list[str] = []
        self._entity_sizes: dict[str, int] = {}
        self._size = 0
        self._text: list[str] = []
        self._rows: list[str] = []
        self._attributes: dict[str, str] = {}

    def declare_entity(self, name: str, _parameter: bool, value: str | None, *_: object) -> None:
        """Refuses entities that could grow past the limit, before any is expanded."""
        inner = re.findall(r"&([^;&]+);", value or "")
        size = len(value or "") + sum(self._entity_sizes.get(each, 0) for each in inner)
        self._entity_sizes[name] = size
        if size > MAX_TEXT:
            raise LimitError(TOO_MUCH_TEXT)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._tally.lines.add()  # An element counts as a line towards the limit.
        self._count(sum(map(len, attributes.values())))
        self._text = []
        if tag == "LevelCollection":
            self.author = _one_line(attributes.get("Copyright", ""))
        elif tag == "Level":
            self._rows, self._attributes = [], attributes

    def characters(self, text: str) -> None:
        self._count(len(text))
        self._text.append(text)

    def end(self, tag: str) -> None:
        text = "".join(self._text)
        self._text = []
        if tag == "L":
            self._rows.append(text.strip("\r\n"))
        elif tag == "Level":
            title = _one_line(self._attributes.get("Id", ""))
            author = _one_line(self._attributes.get("Copyright", "")) or self.author
            self.levels.append(level_from(self._rows)._replace(title=title, author=author))
            self._tally.add_level(self.levels[-1])
        elif tag == "Title":
            self.title = self.title or _one_line(text)
        elif tag in ("Description", "Email", "Url"):
            self._tally.lines.add(text.count("\n"))
            self.notes += [line.strip() for line in text.splitlines()]

    def _count(self, characters: int) -> None:
        self._size += characters
        if self._size > MAX_TEXT:
            raise LimitError(TOO_MUCH_TEXT)
