"""Which of a table's entries count. The order in which they arrived makes no difference."""

from collections.abc import Iterable
from operator import attrgetter

from arcade.storage.entries import Entry, best_of_each_player, top_ten
from arcade.storage.records import encode


def that_count(entries: Iterable[Entry]) -> list[Entry]:
    """Oldest first: the top ten and its ties, each player's best, and what a total needs."""
    distinct = _without_repeats(_latest_editions(entries))
    if not distinct:
        return []
    *_, last = top_ten(distinct)
    needed = [*best_of_each_player(distinct), *type(distinct[0]).still_needed(distinct)]
    identities = {entry.identity for entry in needed}
    return [entry for entry in distinct if not entry < last or entry.identity in identities]


def is_same_feat(one: Entry, other: Entry) -> bool:
    return one.name.casefold() == other.name.casefold() and bool(one.daily or one.repeats(other))


def _latest_editions(entries: Iterable[Entry]) -> list[Entry]:
    latest: dict[str, Entry] = {}
    for entry in entries:
        old = latest.setdefault(entry.identity, entry)
        if old is not entry and _precedence(old) < _precedence(entry):
            latest[entry.identity] = entry
    return sorted(latest.values(), key=attrgetter("identity"))


def _precedence(entry: Entry) -> tuple[int, bytes]:
    return entry.edition, encode(entry.to_record() | {"imported": None})


def _without_repeats(oldest_first: list[Entry]) -> list[Entry]:
    """Of a daily challenge, a player's first finish counts. Otherwise a feat counts at its best."""
    kept: dict[str, list[Entry]] = {}
    for entry in oldest_first:
        own = kept.setdefault(entry.name.casefold(), [])
        old = next((index for index, each in enumerate(own) if is_same_feat(entry, each)), None)
        if old is None:
            own.append(entry)
        elif own[old] < entry and not entry.daily:
            own[old] = entry
    return sorted((entry for own in kept.values() for entry in own), key=attrgetter("identity"))
