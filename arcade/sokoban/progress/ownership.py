"""A player's solutions in a level file: written so that they can be told apart, and read back."""

from collections.abc import Iterator

from arcade.errors import ArcadeError
from arcade.sokoban.formats.lurd import Allowance, solving_blocks
from arcade.sokoban.formats.saved_games import is_saved_game
from arcade.sokoban.formats.signatures import signatures, signed
from arcade.sokoban.library.solutions import Help, Origin, Solution, add_solutions
from arcade.sokoban.rules.board import count_pushes
from arcade.sokoban.rules.level import Collection, Level, MoveBlock
from arcade.storage.profile import Profile
from arcade.text import listed

_WITH_HELP = ", with help"


def signed_blocks(
    level: Level, own: list[Solution], name: str, allowance: Allowance
) -> list[MoveBlock]:
    """The level's move blocks and the player's solutions. One that it already has is signed."""
    unwritten = {each.moves: each for each in own}
    solutions, blocks = _solutions_in(level, allowance), []
    for block in level.move_blocks:
        if moves := solutions.get(block):
            tidy = block._replace(moves=moves, title=_as_solution_title(block.title))
            mine = unwritten.pop(moves, None)
            blocks.append(signed(tidy, name, with_help=mine.assisted) if mine else tidy)
        else:
            blocks.append(block)
    for each in unwritten.values():
        title = _as_solution_title(each.title or _plain_title(each, name))
        blocks.append(signed(MoveBlock(each.moves, title), name, with_help=each.assisted))
    return blocks


def claim_solutions(
    profile: Profile, collection: Collection, allowance: Allowance | None = None
) -> int:
    """Makes an imported collection's solutions the player's. Returns how many levels had one."""
    allowance = allowance or Allowance()
    owner = _owner_in(collection, profile.name)
    claims = [(level, list(_solutions_by(owner, level, allowance))) for level in collection.levels]
    claims = [(level, solutions) for level, solutions in claims if solutions]
    with profile.database.transaction():
        for level, solutions in claims:
            profile.enrol()
            add_solutions(profile.database, level.key, profile.id, solutions)
    return len(claims)


def _owner_in(collection: Collection, name: str) -> str | None:
    """An export says whose each solution is. The player may have another name on this machine."""
    blocks = (block for level in collection.levels for block in level.move_blocks)
    owners = sorted({owner for block in blocks for owner in signatures(block)})
    for owner in owners:
        if len(owners) == 1 or owner.casefold() == name.casefold():
            return owner
    if owners:
        raise ArcadeError(f"The solutions are those of {listed(owners)}; say whose with --name.")
    return None


def _solutions_by(owner: str | None, level: Level, allowance: Allowance) -> Iterator[Solution]:
    for block, moves in _solutions_in(level, allowance).items():
        signers = signatures(block)
        if owner is None or owner in signers:
            aided = signers[owner] if owner else block.title.endswith(f"{_WITH_HELP})")
            untitled = Solution(moves, Origin.IMPORTED, Help.MUCH if aided else Help.NONE)
            is_plain = block.title == _plain_title(untitled, owner or "")
            yield untitled if is_plain else untitled._replace(title=block.title)


def _solutions_in(level: Level, allowance: Allowance) -> dict[MoveBlock, str]:
    found = solving_blocks(level, allowance=allowance)
    return {block: moves for block, moves in found if not is_saved_game(block)}


def _plain_title(solution: Solution, name: str) -> str:
    length = f"{len(solution.moves)}/{count_pushes(solution.moves)}"
    return f"Solution {length} ({name}{_WITH_HELP * solution.assisted})"


def _as_solution_title(title: str) -> str:
    """JSoko takes moves for a solution only if their title has that word."""
    return title if "Solution" in title else f"Solution ({title})" if title else "Solution"
