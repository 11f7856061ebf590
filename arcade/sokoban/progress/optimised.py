"""What the optimiser starts from in the game, and how its result is kept."""

from datetime import datetime

from arcade.sokoban.library.solutions import Help, Origin, Solution, own_or_any
from arcade.sokoban.optimiser import Measure
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.rules.board import describe_length
from arcade.sokoban.rules.level import Level
from arcade.storage.entries import stamp
from arcade.storage.profile import Profile


def best_own(profile: Profile, level: Level, measure: Measure) -> str:
    """Without help if there is one, since the player has most to learn from that."""
    own = own_or_any(SokobanProgress(profile).solutions_for(level))
    return min((each.moves for each in own), key=measure.cost_of, default="")


def as_far_as_optimised(profile: Profile, level: Level, moves: str, measure: Measure) -> str:
    """So that optimising a solution again goes on from where the last run stopped."""
    kept = SokobanProgress(profile).solutions_for(level)
    earlier = (each.moves for each in kept if each.title == _title(moves))
    return min([moves, *earlier], key=measure.cost_of)


def keep_optimised(profile: Profile, level: Level, old: str, new: str, now: datetime) -> None:
    """As a solution with help, outside the Hall of Fame."""
    solution = Solution(new, Origin.OPTIMISED, Help.MUCH, _title(old), stamp(now))
    SokobanProgress(profile).add_solution(level, solution)


def _title(moves: str) -> str:
    return f"Optimised from {describe_length(moves)}"
