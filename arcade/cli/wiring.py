"""Builds the store, the settings, the Hall of Fame and the menu from the list of games."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from arcade.kit.app import App
from arcade.kit.game import Games
from arcade.kit.keys import keys_setting
from arcade.kit.settings import SHARED_SETTINGS
from arcade.lazy import Lazy
from arcade.lobby.hall import HallScene
from arcade.lobby.hall_contents import HallContents
from arcade.lobby.hall_front import HallFrontScene
from arcade.lobby.menu import MenuScene
from arcade.storage.hall.entries import Table
from arcade.storage.settings import Setting
from arcade.storage.store import Contents, Store


def open_store(games: Games, folder: Path, report: Callable[[str], None]) -> Store:
    contents = Contents(
        schemas=[game.schema for game in games],
        entry_types=[game.entry_type for game in games],
        restores=[game.restore for game in games],
        refreshes=[game.refresh for game in games if game.refresh],
        bring_old_saves=Lazy("arcade.legacy:bring_across"),
    )
    return Store(folder, contents, report)


def all_settings(games: Games) -> list[Setting[Any]]:
    own = (setting for game in games for setting in game.settings)
    return [*SHARED_SETTINGS, *own, keys_setting([game.keys for game in games])]


def open_hall(games: Games, app: App, wanted: str | Table = "") -> None:
    key, if_empty = (wanted, None) if isinstance(wanted, str) else (wanted.key, wanted)
    contents = HallContents(app, games, key)
    table = contents.find(key) or if_empty
    app.manager.push(HallScene(app, contents, table) if table else HallFrontScene(app, contents))


def open_menu(games: Games, app: App) -> None:
    app.manager.push(MenuScene(app, games))
