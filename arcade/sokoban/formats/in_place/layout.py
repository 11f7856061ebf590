"""Finds which of a text file's visible lines each level occupies."""

from itertools import takewhile
from typing import NamedTuple

from arcade.sokoban.formats.sok.items import Item, take_leading_solution
from arcade.sokoban.formats.sok.reader import find_property, share_out_text
from arcade.sokoban.formats.sok.titles import TITLE_LABELS, title_place, votes_for_titles_below


class LevelLines(NamedTuple):
    whole: range  # from its heading to the next level's, so with its notes and moves
    board: range
    title: int | None  # the line that holds the title without a label
    title_label: int | None  # the `Title:` line, which is preferred if there are both
    author_label: int | None
    notes: list[int]  # with the blank lines among and around them


class BlockLines(NamedTuple):
    whole: range  # from its heading to whatever follows, so with its notes
    moves: range
    title: int | None  # it may be the first line of the moves


class Layout:
    def __init__(self, lines: list[str], items: list[Item]) -> None:
        self.lines = lines
        self.title_place = title_place(items)
        self.titles_below_margin = sum(1 if vote else -1 for vote in votes_for_titles_below(items))
        self._sections = share_out_text(items, self.title_place)
        self._boards = [at for at, item in enumerate(items) if item.level]

    def level(self, index: int) -> LevelLines:
        at = self._boards[index]
        section, later = self._sections[at], self._sections[at + 1 :]
        board = range(section.item.start, section.item.end)
        notes_end = later[0].start if later else len(self.lines)
        end = next((each.start for each in later if each.item.level), len(self.lines))
        around = (*range(section.start, board.start), *range(board.stop, notes_end))
        notes = [number for number in around if number != section.title_line]

        def label(*names: str) -> int | None:
            found = find_property([self.lines[number] for number in notes], *names)
            return notes[found[0]] if found else None

        whole = range(section.start, end)
        labels = label(*TITLE_LABELS), label("author")
        unlabelled = [number for number in notes if number not in labels]
        return LevelLines(whole, board, section.title_line, *labels, unlabelled)

    def header(self) -> list[str]:
        """Returns the lines above the first level."""
        return self.lines[: self._sections[1].start]

    def starts(self) -> list[int]:
        """Returns the line on which each level starts, counting its heading."""
        return [self._sections[at].start for at in self._boards]

    def blocks(self, index: int) -> list[BlockLines]:
        after = self._sections[self._boards[index] + 1 :]
        own = takewhile(lambda section: section.item.moves, after)
        ends = [*(section.start for section in after), len(self.lines)][1:]
        leading = self._leading_solution() if index == 0 else []
        return leading + [
            BlockLines(
                range(each.start, end), range(each.item.start, each.item.end), each.title_line
            )
            for each, end in zip(own, ends, strict=False)
        ]

    def _leading_solution(self) -> list[BlockLines]:
        first = self._sections[1].item
        rest = self.lines[: first.start]
        if not (first.level and take_leading_solution(rest, first.level)):
            return []
        start = next((at for at, line in enumerate(rest) if line != self.lines[at]), len(rest))
        lines = range(start, start + first.start - len(rest))
        return [BlockLines(lines, lines, start)]

    def written(self, index: int) -> range:
        """Returns the level's lines, without the blank ones between it and the next level."""
        whole = self.level(index).whole
        return range(whole.start, next(at for at in reversed(whole) if self.lines[at]) + 1)
