"""Pairs' part of the settings file."""

from arcade.storage.settings import Setting, SettingsError

UNTIL_A_KEY = "key"


def _delay(key: str, value: object) -> float | str:
    if isinstance(value, int | float) and value is not True and 0.1 <= value <= 60:
        return float(value)
    if isinstance(value, str) and value.strip().lower() in (UNTIL_A_KEY, "until a key"):
        return UNTIL_A_KEY
    raise SettingsError(key, 'a number of seconds from 0.1 to 60, without quotes, or "key"')


MISMATCH_DELAY: Setting[float | str] = Setting(
    "mismatch_delay",
    1.5,
    _delay,
    label="A mismatch stays up",
    note="How long you get to look at two cards that do not match.",
    options={
        0.75: "0.75 seconds",
        1.5: "1.5 seconds",
        3.0: "3 seconds",
        5.0: "5 seconds",
        UNTIL_A_KEY: "until a key",
    },
    unit="seconds",
)
