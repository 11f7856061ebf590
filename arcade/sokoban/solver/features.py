"""The measures of a position that tell a search what to try first, and the advisors."""

from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask, squares_of
from arcade.sokoban.analysis.maze import Motion
from arcade.sokoban.rules.board import Square
from arcade.sokoban.solver.frontier import Cell
from arcade.sokoban.solver.moves import FreeFloor, Options
from arcade.sokoban.solver.progress import Progress
from arcade.sokoban.solver.puzzle import Puzzle
from arcade.sokoban.solver.strategies import Guided

_MOST_SQUARES_FOR_HOTSPOTS = 600  # finding them takes time that grows with the square of this
_RANGE = 256  # of one feature, within a score

# The advisors, as bits. Each recommends the best move of its kind.
_PACK, _JOIN, _OPEN_LOOP, _UNBLOCK, _RESCUE, _EXPLORE = (1 << bit for bit in range(6))

Hotspots = dict[Square, Mask]


def find_hotspots(puzzle: Puzzle) -> Hotspots:
    """For a box on each square, the squares where another would bar its way to every goal."""
    hotspots: Hotspots = defaultdict(int)
    if puzzle.live.bit_count() <= _MOST_SQUARES_FOR_HOTSPOTS:
        for square in squares_of(puzzle.live & ~puzzle.goals):
            box = 1 << square
            for barred in squares_of(puzzle.live & ~box & ~puzzle.sources(puzzle.goals, box)):
                hotspots[barred] |= box
    return hotspots


# Steps remaining, boxes astray, regions of free floor, open loops, and boxes on hotspots.
# A plain tuple, since making these is the solver's innermost loop.
_Features = tuple[int, int, int, int, int]


class Candidate(NamedTuple):
    """Moves of one box that all have the same features."""

    score: int  # lower is better
    advised: bool
    options: Options
    targets: Mask


class Judgement(NamedTuple):
    cell: Cell
    candidates: list[Candidate]
    can_pack: bool


class Judge:
    """Puts a position in its cell, and rates its moves without making them.

    A tidy judge weighs the kinds of obstruction together, and counts cramped boxes as trouble
    too. Otherwise moves are ranked by one feature after another, with boxes astray first.
    """

    def __init__(
        self, puzzle: Puzzle, progress: Progress, hotspots: Hotspots, strategy: Guided
    ) -> None:
        self._progress = progress
        self._puzzle = puzzle
        self._hotspots = hotspots
        self._tidy = strategy.tidy
        self._eager = strategy.eager

    def judge(self, boxes: Mask, reach: Mask, movable: Mask, live: Mask) -> Judgement:
        maze = self._puzzle.maze
        free_floor = FreeFloor(maze, boxes)
        hot = hot_twice = 0
        for box in squares_of(boxes):
            hot_twice |= hot & self._hotspots[box]
            hot |= self._hotspots[box]
        remaining, astray = self._progress.standing(boxes)
        now = remaining, astray, free_floor.regions, free_floor.loops, (boxes & hot).bit_count()
        rated = []
        for options in free_floor.options(movable, reach, live, Motion.PUSH):
            hot_for_others = hot_twice | hot ^ self._hotspots[options.box]
            for features, targets in self._groups(options, boxes, hot_for_others):
                rated.append((self._score(features), features, options, targets))
        rated.sort(key=itemgetter(0))

        fences = maze.beside(maze.floor ^ boxes ^ reach)
        candidates, spoken = [], 0
        for score, features, options, targets in rated:
            advisors = self._advisors(now, features, bool(fences >> options.box & 1))
            candidates.append(Candidate(score, bool(advisors & ~spoken), options, targets))
            spoken |= advisors
        cell = Cell(remaining, self._trouble(now, boxes, reach))
        return Judgement(cell, candidates, can_pack=bool(spoken & _PACK))

    def _groups(self, options: Options, boxes: Mask, hot: Mask) -> Iterator[tuple[_Features, Mask]]:
        """Split a box's targets by one feature after another, a whole mask at a time."""
        others = boxes ^ 1 << options.box
        blockers = (others & hot).bit_count()
        for remaining, astray, targets in self._progress.outcomes(others, options.targets):
            if not targets:
                continue
            split, twice = targets & options.splits, targets & options.splits_twice
            for regions, part in enumerate(
                (targets ^ split, split ^ twice, twice), options.regions
            ):
                if not part:
                    continue
                closing = part & options.closes
                for loops, piece in ((options.loops, part ^ closing), (options.loops - 1, closing)):
                    if cool := piece & ~hot:
                        yield (remaining, astray, regions, loops, blockers), cool
                    if piece != cool:
                        yield (remaining, astray, regions, loops, blockers + 1), piece ^ cool

    def _score(self, features: _Features) -> int:
        remaining, astray, regions, loops, blockers = features
        if self._tidy:
            return (remaining * _RANGE + astray + regions - loops + blockers) * _RANGE + regions
        packing = astray * _RANGE + remaining
        return ((packing * _RANGE + regions) * _RANGE - loops) * _RANGE + blockers

    def _trouble(self, features: _Features, boxes: Mask, reach: Mask) -> int:
        _, astray, regions, loops, blockers = features
        trouble = regions + astray - loops + blockers
        if not self._tidy:
            return trouble
        stride = self._puzzle.maze.stride
        roomy = reach << 1 & reach >> 1 | reach << stride & reach >> stride
        cramped = (boxes & ~self._puzzle.goals & ~roomy).bit_count()
        return trouble + regions + cramped

    def _advisors(self, now: _Features, after: _Features, moves_a_fence: bool) -> int:
        """The advisors that favour a move. Unpacking a box or splitting the floor puts them off."""
        remaining, astray, regions, loops, blockers = now
        packs = _PACK * (after[0] < remaining)
        if after[0] > remaining or after[2] > regions:
            return packs if self._eager else 0
        return (
            packs
            | _RESCUE * (after[1] < astray)
            | (_JOIN if after[2] < regions else _EXPLORE * moves_a_fence)
            | _OPEN_LOOP * (after[3] > loops)
            | _UNBLOCK * (after[4] < blockers)
        )
