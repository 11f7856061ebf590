"""Pairs' part of `arcade restore`."""

from arcade.pairs.progress.games import State
from arcade.storage.backups.restoring import Restore

_GAMES = "SELECT id, owner, state, form, turns, deal, date, attempts, seconds FROM pairs_game"


def restore_pairs(merge: Restore) -> None:
    """Merges a backup's games. An unfinished game is replaced only by a copy that got further."""
    database = merge.target.database
    # Games from old saves get random ids, so duplicates are also found by their contents.
    facts_here = {tuple(facts) for _, *facts in database.query(_GAMES)}
    for old_id, old_owner, state, form, turns, *rest in merge.source.database.query(_GAMES):
        owner = old_owner and merge.players[old_owner].id
        if owner and (owner, state, form, turns, *rest) in facts_here:
            continue
        identity = f"{owner} {form}" if state == State.SET_UP else old_id
        database.run(
            "DELETE FROM pairs_game WHERE id = ? AND state = ? AND length(turns) < length(?)",
            *(identity, State.UNFINISHED, turns),
        )
        if merge.copy("pairs_game", "id = ?", old_id, changing={"id": identity}):
            merge.copy("pairs_seat", "game = ?", old_id, changing={"game": identity})
            if state == State.UNFINISHED:
                merge.added["saved game"] += 1
