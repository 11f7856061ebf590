"""Holds the input and output that several commands share."""

import io
import sys
from collections.abc import Iterable
from contextlib import nullcontext
from typing import TypeVar

from tqdm import tqdm

from arcade.kit.dialogue import complain
from arcade.sokoban.formats import write_sok
from arcade.sokoban.formats.reading import STANDARD_INPUT
from arcade.sokoban.rules.level import Collection
from arcade.sokoban.rules.limits import MAX_TEXT

Item = TypeVar("Item")


def text_or_input(argument: str) -> str:
    """Returns the argument, or for `-` the text of standard input, which is empty if closed."""
    if argument != STANDARD_INPUT:
        return argument
    return sys.stdin.read(MAX_TEXT) if sys.stdin else ""


def print_sok(collection: Collection) -> None:
    """Prints in UTF-8 whatever the locale, since the output is a file to be read again."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    sys.stdout.write(write_sok(collection))


def with_progress(items: Iterable[Item], total: int, unit: str) -> Iterable[Item]:
    if not sys.stderr.isatty():
        return items

    return tqdm(items, total=total, unit=unit, leave=False)


def complain_above_progress(message: str) -> None:
    with tqdm.external_write_mode(sys.stderr) if sys.stderr.isatty() else nullcontext():
        complain(message)


def print_above_progress(line: str) -> None:
    if sys.stderr.isatty():
        tqdm.write(line)
    else:
        print(line)
    sys.stdout.flush()
