"""The old records that all games share. A field that a later version added has a default."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from arcade.storage.profile import MOST_STARS

Seconds = Annotated[float, Meta(ge=0, lt=2**53)]


class Journal(Struct):
    add: list[tuple[str, int, str]] = []  # a file, its size before, and the text
    replace: list[str] = []
    remove: list[str] = []


class Name(Struct):
    name: Annotated[str, Meta(min_length=1)]
    folder: Annotated[str, Meta(pattern=r"^[A-Za-z0-9-]*\Z")] = ""
    formerly: list[str] = []


class OldSetting(Struct):
    setting: str
    value: str | bool | int | float
    in_file: Any = None


class OldSharing(Struct):
    installation: str


class Stars(Struct):
    by_table: dict[str, Annotated[int, Meta(ge=0, le=MOST_STARS)]]
    has_old_wins: bool  # whether it includes the wins from before this file existed


class Daily(Struct):
    day: str
    game: str
    result: str
