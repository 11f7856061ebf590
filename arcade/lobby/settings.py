"""The settings that can be changed inside the game."""

from functools import partial

from arcade.kit.form import Field, FormScene, cycled, on_or_off
from arcade.kit.keys import Command
from arcade.lobby.welcome import WelcomeScene
from arcade.screen.bindings import Binding
from arcade.screen.theme import THEMES

_SWITCHES = (
    ("warnings", "Deadlock warnings", "Sokoban tells you when a push makes the level unwinnable."),
    ("shade_dead_squares", "Shade dead squares", "Marks where a box could never reach a goal."),
    ("animation", "Card animation", "Cards in Pairs turn over in a short movement."),
)


class SettingsScene(FormScene):
    title = "Settings"
    about = ("Keys, glyphs and the mismatch delay are set in settings.toml.",)

    def own_bindings(self) -> list[Binding]:
        return [*super().own_bindings(), self.bind(Command.SELECT, partial(self.change, 1))]

    def fields(self) -> list[Field]:
        app = self.app
        return [
            Field(
                "Player",
                app.profile.name,
                lambda _: self.manager.push(WelcomeScene(app, "Change player")),
                "Progress and unfinished games belong to a name.",
            ),
            Field(
                "Theme",
                self.theme.name,
                lambda way: app.change_theme(cycled(THEMES, self.theme.name, way)),
                "Contrast is safe for colour-blind players; classic is plain text.",
            ),
            *(
                Field(
                    label, on_or_off(getattr(app.settings, name)), partial(self._flip, name), note
                )
                for name, label, note in _SWITCHES
            ),
        ]

    def _flip(self, setting: str, _way: int) -> None:
        self.app.toggle(setting)
