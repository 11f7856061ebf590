"""Makes other people's text safe to show, and measures it in terminal cells."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache

from arcade.errors import ArcadeError
from arcade.lazy import Lazy

LONGEST_NAME = 40
_TO_ASCII: Lazy[Callable[[str], str]] = Lazy("anyascii:anyascii")
_WCWIDTH: Lazy[Callable[[str], int]] = Lazy("wcwidth:wcwidth")

# This matches control codes, line separators, direction overrides and lone surrogates.
_UNSAFE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
# These letters and signs are invisible.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"
# Other scripts keep their letters. Spelled in ASCII, Chinese words that sound alike would match.
_LATIN_AND_PUNCTUATION = "[\u00a0-\u02ff\u1e00-\u1eff\u2000-\u206f\u2212]+"
# Latin letters, box drawing and the game's own signs take one cell each, so they need no look-up.
_NARROW = frozenset(
    map(chr, [*range(0x20, 0x7F), *range(0xC0, 0x180), *range(0x2500, 0x25A0)])
).union("·×…•←↑→↓▲►▼◄○●■□★☆♠♣♥♦✓")


def printable(text: str) -> str:
    """Replaces every character that a terminal would take as a command."""
    return text if text.isprintable() else re.sub(_UNSAFE, "\ufffd", text.replace("\t", " "))


def clean_name(text: str) -> str:
    """Returns a player's name as it is stored. Raises `ArcadeError` if it is not allowed."""
    name = unicodedata.normalize("NFC", printable(" ".join(text.split())))
    if not 1 <= len(name) <= LONGEST_NAME:
        raise ArcadeError(f"A name has 1 to {LONGEST_NAME} characters.")
    if not any(unicodedata.category(each)[0] in "LNPS" and each not in _BLANKS for each in name):
        raise ArcadeError("A name needs a character that can be seen.")
    return name


def folded(text: str) -> str:
    """Prepares text for searching: removes case and accents, and makes quotes and dashes plain.

    The library stores the result, so a change here needs an upgrade step that folds it again.
    """
    if text.isascii():
        return text.lower()
    plain = re.sub(_LATIN_AND_PUNCTUATION, lambda run: _TO_ASCII.load()(run[0]), text.casefold())
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", plain)).casefold()


def cells(text: str) -> list[str]:
    """Splits text into terminal cells. A wide character is followed by an empty string."""
    if _NARROW.issuperset(text):
        return list(text)
    wcwidth = _WCWIDTH.load()

    found: list[str] = []
    for character in unicodedata.normalize("NFC", printable(text)):
        size = wcwidth(character)
        if size > 0:
            found += [character] + [""] * (size - 1)
        elif found and unicodedata.category(character)[0] == "M" and character != "\ufe0f":
            # Joiners and emoji selectors are left out: terminals disagree on their width.
            found[-1 if found[-1] else -2] += character
    return found


def width(text: str) -> int:
    return len(cells(text))


@lru_cache(maxsize=256)  # most of a frame's words were in the frame before
def clip(text: str, room: int) -> str:
    """Shortens the text to at most `room` cells. Text that was cut ends in an ellipsis."""
    whole = cells(text)
    if len(whole) <= room:
        return "".join(whole)
    if room < 1:
        return ""
    end = room - 1 if whole[room - 1] else room - 2  # never half a wide character
    return "".join(whole[:end]) + "…"


def fit(text: str, room: int) -> str:
    """Clips or pads the text to exactly `room` cells."""
    clipped = clip(text, room)
    return clipped + " " * (room - width(clipped))


def wrap(text: str, room: int) -> list[str]:
    """Breaks the text into lines of at most `room` cells, between words where possible."""
    lines: list[str] = []
    rest, room = cells(text), max(room, 2)
    while len(rest) > room:
        spaces = [index for index in range(1, room + 1) if rest[index] == " "]
        end = spaces[-1] if spaces else room if rest[room] else room - 1
        lines.append("".join(rest[:end]))
        rest = rest[end + 1 if spaces else end :]
    return [*lines, "".join(rest)]


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def clock_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def listed(words: Sequence[str], last: str = "and") -> str:
    """Joins words into a list such as `a, b and c`."""
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
