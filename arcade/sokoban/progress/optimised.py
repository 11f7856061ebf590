"""Chooses the solution that the optimiser starts from, and the credit that its result gets."""

from datetime import datetime

from arcade.sokoban.analysis.measures import Measure
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.credit.table import OPTIMISER, SOLVER, Credit, Solution
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.rules.board import describe_length
from arcade.sokoban.rules.level import Level
from arcade.storage.hall.entries import stamp
from arcade.storage.profile import Profile


def best_to_learn_from(profile: Profile, level: Level, measure: Measure) -> str:
    """Returns the player's best solution, preferring any that was found without help."""
    own = SokobanProgress(profile).solutions_for(level)
    best = min(own, key=lambda each: (each.with_help, measure.cost_of(each.moves)), default=None)
    return best.moves if best else ""


def as_far_as_optimised(profile: Profile, level: Level, moves: str, measure: Measure) -> str:
    """Returns the best result of optimising these moves so far, so that a new run can go on."""
    kept = SokobanProgress(profile).solutions_for(level)
    kept += arrivals.supplied_solutions(profile.database, level)
    earlier = (each.moves for each in kept if each.title == _title(moves))
    return min([moves, *earlier], key=measure.cost_of)


def result_of(
    profile: Profile, level: Level, old: str, new: str, now: datetime, *, was_given: bool = False
) -> Solution | None:
    """Returns the solution to store after `old` was optimised to `new`, or None if nothing is new.

    It is With help if `old` is the player's own or they gave the moves. Otherwise it is Supplied.
    """
    is_own = old in (each.moves for each in SokobanProgress(profile).solutions_for(level))
    credit = Credit.WITH_HELP if is_own or was_given else Credit.SUPPLIED
    if new != old:
        return Solution(new, credit, source=OPTIMISER, title=_title(old), date=stamp(now))
    if was_given:
        return Solution(new, credit, date=stamp(now))
    if is_own or old in (
        each.moves for each in arrivals.supplied_solutions(profile.database, level)
    ):
        return None
    return Solution(new, credit, source=SOLVER, date=stamp(now))


def keep_result(profile: Profile, level: Level, result: Solution | None) -> None:
    database = profile.database
    if result and result.credit is Credit.SUPPLIED:
        database.write(lambda: arrivals.add_to_level(database, level, None, result))
    elif result:
        SokobanProgress(profile).add_solution(level, result)


def _title(moves: str) -> str:
    return f"Optimised from {describe_length(moves)}"
