"""The building blocks of the spoken mode, which prints short sentences and reads short answers."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from random import Random
from typing import NamedTuple

from arcade.clocks import Clocks
from arcade.errors import ArcadeError
from arcade.kit.dialogue import ask
from arcade.storage.folders import Folders
from arcade.storage.settings import Settings
from arcade.storage.sharing.daily import streak
from arcade.storage.store import Store
from arcade.text import plural, printable

NUMBER = r"([0-9]{1,9})"
_CHOICES_AT_ONCE = 10
_LONGEST_ECHO = 30

_last_reply: list[str] = []


class SpokenApp:
    """Holds what every spoken game shares, as `App` does for scenes."""

    def __init__(self, store: Store, settings: Settings, name: str, seed: int | None) -> None:
        self.store = store
        self.settings = settings
        self.profile = store.profile(name)
        self.seed = seed
        self.random = Random(seed)
        self.clocks = Clocks()
        self.now = self.clocks.now

    def streak(self) -> str:
        return f"Streak: {plural(streak(self.profile.dailies(), self.now().date()), 'day')}."


class Phrase(NamedTuple):
    """An answer that a prompt understands, with its action and its line of help."""

    pattern: str  # must match the whole answer, in any case; its groups are passed to the action
    action: Callable[..., object]  # an `ArcadeError` from it is said to the player
    help: str = ""


class Choice(NamedTuple):
    label: str
    open: Callable[[], object]
    note: str = ""


class SpokenGame(NamedTuple):
    play: Callable[[SpokenApp], object]
    unfinished: Callable[[SpokenApp], Choice | None]
    daily: Callable[[SpokenApp, date], object] | None


def say(*sentences: str) -> None:
    _last_reply.append(printable(" ".join(filter(None, sentences))))
    print(_last_reply[-1], flush=True)


def converse(
    prompt: Callable[[], str],
    phrases: Sequence[Phrase],
    *,
    look: Callable[[], object],
    until: Callable[[], object],
) -> bool:
    """Reads and runs answers until `until()` is true. Returns False if the player went back.

    Quitting raises `EOFError`, as the end of input does.
    """
    gone_back: list[bool] = []

    def give_help() -> None:
        for phrase in (*phrases, *everywhere):
            if phrase.help:
                say(phrase.help)
        say("repeat: hear the last reply again.")

    everywhere = [
        Phrase(r"look|where(?: am i\??)?|", look),
        Phrase(r"help|h|\?", give_help),
        Phrase("settings", _say_where_settings_are, "settings: hear where the settings are."),
        Phrase("back|menu", partial(gone_back.append, True), "back: go back a step."),
        Phrase("quit|q|exit", _quit, "quit: leave the arcade. Your game is saved."),
    ]
    while not (gone_back or until()):
        # Dictation software puts a full stop at the end.
        answer = " ".join(ask(printable(f"{prompt()}: ")).split()).rstrip(".!")
        if answer.lower() == "repeat":
            print(*_last_reply, sep="\n")
            continue
        _last_reply.clear()
        try:
            _run_phrase(answer, [*everywhere, *phrases])
        except ArcadeError as error:
            say(str(error))
    return not gone_back


def choose(title: str, choices: Sequence[Choice], *, already_heard: bool = False) -> bool:
    """Lets the player open a choice by its number or its words. Returns False if they went back."""
    chosen: list[Choice] = []
    numbers, read_out = list(range(1, len(choices) + 1)), 0

    def read_on() -> None:
        nonlocal read_out
        if read_out >= len(numbers):
            raise ArcadeError("That is all. Press Enter to hear them again.")
        for number in numbers[read_out : read_out + _CHOICES_AT_ONCE]:
            say(f"{number}, {choices[number - 1].label}.", choices[number - 1].note)
        read_out += _CHOICES_AT_ONCE
        if read_out < len(numbers):
            say(f"Type more for the other {len(numbers) - read_out:,}, or words to look for.")

    def read(these: Sequence[int] = range(1, len(choices) + 1)) -> None:
        nonlocal numbers, read_out
        numbers, read_out = list(these), 0
        read_on()

    def by_number(number: str) -> None:
        if not 1 <= int(number) <= len(choices):
            raise ArcadeError(f"Choose a number from 1 to {len(choices)}.")
        chosen.append(choices[int(number) - 1])

    def by_words(words: str) -> None:
        found = _labelled(words, [choice.label for choice in choices])
        if not found:
            raise _not_understood(words)
        if len(found) == 1:
            chosen.append(choices[found[0] - 1])
        else:
            say(f"{len(found):,} choices fit.")
            read(found)

    if not already_heard:
        read()
    phrases = [
        Phrase(NUMBER, by_number, "Type a choice's number, or the start of its name."),
        Phrase(
            "more", read_on, "Press Enter to hear the choices again, or type more for the rest."
        ),
        Phrase("(.+)", by_words),
    ]
    if converse(lambda: title, phrases, look=read, until=lambda: chosen):
        try:
            chosen[0].open()
        except ArcadeError as error:
            say(str(error))
    return bool(chosen)


def ask_for(prompt: str, explanation: str, take: Callable[[str], object]) -> bool:
    """Asks until `take` accepts the answer. Returns False if the player went back."""
    taken: list[object] = []
    say(explanation)
    phrase = Phrase("(.+)", lambda answer: taken.append(take(answer)), explanation)
    return converse(lambda: prompt, [phrase], look=partial(say, explanation), until=lambda: taken)


def agrees(question: str) -> bool:
    answers: list[bool] = []
    phrases = [
        Phrase("yes|y", partial(answers.append, True), "Type yes or no."),
        Phrase("no|n", partial(answers.append, False)),
    ]
    look = partial(say, "Type yes or no.")
    converse(lambda: f"{question}? Yes or no", phrases, look=look, until=lambda: answers)
    return any(answers)


def _run_phrase(answer: str, phrases: Sequence[Phrase]) -> None:
    for phrase in phrases:
        if found := re.fullmatch(phrase.pattern, answer, re.IGNORECASE | re.ASCII):
            phrase.action(*found.groups(""))
            return
    # An incomplete command is answered with the line of help that begins with the same word.
    word = answer.partition(" ")[0].lower()
    lines = (phrase.help for phrase in phrases if phrase.help.startswith(f"{word} "))
    raise ArcadeError(f"Try {line}") if (line := next(lines, "")) else _not_understood(answer)


def _labelled(words: str, labels: Sequence[str]) -> list[int]:
    """Returns the numbers of the labels that match.

    Labels that equal the words are preferred, then those that start with them, and then those that
    contain them.
    """
    wanted, folded = words.casefold(), [label.casefold() for label in labels]
    for fits in (str.__eq__, str.startswith, str.__contains__):
        if found := [number for number, label in enumerate(folded, 1) if fits(label, wanted)]:
            return found
    return []


def _not_understood(answer: str) -> ArcadeError:
    echo = answer if answer.isprintable() and len(answer) <= _LONGEST_ECHO else "that"
    return ArcadeError(f"I do not know {echo}. Type help to hear what you can do.")


def _say_where_settings_are() -> None:
    say("Settings are in the menu of the full screen, which is arcade without --spoken.")
    say(f"You can also write them in the file {Folders.find().settings_file}.")


def _quit() -> None:
    raise EOFError
