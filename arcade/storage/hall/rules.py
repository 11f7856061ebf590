"""Which of a table's entries count. The order in which they arrived makes no difference."""

from collections.abc import Hashable, Iterable
from operator import attrgetter

from arcade.storage.hall.entries import Entry, best_of_each_player, top_ten

# An earlier copy of a feat may yet arrive and move it down among its ties, making room for these.
_SPARE_TIES = 10


def entries_to_keep(entries: Iterable[Entry]) -> list[Entry]:
    """Oldest first: the top ten, and each player's best."""
    distinct = _without_repeats(entries)
    if len(distinct) <= 1:
        return distinct
    *_, tenth = top = list(top_ten(distinct))
    ties = [entry for entry in distinct if entry.merit == tenth.merit]
    needed = [*top, *ties[-len(top) - _SPARE_TIES :], *best_of_each_player(distinct)]
    kept = set(map(id, needed))
    return [entry for entry in distinct if id(entry) in kept]


def is_update(copy: Entry, known: Entry) -> bool:
    """Whether another copy of an entry has a newer name, or the id that it lacked."""
    return copy.edition > known.edition or bool(copy.player and not known.player)


def own_repeat_key(entry: Entry) -> Hashable:
    return entry.who, entry.daily or entry.repeat_key


def _without_repeats(entries: Iterable[Entry]) -> list[Entry]:
    """Of a daily challenge, a player's first finish counts, on whichever machine it was.

    Any other feat counts at its best, and an imported copy never displaces one played here.
    """
    kept: dict[Hashable, Entry] = {}
    for entry in sorted(entries, key=lambda each: (each.imported and not each.daily, each.order)):
        old = kept.setdefault(own_repeat_key(entry), entry)
        if old < entry and not entry.daily and old.imported == entry.imported:
            kept[own_repeat_key(entry)] = entry
    return sorted(kept.values(), key=attrgetter("order"))
