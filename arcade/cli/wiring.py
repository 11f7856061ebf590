"""Hands the list of games to the parts that work from it."""

from collections.abc import Callable
from typing import Any

from arcade.kit.app import App
from arcade.kit.game import Games
from arcade.kit.keys import keys_setting
from arcade.kit.settings import SHARED_SETTINGS
from arcade.lobby.hall import HallScene
from arcade.lobby.menu import MenuScene
from arcade.storage.settings import Setting
from arcade.storage.store import Store


def open_store(games: Games, folder: str, report: Callable[[str], None]) -> Store:
    return Store(folder, report, [game.entry_type.load for game in games])


def all_settings(games: Games) -> list[Setting[Any]]:
    own = (setting for game in games for setting in game.settings)
    return [*SHARED_SETTINGS, *own, keys_setting([game.keys for game in games])]


def open_hall(games: Games, app: App, table: str = "") -> None:

    app.manager.push(HallScene(app, games, table))


def open_menu(games: Games, app: App) -> None:

    app.manager.push(MenuScene(app, games))
