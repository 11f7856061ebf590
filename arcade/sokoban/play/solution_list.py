"""Every solution of a level in play, with whose it is, and the player's changes to them."""

from typing import NamedTuple

from arcade.sokoban.formats.lurd import solving_blocks
from arcade.sokoban.formats.signatures import signatures
from arcade.sokoban.library.known import solutions_in_files
from arcade.sokoban.library.solutions import Origin, Solution, solutions_by
from arcade.sokoban.optimiser.measures import Measure
from arcade.sokoban.play.level_in_play import LevelInPlay
from arcade.sokoban.progress.solution_edits import Removal, SolutionEdits
from arcade.storage.profile import Profile


class ListedSolution(NamedTuple):
    solution: Solution
    is_own: bool = False
    in_a_file: bool = False
    signer: str = ""  # whose the file says it is

    @property
    def can_change(self) -> bool:
        """The solver's stay, since par rests on them."""
        return self.is_own or not (self.in_a_file or self.solution.origin is Origin.SOLVER)


class SolutionList:
    """Deleting and disowning can be undone for as long as the level is open."""

    def __init__(self, profile: Profile, play: LevelInPlay) -> None:
        self._profile = profile
        self._play = play
        self._edits = SolutionEdits(profile, play.level)
        self._removals: list[Removal] = []

    def read(self) -> list[ListedSolution]:
        """The player's first, unaided before aided, and the shortest first within each."""
        database, level = self._profile.database, self._play.level
        signers = self._signers()
        every = [
            *(ListedSolution(each, is_own=True) for each in self._play.own_solutions()),
            *(
                ListedSolution(each, in_a_file=True, signer=signers.get(each.moves, ""))
                for each in solutions_in_files(database, level)
            ),
            *map(ListedSolution, solutions_by(database, None, level)),
            # In a test from the editor, what the solver finds is not stored.
            *(ListedSolution(Solution(moves, Origin.SOLVER)) for moves in self._play.hints.known),
        ]
        distinct: dict[str, ListedSolution] = {}
        for each in every:
            distinct.setdefault(each.solution.moves, each)
        return sorted(distinct.values(), key=_place)

    def rename(self, listed: ListedSolution, title: str) -> None:
        self._edits.rename(self._owner(listed), listed.solution.moves, title)

    def remove(self, listed: ListedSolution, *, disown: bool) -> None:
        moves = listed.solution.moves
        self._removals.append(self._edits.remove(self._owner(listed), moves, disown=disown))
        self._play.reread_solutions()

    def can_undo(self) -> bool:
        return bool(self._removals)

    def undo(self) -> str:
        """Returns the moves of the solution that is back."""
        self._edits.undo(removal := self._removals.pop())
        self._play.reread_solutions()
        return next((each.fitted.moves for each in removal.rows), "")

    def _owner(self, listed: ListedSolution) -> str | None:
        return self._profile.id if listed.is_own else None

    def _signers(self) -> dict[str, str]:
        level = self._play.level
        signed = level._replace(move_blocks=tuple(filter(signatures, level.move_blocks)))
        # What is the player's is listed from their own, and they may have disowned the rest.
        return {
            moves: ", ".join(name for name in signatures(block) if name != self._profile.name)
            for block, moves in solving_blocks(signed)
        }


def _place(listed: ListedSolution) -> tuple[bool, bool, int]:
    solution, is_own = listed.solution, listed.is_own
    return not is_own, is_own and solution.assisted, Measure.MOVES.cost_of(solution.moves)
