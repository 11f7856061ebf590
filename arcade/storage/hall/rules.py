"""Decides which of a table's entries count. The order of their arrival makes no difference."""

from collections.abc import Hashable, Iterable
from operator import attrgetter

from arcade.storage.hall.entries import Entry, best_of_each_player, top_ten

# Some entries that tie with the tenth are kept in reserve. One of the top ten may turn out to
# repeat an older entry, which ranks lower among equals, and then one of these takes its place.
_SPARE_TIES = 10


def entries_to_keep(entries: Iterable[Entry]) -> list[Entry]:
    """Returns the top ten and each player's best, oldest first."""
    distinct = _without_repeats(entries)
    if len(distinct) <= 1:
        return distinct
    *_, tenth = top = list(top_ten(distinct))
    ties = [entry for entry in distinct if entry.merit == tenth.merit]
    needed = [*top, *ties[-len(top) - _SPARE_TIES :], *best_of_each_player(distinct)]
    kept = set(map(id, needed))
    return [entry for entry in distinct if id(entry) in kept]


def is_update(copy: Entry, known: Entry) -> bool:
    """Whether a copy of a known entry brings a newer name, or a player's id that was missing."""
    return copy.edition > known.edition or bool(copy.player and not known.player)


def own_repeat_key(entry: Entry) -> Hashable:
    return entry.who, entry.daily or entry.repeat_key


def _without_repeats(entries: Iterable[Entry]) -> list[Entry]:
    """Keeps one entry of those that repeat each other.

    In a daily challenge, that is the player's first finish on any machine. Otherwise it is the best
    one, except that an imported entry never displaces one that was played here.
    """
    kept: dict[Hashable, Entry] = {}
    for entry in sorted(entries, key=lambda each: (each.imported and not each.daily, each.order)):
        old = kept.setdefault(own_repeat_key(entry), entry)
        if old < entry and not entry.daily and old.imported == entry.imported:
            kept[own_repeat_key(entry)] = entry
    return sorted(kept.values(), key=attrgetter("order"))
