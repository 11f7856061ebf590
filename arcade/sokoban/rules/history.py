"""Keeps every line that has been tried on a level. It knows nothing of the board.

A history never changes, so one can be saved while play goes on with the next.
"""

from itertools import pairwise
from typing import NamedTuple

from arcade.sokoban.rules.board import count_pushes
from arcade.sokoban.rules.line import LineOfPlay, Source, shared_length

_MOST_WALKS = 5  # unnamed lines that differ from another only by walking
_MOST_RESTARTS = 20

Lines = tuple[LineOfPlay, ...]


class History(NamedTuple):
    line: LineOfPlay = LineOfPlay()
    at: int = 0  # the moves after this many can be redone
    others: Lines = ()  # the most recently played comes first
    marks: Lines = ()  # each holds the moves that lead to a marked position
    restarts: Lines = ()  # the moves played before each restart, so that it can be undone
    undone_restarts: Lines = ()  # for redo, pairs of the lines before and after each restart

    @property
    def lines(self) -> Lines:
        return (self.line, *self.others) if self.line.moves else self.others

    @property
    def played(self) -> LineOfPlay:
        return self.line.part(0, self.at)

    @property
    def can_redo(self) -> bool:
        return self.at < len(self.line.moves) or self._can_redo_restart

    def go_to(self, at: int) -> "History":
        return self._replace(at=max(0, min(at, len(self.line.moves))))

    def play(self, more: LineOfPlay) -> "History":
        if self.at < len(self.line.moves) or any(map(self.line.runs_along, self.others)):
            return self.follow(self.played.then(more))._replace(undone_restarts=())
        # Nearly every move only makes the current line longer.
        line = self.line.then(more)
        return History(line, len(line.moves), self.others, self.marks, self.restarts)

    def follow(self, wanted: LineOfPlay, at: int | None = None) -> "History":
        """Switches to the line that starts with these moves, or to a new one, and keeps the old."""
        at = len(wanted.moves) if at is None else at
        every = (self.line, *self.others)
        if wanted.has_help:
            nearest = max(every, key=lambda line: shared_length(line.moves, wanted.moves))
            wanted = _own_moves_kept(wanted, nearest)
        if extended := next((line for line in every if line.moves.startswith(wanted.moves)), None):
            line = wanted.then(extended.part(len(wanted.moves)))._replace(name=extended.name)
        else:
            grows = wanted.moves.startswith(self.line.moves)
            extended = self.line if grows else None
            line = wanted._replace(name=self.line.name if grows else wanted.name)
        others = tuple(
            other
            for other in every
            if other is not extended and (other.name or not line.moves.startswith(other.moves))
        )
        return self._replace(line=line, at=at, others=others if extended else _pruned(line, others))

    def open(self, line: LineOfPlay) -> "History":
        """Goes to the end of this line, even if a longer line starts with the same moves."""
        if line not in self.lines:
            return self.follow(line)
        others = tuple(other for other in self.lines if other != line)
        return self._replace(line=line, at=len(line.moves), others=others)

    def restart(self) -> "History":
        if not self.at:
            return self
        restarts = (*self.restarts, self.played)[-_MOST_RESTARTS:]
        return self._replace(at=0, restarts=restarts, undone_restarts=())

    def undo(self) -> "History":
        if self.at or not self.restarts:
            return self.go_to(self.line.step_before(self.at))
        undone = (*self.undone_restarts, self.restarts[-1], self.line.part())
        before = self.follow(self.restarts[-1])
        return before._replace(restarts=self.restarts[:-1], undone_restarts=undone)

    def redo(self) -> "History":
        if not self._can_redo_restart:
            return self.go_to(self.line.step_after(self.at))
        *earlier, _, line = self.undone_restarts
        return self.restart().follow(line, 0)._replace(undone_restarts=tuple(earlier))

    def free_name(self, name: str) -> str:
        """Adds a number to a new mark's name if a mark at another position already has it."""
        taken = {mark.name for mark in self.marks if mark.moves != self.played.moves}
        names = (name, *(f"{name} ({number})" for number in range(2, len(taken) + 2)))
        return next(each for each in names if each not in taken)

    def mark(self, name: str) -> "History":
        others = (mark for mark in self.marks if mark.name != name)
        return self._replace(marks=(self.played._replace(name=name), *others))

    def change(self, old: LineOfPlay, new: LineOfPlay | None, *, is_mark: bool) -> "History":
        """Renames a line or a mark, or with None deletes it."""

        def changed(lines: Lines) -> Lines:
            return tuple(filter(None, (new if line == old else line for line in lines)))

        if is_mark:
            return self._replace(marks=changed(self.marks))
        line = (new or LineOfPlay()) if self.line == old else self.line
        after = self._replace(line=line, others=changed(self.others), undone_restarts=())
        restarts = (each for each in self.restarts if after._leads_to(each))
        return after._replace(restarts=tuple(restarts)).go_to(self.at)

    def joined(self, other: "History") -> "History":
        """Adds the lines and marks that only the other history has. Nothing is dropped."""
        lines = list(self.others)
        for line in other.lines:
            held = (each for each in (self.line, *lines) if each.moves.startswith(line.moves))
            if not any(line.name in ("", each.name) for each in held):
                lines.append(line)
        marks = tuple(dict.fromkeys((*self.marks, *other.marks)))
        return self._replace(others=tuple(lines), marks=marks)

    def set_aside(self) -> "History":
        """Returns to the start with an empty line, and keeps all the lines and marks."""
        return History(others=self.lines, marks=self.marks)

    @property
    def _can_redo_restart(self) -> bool:
        return bool(self.undone_restarts) and self.undone_restarts[-2].moves == self.played.moves

    def _leads_to(self, place: LineOfPlay) -> bool:
        return any(line.moves.startswith(place.moves) for line in self.lines)


def _own_moves_kept(new: LineOfPlay, old: LineOfPlay) -> LineOfPlay:
    """Credits the player with moves that they made before a hint or a solution repeated them."""
    end = shared_length(new.moves, old.moves)
    start = min(end, shared_length(new.sources, old.sources))
    own = Source.PLAYER.upper(), Source.PLAYER
    between = "".join(
        (Source.PLAYER if ours.islower() else Source.PLAYER.upper()) if theirs in own else ours
        for ours, theirs in zip(new.sources[start:end], old.sources[start:end], strict=True)
    )
    return new._replace(sources=new.sources[:start] + between + new.sources[end:])


def _pruned(current: LineOfPlay, others: Lines) -> Lines:
    """Drops the oldest unnamed line that differs from another only by walking, if there are many.

    A line that has a name, or pushes of its own, is never dropped.
    """
    unnamed = [line for line in others if not line.name]
    if len(unnamed) <= _MOST_WALKS:
        return others
    shared = dict.fromkeys(sorted(line.moves for line in (current, *others)), 0)
    for one, next_one in pairwise(list(shared)):
        length = shared_length(one, next_one)
        shared[one], shared[next_one] = max(shared[one], length), length
    walks = [line for line in unnamed if not count_pushes(line.moves[shared[line.moves] :])]
    # Only one is dropped at a time, since two such lines may share pushes that no other line has.
    dropped = walks[-1] if len(walks) > _MOST_WALKS else None
    return tuple(line for line in others if line is not dropped)
