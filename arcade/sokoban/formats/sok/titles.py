"""Decides which of the lines between two boards is a title, and which board it belongs to."""

import re
from enum import Enum, auto
from itertools import islice, pairwise, zip_longest

from arcade.sokoban.formats.sok.items import Item

_PROPERTY = re.compile(
    r"[;\s]*(title|name|author|collection|set|copyright|comment(?:[-_ ]?end)?|date[a-z ]*|time"
    r"|e-?mail|description|solver|optimizer|chapter|tip|afterword|difficulty|homepage"
    r"|game(?=: *[a-z]))\s*:(.*)",
    re.IGNORECASE,
)
_XSOK_AUTHOR = re.compile(r";(AUTHOR) (.*)")
_NUMBERED = re.compile(r";\s*(?:level|screen)?\W*\d+[a-z]?", re.IGNORECASE)
_NUMBERED_IN_WORDS = re.compile(r"\s*(?:level|screen|maze|puzzle|stage)\W*\d+[a-z]?", re.IGNORECASE)
_NAME = re.compile(r".{0,49}[^.,:]")  # A name is short, and does not end like a sentence.
_QUOTED = re.compile(r"""'([^'].*)'|"(.+)\"""")
_BOARDS_TO_TELL_BY = 3
# The first of these that is there gives the title. EasySok writes `Name:`.
TITLE_LABELS = ("title", "name")
COLLECTION_LABELS = ("collection", "title", "set", "name")
# This is written above a level that has no title, because JSoko takes a lone `;` for a title.
NO_TITLE = ["Comment:", "Comment-End:"]


class TitlePlace(Enum):
    """Says where a file puts its levels' titles."""

    ABOVE = auto()
    LABELLED_ABOVE = auto()
    BELOW = auto()


def property_of(line: str) -> tuple[str, str] | None:
    """Returns the lower-case name and the value of a line such as `Author: Sam`."""
    found = _PROPERTY.fullmatch(line) or _XSOK_AUTHOR.fullmatch(line)
    return (found[1].lower(), found[2].strip()) if found else None


def title_text(line: str) -> str:
    """Returns a title line without its comment mark or its quotes."""
    line = line.strip()
    if line.startswith(";"):
        return line.lstrip(";").strip()
    quoted = _QUOTED.fullmatch(line)
    return (quoted[1] or quoted[2]).strip() if quoted else line


def is_quoted(line: str) -> bool:
    return bool(_QUOTED.fullmatch(line.strip()))


def filled(text: list[str]) -> list[int]:
    """Returns the numbers of the lines that are neither blank nor dividers such as `-----`."""
    return [
        number
        for number, line in enumerate(text)
        if line.strip("-=_~" if len(line) < 3 else "-=#*_~; ")
    ]


def _last_paragraph(text: list[str]) -> list[int]:
    numbers = filled(text)
    breaks = [at for at, (above, below) in enumerate(pairwise(numbers), 1) if below > above + 1]
    return numbers[breaks[-1] :] if breaks else numbers


def heading_start(text: list[str], *, labelled: bool = False) -> int | None:
    """Finds the first line that belongs to the item below, which is usually its title.

    In a `labelled` file, the heading is the paragraph that has `Title:` in it.
    """
    paragraph = _last_paragraph(text)
    if not paragraph:
        return None
    if labelled:
        return paragraph[0] if _has_title_label([text[at] for at in paragraph]) else None
    for number in reversed(paragraph):
        if _NUMBERED.fullmatch(text[number]):
            return number
    first, *others = (text[number] for number in paragraph)
    if [first, *others] == NO_TITLE:
        return paragraph[0]
    subtitled = first.startswith(";") and all(map(_QUOTED.fullmatch, others))
    return paragraph[0] if (subtitled or not others) and not property_of(first) else None


def long_heading_start(
    text: list[str], *, ends_header: bool = False, spaced: bool = False
) -> int | None:
    """Finds the start of a heading of several lines, such as a number, a remark and a name.

    With `ends_header`, a paragraph that could be about the whole file is not taken as a heading.
    With `spaced`, a blank line may stand between the heading and its board.
    """
    paragraph = _last_paragraph(text)
    if not paragraph:
        return None
    first, touches_board = paragraph[0], paragraph[-1] == len(text) - 1
    for number in reversed(paragraph):
        if _NUMBERED_IN_WORDS.fullmatch(text[number]) and (touches_board or number == first):
            return number
    lines = [text[number] for number in paragraph]
    # With no gap above them, or with its `Title:` among them, they are notes on what is above.
    if (
        not first
        or _has_title_label(lines)
        or any(map(property_of, lines if ends_header else lines[:1]))
    ):
        return None
    ends_in_name = is_quoted(lines[-1])
    return (
        first if _NAME.fullmatch(lines[0]) and (touches_board or ends_in_name or spaced) else None
    )


def has_spaced_headings(items: list[Item]) -> bool:
    """Says whether the file has headings of several lines, with a blank line below each.

    That is so if such a paragraph stands above each of the first boards, and none below the last.
    """
    above = (before.text for before, item in pairwise(items) if item.level)
    header, *later = islice(above, _BOARDS_TO_TELL_BY)
    return (
        bool(later)
        and long_heading_start(items[-1].text, spaced=True) is None
        and all(
            heading_start(text) is None and long_heading_start(text, spaced=True) is not None
            for text in (["", *header], *later)
        )
    )


def first_long_heading_start(items: list[Item], *, spaced: bool) -> int | None:
    """Finds the first board's long heading in the header.

    The heading may start on the file's first line only if the second board has a long heading too.
    """
    header, *later = (before.text for before, item in pairwise(items) if item.level)
    if spaced or (
        later and heading_start(later[0]) is None and long_heading_start(later[0]) is not None
    ):
        start = long_heading_start(["", *header], spaced=spaced)
        return None if start is None else start - 1
    start = long_heading_start(header, ends_header=True)
    return _last_comment_start(header) if start is None else start


def _last_comment_start(header: list[str]) -> int | None:
    """Finds a title that ends a header of comments, where a lone `;` stands for a blank line."""
    paragraph = _last_paragraph(header)
    if len(paragraph) < 3 or header[paragraph[-2]] != ";":
        return None
    last = header[paragraph[-1]]
    return paragraph[-1] if _NAME.fullmatch(last) and not property_of(last) else None


def _has_title_label(lines: list[str]) -> bool:
    return any(found and found[0] in TITLE_LABELS for found in map(property_of, lines))


def title_place(items: list[Item]) -> TitlePlace:
    if _titles_follow_boards(items):
        return TitlePlace.BELOW
    return TitlePlace.LABELLED_ABOVE if _titles_are_labelled_above(items) else TitlePlace.ABOVE


def _titles_are_labelled_above(items: list[Item]) -> bool:
    """Says whether `Title:` stands above each board, and not below it as the .sok format has it."""
    above = [before.text for before, item in pairwise(items) if item.level]
    last_board = next(item for item in reversed(items) if item.level)
    if _has_title_label(last_board.text):
        return False
    # With one board, a `Title:` that stands apart from it is the collection's.
    set_apart = len(above) == 1 and above[0][-1:] == [""]
    return not set_apart and all(heading_start(text, labelled=True) is not None for text in above)


def _titles_follow_boards(items: list[Item]) -> bool:
    """Says whether this is one of the files that put `; 1` below its board and not above it."""
    votes = votes_for_titles_below(items)
    return votes[-1] and 2 * sum(votes) > len(votes)


def votes_for_titles_below(items: list[Item]) -> list[bool]:
    """Says for each board whether its title seems to be below it."""
    header, start = items[0].text, heading_start(items[0].text)
    if start is None:
        start = long_heading_start(header, ends_header=True)
    votes = []
    for item, following in zip_longest(items[1:], items[2:]):
        if item.level is None:
            continue
        numbers = filled(item.text)
        if not numbers or property_of(first := item.text[numbers[0]]):
            votes.append(False)
        elif numbers[-1] - numbers[0] >= len(numbers):
            votes.append(False)  # Two paragraphs are a note and the next board's title.
        else:
            gap_above, gap_below = numbers[0], len(item.text) - 1 - numbers[-1]
            if following is not None and (gap_above != gap_below or following.moves):
                votes.append(gap_above < gap_below)
            elif following is None and votes:
                votes.append(True)
            else:
                # The gaps give no clue, so see whether the first board has such a title above it.
                numbered = bool(_NUMBERED.fullmatch(first))
                votes.append(start is None or (numbered and not _NUMBERED.fullmatch(header[start])))
    return votes
