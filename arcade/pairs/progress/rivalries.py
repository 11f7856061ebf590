"""Counts who has beaten whom in games of several players."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from arcade.pairs.progress.games import Seat, read_seats
from arcade.pairs.rules.setup import Player
from arcade.storage.profile import Profile
from arcade.storage.store import Store


class Rivalry(NamedTuple):
    """The totals of all the games played by one group of players."""

    wins: dict[Player, int]  # ties are not counted here
    ties: int


def rivalries_of(profile: Profile) -> list[Rivalry]:
    """Returns a rivalry for each group that the player has played in, the most recent first."""
    return list(map(_totals, _contests_by_group(profile).values()))


def rivalry_among(store: Store, players: tuple[Player, ...]) -> Rivalry:
    people = [store.profile(name) for name, strength in players if not strength]
    computers = [(name, strength) for name, strength in players if strength]
    contests = _contests_by_group(people[0]) if people else {}
    group = frozenset([*(person.id for person in people), *computers])
    return _totals(contests[group]) if group in contests else Rivalry({}, 0)


def _contests_by_group(profile: Profile) -> dict[frozenset[Hashable], list[list[Seat]]]:
    condition = """state = 'finished' AND owner IS NULL
        AND id IN (SELECT game FROM pairs_seat WHERE player = ?)"""
    groups: dict[frozenset[Hashable], list[list[Seat]]] = {}
    for seats in read_seats(profile.database, condition, profile.id).values():
        groups.setdefault(frozenset(map(_who, seats)), []).append(seats)
    return groups


def _totals(contests: list[list[Seat]]) -> Rivalry:
    winners = ([_who(seat) for seat in seats if seat.won] for seats in contests)
    wins = Counter(each[0] for each in winners if len(each) == 1)
    named = {Player(seat.name, seat.computer): wins[_who(seat)] for seat in contests[0]}
    return Rivalry(named, len(contests) - wins.total())


def _who(seat: Seat) -> Hashable:
    """Identifies a seat by its player's id, or by name for a computer or a removed player."""
    return seat.player or (seat.name, seat.computer)
