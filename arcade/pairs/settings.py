"""Pairs' part of the settings file."""

from arcade.storage.settings import Setting, SettingsError


def _delay(key: str, value: object) -> float:
    if isinstance(value, int | float) and value is not True and 0.1 <= value <= 60:
        return float(value)
    raise SettingsError(key, "a number of seconds from 0.1 to 60, without quotes")


MISMATCH_DELAY = Setting("mismatch_delay", 1.5, _delay)
