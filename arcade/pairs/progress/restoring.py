"""Pairs' part of `arcade restore`."""

from arcade.pairs.progress.games import State
from arcade.storage.restoring import Restore


def restore_pairs(merge: Restore) -> None:
    """Of a game that is unfinished here, the other copy stands only if it has got further."""
    database, query = merge.target.database, "SELECT id, owner, state, form, turns FROM pairs_game"
    for old_id, owner, state, form, turns in merge.source.database.query(query):
        identity = f"{merge.players[owner].id} {form}" if state == State.SET_UP else old_id
        database.run(
            "DELETE FROM pairs_game WHERE id = ? AND state = ? AND length(turns) < length(?)",
            *(identity, State.UNFINISHED, turns),
        )
        if merge.copy("pairs_game", "id = ?", old_id, changing={"id": identity}):
            merge.copy("pairs_seat", "game = ?", old_id, changing={"game": identity})
            merge.added["saved game"] += state == State.UNFINISHED
