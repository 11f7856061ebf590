"""Runs the steps of the import in order, and imports the data that all games share."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from tqdm import tqdm

from arcade.errors import OutOfReachError, cause_of
from arcade.legacy.files import OldFiles
from arcade.legacy.hall import bring_hall
from arcade.legacy.library import bring_library
from arcade.legacy.pairs import bring_pairs, names_in_pairs_setups
from arcade.legacy.players import OldPlayer, bring_players
from arcade.legacy.records import Daily, OldSetting, OldSharing, Stars
from arcade.legacy.sokoban import bring_sokoban
from arcade.storage.database import Database
from arcade.storage.hall.entries import Entry
from arcade.storage.preferences import Preferences
from arcade.storage.profile import DailyFinish
from arcade.storage.sharing.folder import INSTALLATION
from arcade.text import printable

_QUIET_SECONDS = 1


def import_folder(database: Database, folder: Path) -> None:
    try:
        old, total = OldFiles(folder), sum(_sizes(folder))
        with tqdm(
            desc="Importing your old saves",
            total=total,
            bar_format="{l_bar}{bar}| {remaining}",
            delay=_QUIET_SECONDS,
            miniters=1,
            leave=False,
        ) as bar:
            old.on_progress = lambda size: bar.update(min(size, total - bar.n))
            _bring_everything(database, old)
    except OSError as error:
        raise OutOfReachError(
            f"Could not read {error.filename or folder}: {cause_of(error)}. "
            "Your old saves cannot be imported without it."
        ) from None
    if old.damage:
        database.report(old.damage)


def _bring_everything(database: Database, old: OldFiles) -> None:
    preferences = Preferences(database)
    for choice in old.read("choices", OldSetting):
        preferences.remember(choice.setting, choice.value, choice.in_file)
    for sharing in old.read("sharing", OldSharing)[:1]:
        preferences.remember(INSTALLATION, sharing.installation)
    hall = bring_hall(database, old)
    chosen = (name for name in preferences.get("name") or () if name and isinstance(name, str))
    names = *chosen, *(entry.name for entry in hall), *names_in_pairs_setups(old)
    players = bring_players(database, old, names)
    for player in players:
        _bring_awards(player, hall)
    if preferences.value(INSTALLATION):  # older releases shared every player's scores
        database.run("UPDATE player SET shares = TRUE")
    bring_library(database, old)
    bring_sokoban(database, old, players, hall)
    bring_pairs(database, old, players)


def _bring_awards(player: OldPlayer, hall: Sequence[Entry]) -> None:
    profile, stars = player.profile, player.read("stars", Stars)
    earned = [pair for each in stars for pair in each.by_table.items()]
    if not any(each.has_old_wins for each in stars):
        name = profile.name.casefold()
        earned += [(entry.table, entry.stars) for entry in hall if entry.name.casefold() == name]
    for table, count in earned:
        profile.award_stars(printable(table), count)
    for finish in player.read("daily", Daily):
        profile.finish_daily(DailyFinish(finish.day, finish.game, finish.result))


def _sizes(folder: Path) -> Iterator[int]:
    for pattern in "*.jsonl", "library/*.jsonl", "solver/*.jsonl", "players/**/*.jsonl":
        for path in folder.glob(pattern):
            with suppress(OSError):
                yield path.stat().st_size
