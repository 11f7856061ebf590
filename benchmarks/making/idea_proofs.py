"""Proves that something must happen, by banning it and finding that the level cannot be won."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask
from arcade.sokoban.generator.backwards import Shove, Survey
from arcade.sokoban.generator.room import Room


class Start(NamedTuple):
    """A position that an idea is asked about."""

    room: Room
    known: Survey  # must be complete
    boxes: Mask
    area: Mask
    marks: tuple[Mask, ...] = ()

    def can_be_won(self, boxes: Mask, worker: Mask) -> bool:
        return bool(self.known.winnable.get(boxes, 0) & worker)

    def openings(self) -> Iterator[tuple[Mask, Mask, bool]]:
        """Each first push, even to a dead square: the box, where to, and if a win is left."""
        free = self.room.floor ^ self.boxes
        for on, back in self.room.shifts:
            movable = self.boxes & (self.area << on >> back) & (free << back >> on)
            while box := movable & -movable:
                movable ^= box
                target = box << on >> back
                yield box, target, self.can_be_won(self.boxes ^ box | target, box)


class Push(NamedTuple):
    source: Mask
    target: Mask
    boxes: Mask  # afterwards


class Ban(NamedTuple):
    """An extra rule, for the one box that starts on `subject`, or else for all."""

    subject: Mask = 0
    forbids: Callable[[Push], object] = lambda push: False
    endings: Mask = 0  # where the subject may not finish

    def follow(self, subject: Mask, push: Push) -> Mask | None:
        """Where the subject is after the push, or None if that is against the rule."""
        if subject and push.source != subject:
            return subject
        return None if self.forbids(push) else subject and push.target


def wins_despite(ban: Ban, start: Start) -> bool:
    """Tries every line of pushes that keeps both the ban and a chance of winning."""
    room = start.room
    waiting = [(start.boxes, start.area, ban.subject)]
    seen: dict[tuple[Mask, Mask], Mask] = {}
    while waiting:
        before, area, subject = waiting.pop()
        for box, target in room.pushes(before, area):
            boxes = before ^ box | target
            if not start.can_be_won(boxes, box):
                continue
            moved = ban.follow(subject, Push(box, target, boxes))
            if moved is None or seen.get((boxes, moved), 0) & box:
                continue
            if boxes == room.goals:
                if not moved & ban.endings:
                    return True
                continue  # the game stops here, so this line is over
            reached = room.reach(box, boxes)
            seen[boxes, moved] = seen.get((boxes, moved), 0) | reached
            waiting.append((boxes, reached, moved))
    return False


def keeps(ban: Ban, pushes: list[Push]) -> bool:
    """Whether a solution in hand keeps the ban, which disproves an idea with no search."""
    subject = ban.subject
    for push in pushes:
        subject = ban.follow(subject, push)
        if subject is None:
            return False
    return not subject & ban.endings


def single_pushes(room: Room, shoves: list[Shove]) -> Iterator[Push]:
    for boxes, _, box, end in shoves:
        others, gap = boxes ^ box, end.bit_length() - box.bit_length()
        step = 1 if gap % room.stride else room.stride
        while box != end:
            target = box << step if gap > 0 else box >> step
            yield Push(box, target, others | target)
            box = target
