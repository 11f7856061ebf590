"""Who the people in a stored set-up are. Names change hands, but a person's folder stays."""

from arcade.pairs.rules.setup import Player, Setup
from arcade.storage.players import Players
from arcade.storage.records import Record, get_list

# One a seat, and empty for a computer. There are none where only names were stored.
SeatFolders = tuple[str, ...]


def folders_of(setup: Setup, players: Players) -> SeatFolders:
    return tuple(
        "" if strength else players.profile(name).folder for name, strength in setup.players
    )


def read_folders(record: Record, setup: Setup) -> SeatFolders:
    folders = tuple(get_list({"folders": [], **record}, "folders", str))
    if folders and len(folders) != len(setup.players):
        raise ValueError("each seat needs a folder")
    return folders


def as_named_today(setup: Setup, folders: SeatFolders, players: Players) -> Setup:
    """Unless two at the table would then have one name."""
    known = players.names_by_folder() if folders else {}

    def name_today(seat: int, name: str) -> str:
        return known.get(folders[seat], name) if folders else players.name_now(name)

    seats = tuple(
        each if each.strength else Player(name_today(seat, each.name))
        for seat, each in enumerate(setup.players)
    )
    is_clear = len({player.name.casefold() for player in seats}) == len(seats)
    return setup._replace(players=seats) if is_clear else setup
