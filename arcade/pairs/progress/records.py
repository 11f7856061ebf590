"""Builds the tables of wins and losses: one for each computer, and one for all other games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

from arcade.pairs.progress.games import read_seats
from arcade.pairs.rules.setup import Player, Strength
from arcade.storage.database import Database
from arcade.storage.hall.entries import Ranked, Table, table_key

_FINISHED_CONTESTS = "state = 'finished' AND owner IS NULL"


class WinsAndLosses(Ranked, frozen=True, kw_only=True):
    won: int
    lost: int
    tied: int

    @property
    def merit(self) -> tuple[float, ...]:
        return self.won, -self.lost

    @property
    def result(self) -> str:
        ties = f", {self.tied} tied" if self.tied else ""
        return f"{self.won} won, {self.lost} lost{ties}"


def computer_in_duel(strengths: Sequence[Strength | None]) -> Strength | None:
    """Returns the computer's strength if one person plays one computer, and otherwise None."""
    computers = [strength for strength in strengths if strength]
    return computers[0] if len(strengths) == 2 and len(computers) == 1 else None


def record_table(computer: Strength | None, rows: Iterable[WinsAndLosses] = ()) -> Table:
    label, invitation = "among friends", "Finish a game of several players"
    if computer:
        name = Player(computer.title(), computer).called
        label, invitation = f"against {name}", f"Play {name}"
    key = table_key("Pairs", f"against {computer or 'friends'}")
    rule = "Most wins first, then fewest losses."
    heading = "Pairs: wins and losses", label
    return Table(key, f"Pairs {label}", rule, partial(list, rows), heading, invitation)


def record_tables(database: Database) -> list[Table]:
    """Returns the tables of wins and losses. Each computer has one, even before it is played."""
    dates = dict(database.query(f"SELECT id, date FROM pairs_game WHERE {_FINISHED_CONTESTS}"))
    outcomes: defaultdict[tuple[Strength | None, str], Counter[str]] = defaultdict(Counter)
    last_played: dict[tuple[Strength | None, str], str] = {}
    for game, seats in read_seats(database, _FINISHED_CONTESTS).items():
        computer = computer_in_duel([seat.computer for seat in seats])
        winning = "won" if sum(seat.won for seat in seats) == 1 else "tied"
        for seat in (seat for seat in seats if seat.player):
            outcomes[computer, seat.name][winning if seat.won else "lost"] += 1
            last_played.setdefault((computer, seat.name), dates.get(game, ""))

    rows: dict[Strength | None, list[WinsAndLosses]] = {strength: [] for strength in Strength}
    for (computer, name), day in reversed(last_played.items()):
        won, lost, tied = (outcomes[computer, name][each] for each in ("won", "lost", "tied"))
        record = WinsAndLosses(name=name, date=day, won=won, lost=lost, tied=tied)
        rows.setdefault(computer, []).append(record)
    return [record_table(computer, records) for computer, records in rows.items()]
