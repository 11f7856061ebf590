"""Works out which players on different machines are one person, from their "This is me"."""

import time
from collections import defaultdict
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from arcade.storage.database import Database

_Id = Annotated[str, Meta(pattern="^[0-9a-f]{1,32}$")]


class IdentityClaim(Struct, frozen=True):
    """Lists the players on other machines of whom one player has said "This is me"."""

    player: _Id
    same_as: Annotated[tuple[_Id, ...], Meta(max_length=200)]
    made: Annotated[int, Meta(ge=0)]  # in microseconds since 1970; a later claim replaces it


def microseconds_now() -> int:
    return time.time_ns() // 1000


def claims_made_here(database: Database, players: Iterable[str]) -> list[IdentityClaim]:
    """Returns these players' claims. A claim that names nobody takes back an earlier one."""
    made = database.value("SELECT max(identified) FROM friend WHERE id IS NOT player") or 0
    query = """SELECT id FROM friend
        WHERE player = ?1 AND id != ?1 AND id NOT GLOB '*[^0-9a-f]*' ORDER BY id"""
    claims = [
        IdentityClaim(each, tuple(database.column(query, each)), made) for each in sorted(players)
    ]
    return [claim for claim in claims if claim.same_as or claim.made]


def store_claims(database: Database, claims: list[IdentityClaim]) -> None:
    """Stores the claims of one file. Call it inside a transaction.

    Claims between two players in the same file are dropped, so one file cannot confirm itself.
    """
    statement = """INSERT INTO claim (claimant, same_as, made) VALUES (?, ?, ?)
        ON CONFLICT (claimant) DO UPDATE SET (same_as, made) = (excluded.same_as, excluded.made)
        WHERE excluded.made >= made"""
    claimants = {claim.player for claim in claims}
    for claim in claims:
        others = " ".join(each for each in claim.same_as if each not in claimants)
        # A claim that was dated in the future would block every later one.
        database.run(statement, claim.player, others, min(claim.made, microseconds_now()))


def claims_received(database: Database) -> dict[str, set[str]]:
    """Returns the ids that each friend has claimed. Claims made for a player here are ignored."""
    query = "SELECT claimant, same_as FROM claim WHERE claimant NOT IN (SELECT id FROM player)"
    return {claimant: set(others.split()) for claimant, others in database.query(query)}


def group_by_person(ids: Iterable[str], claims: dict[str, set[str]]) -> list[tuple[str, ...]]:
    """Groups the ids, in the order given.

    Two ids are one person once each has claimed the other.
    """
    first_id: dict[str, str] = {}
    people: defaultdict[str, list[str]] = defaultdict(list)
    for first in ids:
        reached = [first]
        while reached:
            if (one := reached.pop()) not in first_id:
                first_id[one] = first
                people[first].append(one)
                reached += [other for other in claims.get(one, ()) if one in claims.get(other, ())]
    return list(map(tuple, people.values()))
