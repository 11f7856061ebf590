"""Changes some lines of a text file, and keeps the bytes of all the others."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from arcade.errors import FormatError
from arcade.sokoban.formats.decoding import NOT_UNICODE, decode, encode
from arcade.sokoban.formats.sok.lines import HIDDEN, VisibleLines


class Splice(NamedTuple):
    """Replaces the visible lines from `start` up to `stop` with new ones."""

    start: int
    stop: int
    lines: Sequence[str]


class Splicer:
    def __init__(self, data: bytes, encoding: str) -> None:
        decoded = decode(data, encoding)
        self.visible = VisibleLines(decoded.text)
        self._codec, self._mark = decoded.encoding, decoded.mark
        if "".encode(self._codec):  # This codec would put a byte order mark before every new line.
            self._codec = decode("".encode(self._codec)).encoding
        body = data.removeprefix(self._mark)
        is_a_last_resort = not encoding and self._codec == NOT_UNICODE[-1]
        is_lossless = decoded.text.encode(self._codec, "replace") == body
        self._is_read_whole = is_lossless and not is_a_last_resort
        cr, self._lf, ctrl_z = (character.encode(self._codec) for character in "\r\n\x1a")
        # These are the reader's line endings. Matching whole code units keeps UTF-16 letters whole.
        end = b"(?:%b){0,3}%b|%b|(?:%b)*+\\Z" % (cr, self._lf, cr, ctrl_z)
        line = b"((?:%b|.\\Z)*?)(%b)" % (b"." * len(cr), end)
        self._lines: list[tuple[bytes, bytes]] = re.findall(line, body, re.DOTALL)
        self._line_ends = (cr, self._lf)

    def spliced(self, splices: Iterable[Splice]) -> bytes:
        """Returns the whole file with these changes, which must not overlap."""
        texts = [text for text, _ in self._lines]
        ends = [end for _, end in self._lines]
        numbers, spacing = self.visible.numbers, 2 if self.visible.double_spaced else 1
        for start, stop, lines in splices:
            old, new = numbers[start:stop], [self._encode(line) for line in lines]
            for number, text in zip(old, new, strict=False):
                texts[number] = text
            for number in old[len(new) :]:
                for gone in range(number, min(number + spacing, len(texts))):
                    if gone == number or not texts[gone].strip():
                        texts[gone] = ends[gone] = b""
            if not (added := new[len(old) :]):
                continue
            if not old and self._joins_the_line_below(stop):
                gap = self._line_end_at(numbers[stop]) * spacing
                texts[numbers[stop]] = gap.join([*added, texts[numbers[stop]]])
            else:
                gap = self._line_end_at(numbers[stop - 1]) * spacing
                texts[numbers[stop - 1]] = gap.join([texts[numbers[stop - 1]], *added])
        return self._joined(zip(texts, ends, strict=True))

    def reordered(self, places: Sequence[range], order: Sequence[int]) -> bytes:
        """Returns the whole file with the lines of `places[order[n]]` moved to `places[n]`.

        The lines between the places do not move, and each place keeps its last line ending.
        """
        spans = [self._in_file(place) for place in places]
        lines, done = [], 0
        for span, source in zip(spans, order, strict=True):
            *moved, (last, _) = self._lines[spans[source]]
            lines += [*self._lines[done : span.start], *moved]
            lines.append((last, self._lines[span.stop - 1][1]))
            done = span.stop
        return self._joined(lines + self._lines[done:])

    def without(self, place: range) -> bytes:
        """Returns the whole file without these visible lines and the blank lines on one side."""
        span = self._in_file(place)
        start, stop = span.start, span.stop
        if any(self.visible.lines[place.stop :]):
            while not self._text(stop):
                stop += 1
        else:
            while start and not self._text(start - 1):
                start -= 1
        return self._joined(self._lines[:start] + self._lines[stop:])

    def cut_before(self, visible: Iterable[int]) -> list[bytes]:
        """Splits the file's bytes before each of these visible lines."""
        cuts = [0, *(self.visible.numbers[at] for at in visible), len(self._lines)]
        lines = [text + end for text, end in self._lines]
        first, *others = (b"".join(lines[start:stop]) for start, stop in pairwise(cuts))
        return [self._mark + first, *others]

    def _in_file(self, place: range) -> slice:
        """Finds the visible lines in the file, together with the `::` comments next to them.

        A comment that also touches other text is left out.
        """
        first, last = self.visible.numbers[place.start], self.visible.numbers[place.stop - 1]
        above, below = first - 1, last + 1
        while self._text(above).startswith(HIDDEN):
            above -= 1
        while self._text(below).startswith(HIDDEN):
            below += 1
        opens_the_file = above < 0
        start = first if opens_the_file or self._text(above) else above + 1
        return slice(start, last + 1 if self._text(below) else below)

    def _text(self, number: int) -> str:
        there = 0 <= number < len(self._lines)
        return self._lines[number][0].decode(self._codec, "replace").rstrip() if there else ""

    def _joined(self, lines: Iterable[tuple[bytes, bytes]]) -> bytes:
        return self._mark + b"".join(text + end for text, end in lines)

    def _joins_the_line_below(self, at: int) -> bool:
        """Says whether lines inserted here go next to the line below, or the one above.

        It matters because hidden lines may lie between the two.
        """
        lines = self.visible.lines
        return at == 0 or (at < len(lines) and not lines[at - 1])

    def _line_end_at(self, number: int) -> bytes:
        """Returns the line's ending. If it has none, it takes the first line's, or else LF."""
        ends = (self._lines[number][1], self._lines[0][1])
        return next((end for end in ends if end.endswith(self._line_ends)), self._lf)

    def _encode(self, line: str) -> bytes:
        if not (self._is_read_whole or line.isascii()):
            raise FormatError(
                "can take only ASCII text until you name its encoding with --encoding"
            )
        return encode(line, self._codec)
