"""The day's deal. Nothing here may ever change which deal a past or future day has."""

from datetime import date

from arcade.digest import digest
from arcade.pairs.rules.cards import Card, Variant

DAILY_VARIANT = Variant(cards=24)


def daily_deal(day: date) -> list[Card]:
    # Ordered by a hash, because `random.shuffle` may differ between versions of Python.
    return sorted(DAILY_VARIANT.deck, key=lambda card: digest(f"{day} {card}".encode(), 8))
