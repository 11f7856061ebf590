"""Removes the quote marks and code fences that mail, forums and Markdown put round a level."""

import re
from collections.abc import Iterator
from itertools import chain, groupby

from arcade.sokoban.formats.sok.lettered_rows import could_be_title
from arcade.sokoban.formats.sok.rows import RowKind, row_kind

_QUOTE_MARKS = re.compile(r"(?:[ \t]*+>)*+")
_ATTRIBUTION = re.compile(r"\b(?:wrote|writes):$")
# A line of four or more tildes is a divider. Moves just after a fence are not a language's name.
_LANGUAGE = r"(?:lurd|(?![lurdLURD0-9]++$)[A-Za-z{][^`#\[]*+)"
_FENCE = re.compile(rf"\s*+(?:```++ ?{_LANGUAGE}?|~~~(?:~*+ ?(?=[a-z{{])[^~#]++)?|\[/?code\])")
# In chat and on forums, a fence often shares a line with the first or the last row.
_TOUCHING_FENCE = re.compile(r"^```++|(?<!`)```++(?=$|[ _-]*+#)|(?<=#)```++|\[/?code\]")
_HEADING = re.compile(r"#{1,6} ++((?:[^#]|#(?=\d))++)|(#{1,6}) ++([^#]++)\2|\*\*([^*#]++)\*\*")
_MARKS = (">", "```", "~~~", "code]")


def may_be_wrapped(text: str) -> bool:
    """Rules out most files quickly, before their lines are looked at one by one."""
    return any(mark in text for mark in _MARKS)


def is_wrapping(line: str) -> bool:
    """Says whether the line is a fence or a quoted row. Quoted prose does not count."""
    if line.startswith(";"):
        return False
    if ">" in line and (bare := _bare(line)) != line:
        return _is_fence(bare) or _is_row(bare)
    return _is_fence(line)


def unwrapped(lines: list[str]) -> list[str]:
    lines = list(_unquoted(lines))
    return list(_unfenced(lines)) if any(map(_is_fence, lines)) else lines


def _is_fence(line: str) -> bool:
    if "```" not in line and "~~~" not in line and "code]" not in line:
        return False
    return bool(_FENCE.fullmatch(line) or _TOUCHING_FENCE.search(line))


def _bare(line: str) -> str:
    return _QUOTE_MARKS.sub("", line, count=1)


def _depth(line: str) -> int:
    return line.count(">") - _bare(line).count(">")


def _unquoted(lines: list[str]) -> Iterator[str]:
    for depth, quoted in groupby(lines, _depth):
        bare = [line for line in map(_bare, quoted) if not _ATTRIBUTION.search(line)]
        # Unless every line has a space after its quote marks, such a space is floor.
        is_spaced = depth and all(line.startswith(" ") for line in bare if line)
        yield from (line[1:] for line in bare) if is_spaced else bare
        yield ""  # A blank line separates one writer's text from the next.


def _unfenced(lines: list[str]) -> Iterator[str]:
    heading: list[str] = []
    parts: list[list[str]] = [[]]  # Prose and fenced text alternate under the heading.
    for line in lines:
        if _FENCE.fullmatch(line):
            parts[-1].append("")
            parts.append([])
        elif _is_fence(line):
            first, *others = map(str.rstrip, _TOUCHING_FENCE.split(line))
            parts[-1].append(first)
            parts += ([each] for each in others)
        elif title := _heading_text(line, is_fenced=len(parts) % 2 == 0):
            yield from _section(heading, parts)
            heading, parts = [title], [[]] if len(parts) % 2 else [[], []]
        else:
            parts[-1].append("" if set(line.strip()) == {"~"} else line)
    yield from _section(heading, parts)


def _heading_text(line: str, *, is_fenced: bool) -> str:
    found = _HEADING.fullmatch(line)
    if not found or (is_fenced and found[2]) or row_kind(line) is RowKind.WALLED:
        return ""
    text = (found[1] or found[3] or found[4]).strip()
    is_title = could_be_title(text) if found[2] else any(map(str.isalnum, text))
    return text if is_title else ""


def _section(heading: list[str], parts: list[list[str]]) -> Iterator[str]:
    """Joins a heading and the text under it.

    Prose between a heading and its only board is moved below the board, because it would otherwise
    be read as the title.
    """
    boards = [at for at, part in enumerate(parts) if any(map(_is_row, part))]
    if heading and boards == [1] and any(parts[0]):
        parts = [[""], parts[1], parts[0], *parts[2:]]
    return chain(heading, *parts)


def _is_row(line: str) -> bool:
    return row_kind(line) in (RowKind.WALLED, RowKind.ENCODED)
