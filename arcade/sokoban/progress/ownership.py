"""A player's solutions in a level file: written so that they can be told apart, and read back."""

from typing import NamedTuple

from arcade.digest import digest
from arcade.errors import ArcadeError
from arcade.sokoban.formats import signatures as notes
from arcade.sokoban.formats.lurd import Allowance, solving_blocks
from arcade.sokoban.formats.saved_games import is_saved_game, titled_for_jsoko
from arcade.sokoban.library.built_in import built_in_twins
from arcade.sokoban.library.solutions import Help, Origin, Solution, add_solutions
from arcade.sokoban.progress.stars import recount_stars
from arcade.sokoban.rules.board import count_pushes
from arcade.sokoban.rules.level import Collection, Level, MoveBlock
from arcade.storage.profile import Profile
from arcade.text import listed

_WITH_HELP = ", with help"


def signed_blocks(
    level: Level, own: list[Solution], name: str, par: str, allowance: Allowance
) -> list[MoveBlock]:
    """The level's move blocks, a solution at par, and the player's solutions, none twice."""
    unwritten = {each.moves: each for each in own}
    solutions, blocks = _solutions_in(level, allowance), list(level.move_blocks)
    if par and not any(
        len(moves) <= len(par) for b, moves in solutions.items() if notes.sets_par(b)
    ):
        solutions[MoveBlock(par)] = par
        blocks = [*(each for each in blocks if solutions.get(each) != par), MoveBlock(par)]
    for place, block in enumerate(blocks):
        if moves := solutions.get(block):
            tidy = notes.unsigned(block, name)
            tidy = tidy._replace(moves=moves, title=_as_solution_title(block.title))
            mine = unwritten.pop(moves, None)
            if notes.sets_par(block) or not (mine or notes.signatures(tidy)):
                tidy = notes.as_supplied(tidy)
            blocks[place] = notes.signed(tidy, name, with_help=mine.assisted) if mine else tidy
        elif is_saved_game(block):
            blocks[place] = titled_for_jsoko(block)
    for each in unwritten.values():
        title = _as_solution_title(each.title or _plain_title(each, name))
        blocks.append(notes.signed(MoveBlock(each.moves, title), name, with_help=each.assisted))
    return blocks


class Claim(NamedTuple):
    """What `--mine` makes of a file."""

    collection: Collection  # with the player's solutions signed, so that none is taken for par
    solutions: dict[str, list[Solution]]  # by board
    left: int  # solutions that came with their levels, or are someone else's


def claim_in(collection: Collection, name: str, allowance: Allowance) -> Claim:
    blocks = [block for level in collection.levels for block in level.move_blocks]
    owner = notes.exporter_of(collection) or _only_signer(blocks, name)
    # In an export of an older release, only signatures set the player's apart.
    takes_unsigned = (
        not owner or notes.exporter_of(collection) or any(map(notes.is_supplied, blocks))
    )
    levels, left, batch = [], 0, _batch_of(collection)
    claimed: dict[str, list[Solution]] = {}
    for level in collection.levels:
        now_signed = {}
        for block, moves in _solutions_in(level, allowance).items():
            signers = notes.signatures(block)
            if owner in signers or (
                takes_unsigned and not signers and _is_new(level, block, moves)
            ):
                aided = signers.get(owner or "", block.title.endswith(f"{_WITH_HELP})"))
                solution = Solution(
                    moves, Origin.IMPORTED, Help.MUCH if aided else Help.NONE, batch=batch
                )
                if block.title != _plain_title(solution, owner or ""):
                    solution = solution._replace(title=block.title)
                claimed.setdefault(level.key, []).append(solution)
                if not signers:
                    now_signed[block] = notes.signed(block, name, with_help=aided)
            else:
                left += 1
        signed = tuple(now_signed.get(block, block) for block in level.move_blocks)
        levels.append(level._replace(move_blocks=signed))
    return Claim(collection._replace(levels=tuple(levels)), claimed, left)


def take_solutions(profile: Profile, claim: Claim) -> int:
    """Within a transaction, once the boards are stored. Returns how many were new."""
    database, count = profile.database, "SELECT count(*) FROM solution WHERE player = ?"
    profile.enrol()
    before = database.value(count, profile.id)
    for key, solutions in claim.solutions.items():
        add_solutions(database, key, profile.id, solutions)
    return int(database.value(count, profile.id) - before)


def disown_solutions(profile: Profile, collection: Collection, allowance: Allowance) -> int:
    """Within a transaction: those that `--mine` took from this file. An older release kept no
    note of the file, so its are known by their moves."""
    database, imported = profile.database, "FROM solution WHERE player = ? AND origin = 'imported'"
    values = profile.id, _batch_of(collection)
    boards = database.column(f"SELECT board {imported} AND batch = ?", *values)
    database.run(f"DELETE {imported} AND batch = ?", *values)
    statement = f"DELETE {imported} AND (batch, board, moves) = ('', ?, ?)"
    boards += [
        level.key
        for level in collection.levels
        for moves in _solutions_in(level, allowance).values()
        if database.run(statement, profile.id, level.key, moves).rowcount
    ]
    recount_stars(profile, boards)
    return len(boards)


def _batch_of(collection: Collection) -> str:
    moves = (
        f"{level.key} {block.moves}" for level in collection.levels for block in level.move_blocks
    )
    return digest("\n".join(moves).encode(), 8)


def _only_signer(blocks: list[MoveBlock], name: str) -> str | None:
    """The player may have another name on this machine."""
    owners = sorted({owner for block in blocks for owner in notes.signatures(block)})
    for owner in owners:
        if len(owners) == 1 or owner.casefold() == name.casefold():
            return owner
    if owners:
        raise ArcadeError(f"The solutions are those of {listed(owners)}; say whose with --name.")
    return None


def _is_new(level: Level, block: MoveBlock, moves: str) -> bool:
    """As against one that came with the level."""
    built_in = (twin.move_blocks[0].moves for twin in built_in_twins(level))
    return not (notes.is_supplied(block) or moves in built_in)


def _solutions_in(level: Level, allowance: Allowance) -> dict[MoveBlock, str]:
    found = solving_blocks(level, allowance=allowance)
    return {block: moves for block, moves in found if not is_saved_game(block)}


def _plain_title(solution: Solution, name: str) -> str:
    length = f"{len(solution.moves)}/{count_pushes(solution.moves)}"
    return f"Solution {length} ({name}{_WITH_HELP * solution.assisted})"


def _as_solution_title(title: str) -> str:
    """JSoko takes moves for a solution only if their title has that word."""
    return title if "Solution" in title else f"Solution ({title})" if title else "Solution"
