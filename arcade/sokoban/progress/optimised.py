"""What the optimiser starts from in the game, and how its result is kept."""

from arcade.sokoban.library.twins import note_board
from arcade.sokoban.optimiser import Measure
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.progress.solutions import Solution, own_or_any
from arcade.sokoban.rules.board import describe_length
from arcade.sokoban.rules.level import Level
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


def keep_optimised(profile: Profile, level: Level, old: str, new: str) -> bool:
    """As a solution with help, outside the Hall of Fame. False if a better one is kept instead."""
    progress = SokobanProgress(profile)
    progress.add_solution(level.key, Solution(new, assisted=True, title=_title(old)))
    note_board(profile.disk, level)
    return any(each.moves == new for each in progress.solutions(level.key))


def _title(moves: str) -> str:
    return f"Optimised from {describe_length(moves)}"
