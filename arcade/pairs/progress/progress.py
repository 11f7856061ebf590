"""Keeps one player's last set-up for each kind of game, and reads their solo results."""

from collections.abc import Iterable
from typing import NamedTuple

from arcade.pairs.progress.games import (
    GameRow,
    State,
    enrol_people,
    read_games,
    read_setups,
    write_game,
)
from arcade.pairs.rules.cards import Variant
from arcade.pairs.rules.setup import Setup
from arcade.storage.profile import Profile

_THEIRS = "owner = ? AND state = ?"


class PastGame(NamedTuple):
    variant: Variant
    attempts: int
    slips: int
    practice: bool  # the deal could be known, from a chosen seed or a repeated daily game


class LastSetup(NamedTuple):
    setup: Setup
    form: str = ""  # the kind of game that was chosen, such as "Friends", if known


class PairsProgress:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._database = profile.database

    def history(self) -> list[PastGame]:
        """Returns the player's finished solo games, oldest first."""
        rows = read_games(self._database, _THEIRS, self._profile.id, State.FINISHED)[::-1]
        return [
            PastGame(row.variant, row.attempts or 0, row.slips or 0, row.practice) for row in rows
        ]

    def personal_best(self, variant: Variant) -> int | None:
        return best_of(past for past in self.history() if past.variant == variant)

    def last_setups(self) -> list[LastSetup]:
        """Returns the player's last set-up for each kind of game, newest first."""
        found = read_setups(self._database, _THEIRS, self._profile.id, State.SET_UP)
        return [LastSetup(setup, row.form) for row, setup in found]

    def remember(self, last: LastSetup) -> None:
        """Saves a set-up. Each kind of game keeps its own, so playing alone forgets no friends."""

        def change(player: str) -> None:
            identity = f"{player} {last.form}"
            self._database.run("DELETE FROM pairs_game WHERE id = ?", identity)
            row = GameRow.of(identity, State.SET_UP, last.setup)._replace(form=last.form)
            enrol_people(self._database, identity, last.setup)
            write_game(self._database, player, row, last.setup)

        self._profile.write(change, later=("set-up", last.form))


def best_of(games: Iterable[PastGame]) -> int | None:
    """Returns the fewest attempts in any of these games, leaving out practice."""
    return min((past.attempts for past in games if not past.practice), default=None)
