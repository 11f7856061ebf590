"""Saves a finished game of Pairs. The result replaces the unfinished game in one transaction."""

from contextlib import suppress
from datetime import datetime
from textwrap import wrap

from arcade.errors import OutOfReachError
from arcade.pairs.progress.entries import PairsEntry
from arcade.pairs.progress.games import State, enrol_people, write_game
from arcade.pairs.progress.unfinished import SavedPairs, has_ended
from arcade.pairs.rules.coach import slips
from arcade.pairs.rules.game import PairsGame
from arcade.pairs.rules.par import par
from arcade.storage.hall.entries import stamp
from arcade.storage.results import Placing, record_result
from arcade.storage.sharing.daily import HIT, MISS, SLIP
from arcade.storage.store import Store
from arcade.text import clock_time

_SQUARES_A_ROW = 20


def record_pairs(store: Store, now: datetime, finished: SavedPairs) -> Placing:
    with suppress(OutOfReachError):  # this is checked again when the result is saved
        if has_ended(store.database, finished.identity):
            return Placing(unranked_because="it had ended in another window")
    if finished.game.setup.is_solo:
        return _record_solo(store, now, finished)
    _record_contest(store, now, finished)
    return Placing()


def _record_solo(store: Store, now: datetime, finished: SavedPairs) -> Placing:
    identity, game, seconds, practice, daily = finished
    profile, attempts = store.profile(game.player.name), len(game.attempts)
    row = finished.solo_result(stamp(now))

    def keep_game(placing: Placing) -> None:
        if not has_ended(store.database, identity):
            counted = row._replace(practice=bool(placing.unranked_because))
            write_game(store.database, profile.id, counted, game.setup)

    return record_result(
        store,
        profile,
        PairsEntry.of(game, identity, now, seconds, daily),
        keep_game,
        unranked_because="a game with --seed is practice" if practice else "",
        to_share=f"{attempts} attempts, par {par(game.setup.variant):.0f}, {clock_time(seconds)}"
        if daily
        else "",
        picture=_picture(game),
    )


def _picture(game: PairsGame) -> str:
    """Returns a square for each attempt, showing a match, a memory mistake or an unlucky miss."""
    wasted = {slip.attempt for slip in slips(game)}
    squares = "".join(
        HIT if attempt.matched else SLIP if number in wasted else MISS
        for number, attempt in enumerate(game.attempts, 1)
    )
    return "\n".join(wrap(squares, _SQUARES_A_ROW))


def _record_contest(store: Store, now: datetime, finished: SavedPairs) -> None:
    database, game = store.database, finished.game
    row = finished.row(State.FINISHED)._replace(date=stamp(now))
    winners = [(row.id, game.setup.players.index(winner)) for winner in game.winners]

    def change() -> None:
        if not has_ended(database, row.id):
            enrol_people(database, row.id, game.setup)
            write_game(database, None, row, game.setup)
            statement = "UPDATE pairs_seat SET won = TRUE WHERE game = ? AND seat = ?"
            database.run_for_each(statement, winners)

    database.write(change)
