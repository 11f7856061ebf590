"""What the optimiser starts from in the game, and how its result is kept or written out."""

from datetime import datetime

from arcade.sokoban.formats import signatures
from arcade.sokoban.formats.lurd import solving_blocks
from arcade.sokoban.formats.saved_games import is_saved_game
from arcade.sokoban.library.boards import note_boards
from arcade.sokoban.library.solutions import Help, Origin, Solution, add_solutions, own_or_any
from arcade.sokoban.optimiser import Measure
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.rules.board import describe_length
from arcade.sokoban.rules.level import Level, MoveBlock
from arcade.storage.database import Database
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
    SokobanProgress(profile).add_solution(level, _solution(old, new, now))


def keep_in_library(database: Database, level: Level, old: str, new: str, now: datetime) -> None:
    """As nobody's, so that it marks no level solved. Par stays as it is."""

    def change() -> None:
        note_boards(database, [level])
        query = "SELECT 1 FROM solution WHERE board = ? AND player IS NULL AND moves = ?"
        if not database.value(query, level.key, new):
            add_solutions(database, level.key, None, [_solution(old, new, now)])

    database.write(change)


def with_result(profile: Profile, level: Level, old: str, new: str) -> Level:
    """For a file. The result is signed, so that it is taken neither for par nor for unaided play,
    and the level's own solutions are marked, so that `--mine` leaves them."""
    held = {block: moves for block, moves in solving_blocks(level) if not is_saved_game(block)}
    blocks = [
        signatures.as_supplied(block) if block in held and signatures.sets_par(block) else block
        for block in level.move_blocks
    ]
    if new and new not in held.values():
        own = SokobanProgress(profile).solutions_for(level)
        unaided = any(each.moves == new and not each.assisted for each in own)
        block = MoveBlock(new, "Solution" if new == old else f"Solution ({_title(old)})")
        blocks.append(signatures.signed(block, profile.name, with_help=not unaided))
    return level._replace(move_blocks=tuple(blocks))


def _solution(old: str, new: str, now: datetime) -> Solution:
    return Solution(new, Origin.OPTIMISED, Help.MUCH, _title(old), stamp(now))


def _title(moves: str) -> str:
    return f"Optimised from {describe_length(moves)}"
