"""What a sketch can ask of its level. A look is seen at the start; a must is proved by search."""

from collections.abc import Callable, Iterable

from arcade.sokoban.analysis.bits import Mask, mask_of
from arcade.sokoban.generator.backwards import survey
from arcade.sokoban.generator.room import Room, each
from arcade.sokoban.rules.board import Board
from benchmarks.making.idea_proofs import Ban, Start, wins_despite

_SURVEY_LIMIT = 300_000


def _apart(room: Room, first: Mask, second: Mask) -> int:
    """Rows plus columns, walls or no walls: how near two squares look."""
    places = (divmod(square.bit_length() - 1, room.stride) for square in (first, second))
    return sum(abs(one - other) for one, other in zip(*places, strict=True))


def _to_goal(room: Room, box: Mask) -> int:
    return min(_apart(room, box, goal) for goal in each(room.goals))


def _loose(start: Start) -> Mask:
    return start.boxes & ~start.room.goals


def _each_beside_its_own_goal(start: Start) -> bool:
    room = start.room
    near = [room.beside(box) & room.goals for box in each(start.boxes)]
    return (
        _loose(start) == start.boxes
        and all(goals.bit_count() == 1 for goals in near)
        and len(set(near)) == len(near)
    )


def _first_push_is_away(start: Start) -> bool:
    """Some push towards a goal is on offer, but only those away from the goals leave a win."""
    room = start.room
    openings = [
        (_to_goal(room, target) > _to_goal(room, box), wins)
        for box, target, wins in start.openings()
    ]
    return (False, False) in openings and (False, True) not in openings


def _every_box_tempts(start: Start) -> bool:
    """Each loose box can be pushed onto a goal at once, and any such push loses."""
    tempting = 0
    for box, target, wins in start.openings():
        if box & _loose(start) and target & start.room.goals:
            if wins:
                return False
            tempting |= box
    return tempting == _loose(start)


def _one_opening_of_eight(start: Start) -> bool:
    outcomes = [wins for _, _, wins in start.openings()]
    return len(outcomes) >= 8 and sum(outcomes) == 1


def _all_corridor(start: Start) -> bool:
    pairs = start.room.floor & start.room.floor >> 1
    return not pairs & pairs >> start.room.stride


LOOKS: dict[str, Callable[[Start], bool]] = {
    "starts solved": lambda start: not _loose(start),
    "one box is loose": lambda start: _loose(start).bit_count() == 1,
    "every box is loose": lambda start: _loose(start) == start.boxes,
    "each box is beside its own goal": _each_beside_its_own_goal,
    "the first push is away": _first_push_is_away,
    "every box tempts": _every_box_tempts,
    "one opening of eight or more": _one_opening_of_eight,
    "all corridor": _all_corridor,
}


def _never_on(subject: Mask, squares: Mask) -> Ban:
    return Ban(subject, lambda push: push.target & squares)


def _never_towards(subject: Mask, on: int, back: int) -> Ban:
    return Ban(subject, lambda push: push.source << on >> back == push.target)


def _finished(start: Start) -> Iterable[Mask]:
    return each(start.boxes & start.room.goals)


# Each gives the bans that must all, one at a time, make the level impossible. So a ban forbids
# the very thing that the idea says has to happen.
MUSTS: dict[str, Callable[[Start], list[Ban]]] = {
    "every finished box moves": lambda start: [
        _never_on(box, start.room.floor) for box in _finished(start)
    ],
    "every finished box ends where it began": lambda start: [
        Ban(box, endings=box) for box in _finished(start)
    ],
    "no box ends where it began": lambda start: [
        Ban(box, endings=start.room.goals ^ box) for box in _finished(start)
    ],
    "no box ends on the goal beside it": lambda start: [
        Ban(box, endings=start.room.goals & ~start.room.beside(box)) for box in each(start.boxes)
    ],
    "all goals are bare at once": lambda start: [
        Ban(forbids=lambda push: not push.boxes & start.room.goals)
    ],
    "every loose box visits every mark": lambda start: [
        _never_on(box, mark) for box in each(_loose(start)) for mark in start.marks
    ],
    "every box is pushed all four ways": lambda start: [
        _never_towards(box, *shift) for box in each(start.boxes) for shift in start.room.shifts
    ],
    "every box leaves a goal": lambda start: [
        Ban(box, lambda push: push.source & start.room.goals) for box in each(start.boxes)
    ],
    "every box comes back to its start": lambda start: [
        _never_on(box, box) for box in each(start.boxes)
    ],
}


def has_looks(ideas: Iterable[str], start: Start) -> bool:
    return all(LOOKS[idea](start) for idea in ideas if idea not in MUSTS)


def bans_of(ideas: Iterable[str], start: Start) -> list[Ban]:
    return [ban for idea in ideas if idea in MUSTS for ban in MUSTS[idea](start)]


def holds(idea: str, board: Board, marks: tuple[Mask, ...] = ()) -> bool:
    """Whether the idea is true of a finished level. None is of a level that cannot be won."""
    floor = mask_of(board.inside)
    goals = mask_of(board.goals) & floor  # an ornament in the wall is no part of the puzzle
    room = Room(floor, goals, board.stride)
    known = survey(room, _SURVEY_LIMIT)
    if not known.complete:
        raise ValueError("The level has too many positions for a proof.")
    boxes = mask_of(board.start.boxes) & floor
    start = Start(room, known, boxes, room.reach(1 << board.start.worker, boxes), marks)
    if not start.can_be_won(boxes, start.area):
        return False
    if idea in LOOKS:
        return LOOKS[idea](start)
    bans = MUSTS[idea](start)
    return bool(bans) and not any(wins_despite(ban, start) for ban in bans)
