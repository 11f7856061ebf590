"""What a finished game of Pairs leaves behind."""

from datetime import datetime

from arcade.pairs.coach import slips
from arcade.pairs.saves.entries import PairsEntry
from arcade.pairs.saves.progress import PairsProgress, PastGame, SavedPairs
from arcade.storage.results import Placing, record_result, stamp
from arcade.storage.store import Store
from arcade.text import clock_time


def record_pairs(store: Store, now: datetime, finished: SavedPairs) -> Placing:
    game, seconds, practice, daily = finished
    if not game.setup.is_solo:
        return Placing()
    profile, attempts = store.profile(game.player.name), len(game.attempts)
    placing = record_result(
        store,
        PairsEntry(profile.name, stamp(now), seconds, daily, game),
        unranked_because="a chosen seed is practice" if practice else "",
        to_share=f"{attempts} attempts {clock_time(seconds)}",
    )
    past = PastGame(stamp(now), game.setup.variant, attempts, len(slips(game)), seconds)
    PairsProgress(profile).history.update(lambda games: [*games, past])
    return placing
