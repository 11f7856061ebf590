"""What a finished game of Pairs leaves behind."""

from datetime import datetime

from arcade.pairs.progress.entries import PairsEntry
from arcade.pairs.progress.progress import PairsProgress, PastGame
from arcade.pairs.progress.rivalries import Rivalries
from arcade.pairs.progress.unfinished import Ended, SavedPairs, UnfinishedPairs
from arcade.pairs.rules.coach import slips
from arcade.storage.profile import Profile
from arcade.storage.results import Placing, record_result, stamp
from arcade.storage.store import Store
from arcade.text import clock_time


def finish_saved_game(store: Store, owner: Profile, now: datetime, finished: SavedPairs) -> Placing:
    """The saved game goes only as the result arrives."""
    unfinished = UnfinishedPairs(owner, finished.daily)
    with store.together():
        if isinstance(unfinished.news_of(finished), Ended):
            return Placing(unranked_because="it had ended in another window")
        placing = record_pairs(store, now, finished)
        unfinished.end(finished)
    return placing


def record_pairs(store: Store, now: datetime, finished: SavedPairs) -> Placing:
    identity, game, seconds, practice, daily, _ = finished
    if not game.setup.is_solo:
        if len(game.setup.players) > 1 and game.setup.has_people:
            with store.together():
                Rivalries(store).record(identity, game)
        return Placing()
    profile, attempts = store.profile(game.player.name), len(game.attempts)
    past = PastGame(stamp(now), game.setup.variant, attempts, len(slips(game)), round(seconds, 3))
    with store.together():
        placing = record_result(
            store,
            profile,
            PairsEntry(profile.name, stamp(now), seconds, daily, game, identity),
            unranked_because="a chosen seed is practice" if practice else "",
            to_share=f"{attempts} attempts {clock_time(seconds)}",
        )
        past = past._replace(identity=identity, practice=bool(placing.unranked_because))
        PairsProgress(profile).history.add(past, lambda each: each.identity)
    return placing
