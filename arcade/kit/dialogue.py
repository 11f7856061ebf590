"""Asks questions on standard output, and reads the answers from standard input."""

import sys
from contextlib import suppress

from arcade.text import printable

_LONGEST_ANSWER = 4096


def complain(message: str) -> None:
    with suppress(OSError):  # the terminal may have closed
        print(f"arcade: {printable(message)}", file=sys.stderr, flush=True)


def ask(prompt: str) -> str:
    """Returns the next line of input, trimmed. Raises `EOFError` at the end of input.

    `input` is avoided because on some terminals it writes escape codes of its own.
    """
    print(prompt, end="", flush=True)
    line = sys.stdin.readline(_LONGEST_ANSWER)
    if not line:
        raise EOFError
    rest = line
    while len(rest) == _LONGEST_ANSWER and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_ANSWER)
    return line.lstrip("\ufeff").strip()


def wants_another() -> bool:
    return ask("Play again? (y/n) ")[:1] in ("y", "Y")


def whole_number(text: str) -> int | None:
    digits = text[1:] if text[:1] in ("+", "-") else text
    return int(text) if digits.isascii() and digits.isdigit() else None
