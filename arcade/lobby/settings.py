"""The settings that can be changed inside the game."""

from functools import partial
from typing import Any

from arcade.kit.app import App
from arcade.kit.game import Games
from arcade.kit.keys import Keys
from arcade.kit.scenes.form import Field, FormScene, cycled
from arcade.kit.settings import SHARED_FOLDER, SHARED_SETTINGS
from arcade.lobby.choose_player import ChoosePlayerScene
from arcade.lobby.friends import FriendsScene
from arcade.lobby.game_pictures import GamePictures
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.theme import THEMES
from arcade.storage.settings import Setting
from arcade.storage.sharing.folder import joined_names


class SettingsScene(FormScene):
    title = "Settings"
    about = ("To change keys or the board's symbols, edit settings.toml.",)

    def __init__(self, app: App, games: Games) -> None:
        every = [*(setting for game in games for setting in game.settings), *SHARED_SETTINGS]
        self._settings: list[Setting[Any]] = [setting for setting in every if setting.options]
        self._preview = GamePictures(app, games)
        self._has_joined = False
        super().__init__(app)

    def shown(self) -> None:
        app = self.app
        self._has_joined = bool(app.settings[SHARED_FOLDER]) and app.profile.name in joined_names(
            app.store
        )
        super().shown()

    def rows_below(self, canvas: Canvas) -> int:
        return self._preview.rows(canvas) + 1

    def draw_below(self, canvas: Canvas, area: Area) -> None:
        room = area._replace(top=area.top + 1, height=area.height - 1)
        self._preview.draw(canvas, room, room.centred(1, 2), widest=3 * room.height)

    def own_bindings(self) -> list[Binding]:
        return [*super().own_bindings(), self.bind(Keys.SELECT, partial(self.change, 1))]

    def fields(self) -> list[Field]:
        app = self.app
        return [
            Field(
                "Player",
                app.profile.name,
                lambda _: self.manager.push(ChoosePlayerScene(app, "Change player")),
                "Each player has their own progress and saved games.",
            ),
            Field(
                "Theme",
                self.theme.name,
                lambda way: app.change_theme(cycled(THEMES, self.theme.name, way)),
                "Contrast is safe for colour-blind players; classic is plain text.",
            ),
            *map(self._field, self._settings),
            Field(
                "Friends",
                "joined" if self._has_joined else "not joined",
                lambda _: self.manager.push(FriendsScene(app)),
                "Share a Hall of Fame and the daily challenge through a folder.",
            ),
        ]

    def _field(self, setting: Setting[Any]) -> Field:
        value = self.app.settings[setting]

        def change(way: int) -> None:
            self.app.settings.choose(setting, cycled(list(setting.options), value, way))

        return Field(setting.label, setting.describe(value), change, setting.note)
