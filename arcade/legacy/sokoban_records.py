"""The records in the old files of Sokoban."""

import os
from collections.abc import Callable
from functools import cached_property, partial
from typing import Annotated

from msgspec import Meta, Struct, field

from arcade.legacy.records import Seconds
from arcade.sokoban.formats.runlength import expand
from arcade.sokoban.library.credit.table import UNKNOWN_FILE, Credit, Solution
from arcade.sokoban.progress.unfinished import SavedLevel
from arcade.sokoban.rules import reverse
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.history import History
from arcade.sokoban.rules.level import Level, MoveBlock, Refusal
from arcade.sokoban.rules.limits import MAX_MOVES, TOO_MANY_MOVES
from arcade.sokoban.rules.line import LineOfPlay, Source
from arcade.storage.hall.entries import Count

KEY = r"^[0-9a-f]{16}\Z"
Key = Annotated[str, Meta(pattern=KEY)]

_HELP_MARKS = {"?": Source.HINT, "!": Source.BORROWED}


class OldBlock(Struct):
    moves: str
    title: str
    notes: tuple[str, ...] = ()


class OldRefusal(Struct):
    reason: str
    lines: tuple[str, ...] = ()


class OldLevel(Struct):
    rows: tuple[Annotated[str, Meta(pattern="^[^\n\ud800-\udfff]*\\Z")], ...]
    title: str
    author: str
    notes: tuple[str, ...] = ()
    move_blocks: tuple[OldBlock, ...] = ()
    refusal: OldRefusal | None = None

    @property
    def level(self) -> Level:
        blocks = tuple(MoveBlock(each.moves, each.title, each.notes) for each in self.move_blocks)
        refusal = Refusal(self.refusal.reason, self.refusal.lines) if self.refusal else None
        return Level(self.rows, self.title, self.author, self.notes, blocks, refusal)


class OldIndex(Struct):
    title: str
    author: str
    levels: str  # for each, 16 characters of key and 10 that say where its line starts
    notes: tuple[str, ...] = ()

    @property
    def entries(self) -> list[tuple[str, int]]:
        every = (self.levels[at : at + 26] for at in range(0, len(self.levels), 26))
        return [(entry[:16].rstrip(), int(entry[16:])) for entry in every]


class OldTwin(Struct):
    key: Key
    orientation: Annotated[int, Meta(ge=0, le=7)]


class OldEncoding(Struct):
    path: str
    encoding: str

    def __post_init__(self) -> None:
        os.fsencode(self.path)


class OldBookmark(Struct):
    reference: str
    collection: str
    index_in_collection: Count
    key: Key

    def __post_init__(self) -> None:
        os.fsencode(self.reference)


class OldDrawing(Struct):
    identity: str
    level: OldLevel
    path: str
    index_in_file: Count
    original: str
    encoding: str = ""

    def __post_init__(self) -> None:
        os.fsencode(self.path)


class OldSolution(Struct):
    moves: Annotated[str, Meta(pattern=r"^[lurdLURD]+\Z")]
    assisted: bool
    title: str = ""
    source: Source = Source.PLAYER

    def solution(self, date: str) -> Solution:
        solution = Solution(
            self.moves, hinted=self.source is Source.COACHED, title=self.title, date=date
        )
        if self.source is Source.IMPORTED:
            solution = solution._replace(credit=Credit.IMPORTED, claimed=True, source=UNKNOWN_FILE)
        return solution._replace(credit=Credit.WITH_HELP) if self.assisted else solution


class OldLine(Struct):
    name: str = ""
    shared: Count = 0  # how many of the current line's moves come before `moves`
    moves: str = ""
    sources: str = ""  # run-length encoded

    def after(self, current: LineOfPlay) -> LineOfPlay:
        sources = expand(self.sources, max(MAX_MOVES, len(self.moves)), TOO_MANY_MOVES)
        if len(sources) != len(self.moves) or set(sources.lower()) - set(Source):
            raise ValueError("each move needs a source")
        start = current.part(0, self.shared)
        return LineOfPlay(start.moves + self.moves, start.sources + sources, self.name)


class OldHistory(Struct):
    line: OldLine = field(default_factory=OldLine)
    at: Count = 0
    others: tuple[OldLine, ...] = ()
    marks: tuple[OldLine, ...] = ()
    restarts: tuple[OldLine, ...] = ()

    @property
    def history(self) -> History:
        line, groups = self.line.after(LineOfPlay()), (self.others, self.marks, self.restarts)
        return History(line, self.at, *(tuple(each.after(line) for each in g) for g in groups))


class OldPosition(Struct, dict=True):
    level: OldLevel
    hints: Count
    seconds: Seconds
    forwards: OldHistory | None = None
    backwards: OldHistory = field(default_factory=OldHistory)
    history: str | None = None  # version 1 had only this and `done`
    done: Count = 0

    def __post_init__(self) -> None:
        level, forwards, backwards, *_ = self.saved
        if level.fault:
            raise ValueError("the level cannot be played")
        board = Board(level.rows)
        _replay(forwards, partial(_play, board))
        _replay(backwards, partial(reverse.position_after, board))

    @cached_property
    def saved(self) -> SavedLevel:
        forwards = self.forwards.history if self.forwards else self._from_undo_steps()
        backwards = self.backwards.history
        return SavedLevel(self.level.level, forwards, backwards, self.hints, self.seconds)

    def _from_undo_steps(self) -> History:
        """Reads version 1's history.

        Each word is a step, `?` and `!` mark help, and `/` restarts.
        """
        if self.history is None or self.done > len(words := self.history.split()):
            raise ValueError("the position is not among the moves")
        tries, current, at = [LineOfPlay()], 0, 0
        for count, word in enumerate(words, 1):
            if word == "/":
                tries.append(LineOfPlay())
            else:
                source = _HELP_MARKS.get(word[0], Source.PLAYER)
                step = LineOfPlay.of(word.lstrip("?!"), source, as_one_step=True)
                tries[-1] = tries[-1].then(step)
            if count == self.done:
                current, at = len(tries) - 1, len(tries[-1].moves)
        history = History(tries[current], at, restarts=tuple(tries[:current]))
        return history.joined(History(others=tuple(line for line in tries[::-1] if line.moves)))


def _replay(history: History, play: Callable[[str], object]) -> None:
    if history.at > len(history.line.moves):
        raise ValueError("the position is not among the moves")
    lines = history.line, *history.others, *history.marks, *history.restarts
    for moves in {line.moves for line in lines} - {""}:
        play(moves)


def _play(board: Board, moves: str) -> None:
    if set(moves) - set("lurdLURD") or board.play(board.start, moves)[1] != moves:
        raise ValueError("the moves do not fit the board")
