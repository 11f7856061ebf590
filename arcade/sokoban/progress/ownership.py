"""Writes a player's solutions into a level file with their name, and reads them back."""

import re
from typing import NamedTuple

from arcade.digest import digest
from arcade.errors import ArcadeError
from arcade.sokoban.formats import signatures as notes
from arcade.sokoban.formats.lurd import Allowance, solving_blocks
from arcade.sokoban.formats.saved_games import is_saved_game, titled_for_jsoko
from arcade.sokoban.library.built_in import built_in_twins
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.credit.arrivals import Arrival
from arcade.sokoban.library.credit.table import Credit, Solution, bests_of
from arcade.sokoban.rules.board import count_pushes
from arcade.sokoban.rules.level import Collection, Level, MoveBlock
from arcade.storage.profile import Profile
from arcade.text import listed

_WITH_HELP = ", with help"
# This matches the optimiser's title, bare or exported. It counts the solution before optimising.
_OPTIMISED = re.compile(
    r"(?:Solution(?: \d+/\d+)? \()?(Optimised from [\d,]+ moves?, [\d,]+ \w+)\)?"
)


class ToWrite(NamedTuple):
    """What an export knows of a level's solutions, beyond those in its file."""

    own: list[Solution]
    setting_par: list[Solution]  # the supplied ones that no player has claimed


def signed_blocks(
    level: Level, in_file: dict[MoveBlock, str], known: ToWrite, name: str
) -> list[MoveBlock]:
    """Returns the level's move blocks, the best supplied solutions and the player's own.

    No solution is repeated. Each says whose it is, so that another machine gives it the same
    credit.
    """
    own = {each.moves: each for each in known.own}
    supplied = {each.moves: each for each in known.setting_par}

    def written(block: MoveBlock) -> MoveBlock:
        mine, given = own.get(block.moves), supplied.get(block.moves)
        block = block._replace(title=_as_solution_title(block))
        if given:
            block = notes.as_supplied(block, given.source, given.date)
        elif mine:
            block = notes.not_supplied(block)
        elif not notes.signatures(block):
            block = notes.as_supplied(block)
        if mine:
            block = notes.signed(block, name, with_help=mine.with_help, date=mine.date)
        return block

    blocks = [
        written(block._replace(moves=in_file[block]))
        if block in in_file
        else titled_for_jsoko(block)
        if is_saved_game(block)
        else block
        for block in level.move_blocks
    ]
    more = {each.moves: each.title for each in bests_of(known.setting_par)}
    more |= {each.moves: each.title or _plain_title(each, name) for each in known.own}
    held = set(in_file.values())
    return blocks + [written(MoveBlock(*each)) for each in more.items() if each[0] not in held]


class Claim(NamedTuple):
    """The solutions that `--mine` takes from a file, and the number that it leaves."""

    solutions: list[tuple[str, Solution]]  # each with its board's key
    left: int  # solutions that came with their levels, or are someone else's


def claim_in(collection: Collection, name: str, allowance: Allowance) -> Claim:
    blocks = [block for level in collection.levels for block in level.move_blocks]
    owner = notes.exporter_of(collection) or _only_signer(blocks, name)
    # In an export of an older release, only signatures set the player's apart.
    takes_unsigned = (
        not owner or notes.exporter_of(collection) or any(map(notes.is_supplied, blocks))
    )
    taken, left, file = [], 0, _hash_of(collection)
    for level in collection.levels:
        for block, moves in solutions_in(level, allowance).items():
            signers = notes.signatures(block)
            if owner in signers or (
                takes_unsigned and not signers and _is_new(level, block, moves)
            ):
                aided = signers.get(owner or "", block.title.endswith(f"{_WITH_HELP})"))
                credit = Credit.WITH_HELP if aided else Credit.IMPORTED
                # A player may have played the very moves that were supplied. They remain par.
                claimed = not notes.is_supplied(block)
                date = notes.date_of(block, owner if signers else None)
                solution = Solution(moves, credit, claimed=claimed, source=file, date=date)
                if optimised := _OPTIMISED.fullmatch(block.title):
                    solution = solution._replace(title=optimised[1])
                elif block.title != _plain_title(solution, owner or ""):
                    solution = solution._replace(title=block.title)
                taken.append((level.key, solution))
            else:
                left += 1
    return Claim(taken, left)


def take_solutions(profile: Profile, claim: Claim) -> int:
    """Gives the player the claimed solutions, and returns how many were new.

    Call it inside a transaction, once the boards are stored.
    """
    database = profile.database
    profile.enrol()
    before = arrivals.count_solutions(database, profile.id)
    arrivals.add(database, (Arrival(key, profile.id, each) for key, each in claim.solutions))
    return arrivals.count_solutions(database, profile.id) - before


def take_back_solutions(profile: Profile, collection: Collection, allowance: Allowance) -> int:
    """Undoes what `--mine` did with this file, within a transaction. Returns how many have gone."""
    held = {
        (level.key, moves)
        for level in collection.levels
        for moves in solutions_in(level, allowance).values()
    }
    database = profile.database
    before = arrivals.count_solutions(database, profile.id)
    arrivals.remove(
        database, arrivals.claimed_from(database, profile.id, _hash_of(collection), held)
    )
    return before - arrivals.count_solutions(database, profile.id)


def solutions_in(level: Level, allowance: Allowance) -> dict[MoveBlock, str]:
    found = solving_blocks(level, allowance=allowance)
    return {block: moves for block, moves in found if not is_saved_game(block)}


def _hash_of(collection: Collection) -> str:
    moves = (
        f"{level.key} {block.moves}" for level in collection.levels for block in level.move_blocks
    )
    return digest("\n".join(moves).encode(), 8)


def _only_signer(blocks: list[MoveBlock], name: str) -> str | None:
    """Returns the signature that is this player's.

    If the file has only one, that is taken whatever its name, since the player may have another
    name on this machine.
    """
    owners = sorted({owner for block in blocks for owner in notes.signatures(block)})
    for owner in owners:
        if len(owners) == 1 or owner.casefold() == name.casefold():
            return owner
    if owners:
        raise ArcadeError(f"The file has solutions by {listed(owners)}; choose one with --name.")
    return None


def _is_new(level: Level, block: MoveBlock, moves: str) -> bool:
    """Whether the solution is neither marked as supplied nor that of a built-in level."""
    built_in = (twin.move_blocks[0].moves for twin in built_in_twins(level))
    return not (notes.is_supplied(block) or moves in built_in)


def _plain_title(solution: Solution, name: str) -> str:
    return _counted_title(solution.moves, name + (_WITH_HELP if solution.with_help else ""))


def _counted_title(moves: str, remark: str) -> str:
    return f"Solution {len(moves)}/{count_pushes(moves)} ({remark})"


def _as_solution_title(block: MoveBlock) -> str:
    """JSoko takes moves for a solution only if their title has that word."""
    if optimised := _OPTIMISED.fullmatch(block.title):
        return _counted_title(block.moves, optimised[1])
    if "Solution" in block.title:
        return block.title
    return f"Solution ({block.title})" if block.title else "Solution"
