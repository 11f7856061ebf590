"""Reads text collections: .sok, .xsb, .txt and bare boards."""

import re
from collections.abc import Iterable
from itertools import pairwise

from arcade.sokoban.formats.sok.items import Item, split_items, take_leading_solution
from arcade.sokoban.formats.sok.lines import commented, visible_lines
from arcade.sokoban.formats.sok.titles import (
    COLLECTION_LABELS,
    NO_TITLE,
    TITLE_LABELS,
    TitlePlace,
    filled,
    first_long_heading_start,
    has_spaced_headings,
    heading_start,
    long_heading_start,
    property_of,
    title_place,
    title_text,
)
from arcade.sokoban.formats.tally import Tally
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.level import Collection, Level, MoveBlock, game_named_in
from arcade.text import printable

_WORD_OF_MOVES = re.compile(r"[LURDlurd][lurd]{0,11}( [0-9]+)?")


class Section:
    """Holds a board or a move block, with the title and notes that belong to it."""

    def __init__(self, item: Item) -> None:
        self.item = item
        self.title = ""
        self.notes: list[str] = []
        self.start = item.start  # This moves up to its heading, if it has one.
        self.title_line: int | None = None


def parse_sok(text: str, tally: Tally | None = None) -> Collection:
    tally = tally or Tally()
    return collection_of(items_in(visible_lines(text, tally), tally))


def collection_of(items: list[Item]) -> Collection:
    first_board = items[1].level if items[1:] else None
    if first_board is None:
        return Collection(())
    leading = take_leading_solution(items[0].text, first_board)
    header, *sections = share_out_text(items, title_place(items))
    notes = tidy_notes(header.notes)
    title = _take(notes, *COLLECTION_LABELS)
    if title is None and notes[1:2] in ([], [""]) and notes and not property_of(notes[0]):
        title = title_text(notes.pop(0))
    author = _take(notes, "author")
    if author is None:
        author = _take(list(notes), "copyright") or ""
    boards: list[tuple[Level, Section, list[MoveBlock]]] = []
    for section in sections:
        if section.item.level:
            boards.append((section.item.level, section, [] if boards else leading))
        else:
            moves = "".join("".join(section.item.moves).split())
            boards[-1][2].append(MoveBlock(moves, section.title, tuple(tidy_notes(section.notes))))
    levels = tuple(_level(board, section, blocks, author) for board, section, blocks in boards)
    if (game := game_named_in(notes)) and "sokoban" not in game.lower():
        levels = tuple(_for_game(level, game) for level in levels)
    return Collection(levels, title or "", author, tuple(tidy_notes(notes)))


def _level(board: Level, section: Section, blocks: list[MoveBlock], default_author: str) -> Level:
    notes = tidy_notes(section.notes)
    title = _take(notes, *TITLE_LABELS) or section.title
    if section.title not in ("", title):
        notes.insert(0, section.title)
    author = _take(notes, "author") or default_author
    return Level(board.rows, title, author, tuple(tidy_notes(notes)), tuple(blocks), board.refusal)


def _for_game(level: Level, game: str) -> Level:
    """Copies the file's `Game:` line into the level's notes, so that it goes wherever they do."""
    if game_named_in(level.notes):
        return level
    return level._replace(notes=(f"Game: {game}", *level.notes))


def items_in(lines: list[str], tally: Tally | None = None) -> list[Item]:
    return _without_false_moves(split_items(lines, tally))


def _without_false_moves(items: list[Item]) -> list[Item]:
    """Turns a title such as `Dull` or `D`, which was taken for moves, back into text."""
    kept = [items[0]]
    board: Level | None = None
    for item, following in pairwise([*items[1:], Item()]):
        board = item.level or board
        is_word = len(item.moves) == 1 and _WORD_OF_MOVES.fullmatch(item.moves[0])
        stands_alone = kept[-1].text[-1:] == [""] and not any(item.text)
        if board and is_word and stands_alone and following.level:
            word = item.moves[0]
            if not word.isalpha() or not Board(board.rows).solution(word):
                kept[-1].text += [word, *item.text]
                continue
        kept.append(item)
    return kept


def share_out_text(items: list[Item], place: TitlePlace) -> list[Section]:
    follow, labelled = place is TitlePlace.BELOW, place is TitlePlace.LABELLED_ABOVE
    sections = [Section(item) for item in items]
    spaced = len(items) > 1 and has_spaced_headings(items)
    for section, below in pairwise([*sections, Section(Item())]):
        text = list(section.item.text)
        if follow and section.item.level:
            numbers = filled(text)
            if numbers and not property_of(text[numbers[0]]):
                section.title = printable(title_text(text.pop(numbers[0])))
                section.title_line = section.item.end + numbers[0]
        start = None
        if below.item.moves or (below.item.level and not follow):
            start = heading_start(text, labelled=labelled and not below.item.moves)
            if start is None and below.item.level and not labelled:
                if section is sections[0]:
                    start = first_long_heading_start(items, spaced=spaced)
                else:
                    start = long_heading_start(text, spaced=spaced)
        if start is not None:
            taken = len(section.item.text) - len(text)
            # In `Solution: moves`, the heading shares the line of the moves.
            below.start = min(section.item.end + taken + start, below.item.start)
            text, below.notes = text[:start], text[start:]
            if not property_of(below.notes[0]):
                below.title = printable(title_text(below.notes.pop(0)))
                below.title_line = below.start
            below.notes = [below.notes[number] for number in filled(below.notes)]
            if below.notes == NO_TITLE:
                below.notes = []
        section.notes += text
    return sections


def _take(notes: list[str], *names: str) -> str | None:
    """Removes the first of these properties from the notes, and gives its value."""
    found = find_property(notes, *names) if notes else None
    if found is None:
        return None
    del notes[found[0]]
    return found[1]


def find_property(notes: list[str], *names: str) -> tuple[int, str] | None:
    """Returns the index and the value of the note that has one of these names, tried in order."""
    prose = commented(notes)
    properties = list(map(property_of, notes))
    for name in names:
        for number, found in enumerate(properties):
            if found and found[0] == name and number not in prose:
                return number, found[1]
    return None


def tidy_notes(lines: Iterable[str]) -> list[str]:
    """Makes notes safe to print, with one blank line between paragraphs and none at the ends."""
    notes: list[str] = []
    for line in lines:
        if line or (notes and notes[-1]):
            notes.append(printable(line))
    return notes[:-1] if notes[-1:] == [""] else notes
