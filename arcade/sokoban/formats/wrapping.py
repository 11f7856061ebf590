"""Takes off what mail and Markdown put round a level: quote marks and fences."""

import re
from collections.abc import Iterator
from itertools import groupby

from arcade.sokoban.formats.rows import RowKind, row_kind

_QUOTE_MARKS = re.compile(r"(?:[ \t]*+>)*+")
_ATTRIBUTION = re.compile(r"\b(?:wrote|writes):$")
# Tildes alone are a rule, which already counts as a blank line.
_FENCE = re.compile(r"\s*+(?:```++ ?|~~~++(?=[a-z]))(?:[A-Za-z][\w+-]*+)?")
# In chat, a fence often shares a line with the first or the last row.
_TOUCHING_FENCE = re.compile(r"^```++|(?<!`)```++$")
_MARKDOWN_HEADING = re.compile(r"#{1,6} ++(?=[^#]*$)(?=.*\w)|\*\*(?=[^*#]++\*\*$)")


def is_wrapping(line: str) -> bool:
    """Whether the line is a fence or a quoted row. A quoted remark alone is only a note."""
    if line.startswith(";"):
        return False
    if ">" in line and (bare := _bare(line)) != line:
        return _is_fence(bare) or row_kind(bare) in (RowKind.WALLED, RowKind.ENCODED)
    return _is_fence(line)


def unwrapped(lines: list[str]) -> list[str]:
    lines = list(_unquoted(lines))
    return list(_unfenced(lines)) if any(map(_is_fence, lines)) else lines


def _is_fence(line: str) -> bool:
    if "```" not in line and "~~~" not in line:
        return False
    return bool(_FENCE.fullmatch(line) or _TOUCHING_FENCE.search(line))


def _bare(line: str) -> str:
    return _QUOTE_MARKS.sub("", line, count=1)


def _depth(line: str) -> int:
    return line.count(">") - _bare(line).count(">")


def _unquoted(lines: list[str]) -> Iterator[str]:
    for depth, quoted in groupby(lines, _depth):
        bare = [line for line in map(_bare, quoted) if not _ATTRIBUTION.search(line)]
        # Where the marks are tight, a space after them is floor.
        is_spaced = depth and all(line.startswith(" ") for line in bare if line)
        yield from (line[1:] for line in bare) if is_spaced else bare
        yield ""  # each writer's text stands apart


def _unfenced(lines: list[str]) -> Iterator[str]:
    for line in lines:
        if _FENCE.fullmatch(line) or set(line.strip()) == {"~"}:
            yield ""
        elif _is_fence(line):
            yield from _TOUCHING_FENCE.split(line)
        elif (mark := _MARKDOWN_HEADING.match(line)) and row_kind(line) is not RowKind.WALLED:
            yield line[mark.end() :].removesuffix("**")
        else:
            yield line
