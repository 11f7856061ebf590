"""How a level's lines of play are written down."""

import re
from collections.abc import Callable

from arcade.sokoban.formats.runlength import expand
from arcade.sokoban.rules.history import History, Lines
from arcade.sokoban.rules.limits import MAX_MOVES, TOO_MANY_MOVES
from arcade.sokoban.rules.line import LineOfPlay, Source, shared_length
from arcade.storage.records import Record, get, get_count, get_list, get_text

_RUN = r"(.)\1{2,}"
_GROUPS = "others", "marks", "restarts"
_OLD_MARKS = {"?": Source.HINT, "!": Source.BORROWED}


def history_record(history: History) -> Record:
    """Each line but the current one leaves out the start that it shares with that."""
    groups = history.others, history.marks, history.restarts
    lines = {
        name: [_line_record(line, history.line) for line in group]
        for name, group in zip(_GROUPS, groups, strict=True)
    }
    return {"line": _line_record(history.line, LineOfPlay()), "at": history.at, **lines}


def read_history(record: Record, check: Callable[[str], object]) -> History:
    """`check` raises `ValueError` for moves that cannot be played."""
    line = _read_line(get(record, "line", dict), LineOfPlay())

    def group(name: str) -> Lines:
        return tuple(_read_line(each, line) for each in get_list(record, name, dict))

    history = History(line, get_count(record, "at"), *map(group, _GROUPS))
    if history.at > len(line.moves):
        raise ValueError("the position is not among the moves")
    every = sorted({each.moves for lines in history[2:] for each in (line, *lines)} - {""})
    for moves, following in zip(every, [*every[1:], ""], strict=False):
        if not following.startswith(moves):
            check(moves)
    return history


def _line_record(line: LineOfPlay, base: LineOfPlay) -> Record:
    shared = min(shared_length(line.moves, base.moves), shared_length(line.sources, base.sources))
    sources = re.sub(_RUN, lambda run: f"{len(run[0])}{run[1]}", line.sources[shared:])
    return {"name": line.name, "shared": shared, "moves": line.moves[shared:], "sources": sources}


def _read_line(record: Record, base: LineOfPlay) -> LineOfPlay:
    start, moves = base.part(0, get_count(record, "shared")), get(record, "moves", str)
    sources = expand(get(record, "sources", str), max(MAX_MOVES, len(moves)), TOO_MANY_MOVES)
    if len(sources) != len(moves) or set(sources.lower()) - set(Source):
        raise ValueError("each move needs a source")
    return LineOfPlay(start.moves + moves, start.sources + sources, get_text(record, "name"))


def from_version_1(words: list[str], done: int) -> History:
    """There a history was one row of undo steps. `?` and `!` marked help, and `/` a restart."""
    if done > len(words):
        raise ValueError("the position is not among the moves")
    tries: list[list[LineOfPlay]] = [[]]
    current, steps = 0, 0
    for count, word in enumerate(words, 1):
        if word == "/":
            tries.append([])
        else:
            source = _OLD_MARKS.get(word[0], Source.PLAYER)
            tries[-1].append(LineOfPlay.of(word.lstrip("?!"), source, as_one_step=True))
        if count == done:
            current, steps = len(tries) - 1, len(tries[-1])
    lines = [
        LineOfPlay("".join(step.moves for step in each), "".join(step.sources for step in each))
        for each in tries
    ]
    at = sum(len(step.moves) for step in tries[current][:steps])
    history = History(lines[current], at, restarts=tuple(lines[:current]))
    return history.joined(History(others=tuple(line for line in lines[::-1] if line.moves)))
