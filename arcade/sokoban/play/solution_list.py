"""Lists the solutions of a level in play, and lets the player rename or remove them."""

from typing import NamedTuple

from arcade.sokoban.analysis.measures import Measure
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.credit.arrivals import Arrival
from arcade.sokoban.library.credit.table import DISOWNED, Credit, Solution, at_their_highest
from arcade.sokoban.play.level_in_play import LevelInPlay
from arcade.storage.profile import Profile


class _Removal(NamedTuple):
    moves: str
    removed: list[Arrival]
    added: list[Arrival]


def is_own(solution: Solution) -> bool:
    return solution.credit is not Credit.SUPPLIED


def can_change(solution: Solution) -> bool:
    """A supplied solution cannot be changed, since it may set par. A disowned one can."""
    return is_own(solution) or solution.source == DISOWNED


class SolutionList:
    """Deleting and disowning can be undone for as long as the level is open."""

    def __init__(self, profile: Profile, play: LevelInPlay) -> None:
        self._profile = profile
        self._database = profile.database
        self._play = play
        self._removals: list[_Removal] = []

    def read(self) -> list[Solution]:
        """Returns the solutions that earn stars, then those with help, then the supplied ones."""
        every = [
            *self._play.own_solutions(),
            *arrivals.supplied_solutions(self._database, self._play.level),
            # In a test from the editor, what the solver finds is not stored.
            *(Solution(moves, Credit.SUPPLIED) for moves in self._play.hints.known),
        ]
        return sorted(at_their_highest(every), key=_sort_key)

    def rename(self, solution: Solution, title: str) -> None:
        ways = self._arrivals_of(solution)
        self._database.write(lambda: arrivals.retitle(self._database, ways, title))

    def remove(self, solution: Solution, *, disown: bool) -> None:
        """Deletes a solution. With `disown`, it stays as a supplied one that sets no par."""
        ways, left = self._arrivals_of(solution), []
        if disown:
            board, _, first = ways[0]
            disowned = first._replace(credit=Credit.SUPPLIED, claimed=True, source=DISOWNED)
            left = [Arrival(board, None, disowned)]
        self._removals.append(_Removal(solution.moves, ways, left))
        self._replace_arrivals(ways, left)

    def can_undo(self) -> bool:
        return bool(self._removals)

    def undo(self) -> str:
        """Undoes the last removal, and returns the moves of the restored solution."""
        moves, removed, added = self._removals.pop()
        self._replace_arrivals(added, removed)
        return moves

    def _arrivals_of(self, solution: Solution) -> list[Arrival]:
        player = self._profile.id if is_own(solution) else None
        found = arrivals.arrivals_on(self._database, self._play.level, player)
        return [way for way, moves in found if moves == solution.moves and can_change(way.solution)]

    def _replace_arrivals(self, old: list[Arrival], new: list[Arrival]) -> None:
        def change() -> None:
            arrivals.remove(self._database, old)
            arrivals.add(self._database, new)

        self._database.write(change)
        self._play.reread_solutions()


def _sort_key(solution: Solution) -> tuple[bool, bool, int]:
    return not is_own(solution), solution.with_help, Measure.MOVES.cost_of(solution.moves)
