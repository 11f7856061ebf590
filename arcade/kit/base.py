"""What all of the arcade's scenes have in common: the app, help, and the way back."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from arcade.kit.app import App
from arcade.kit.keys import Command
from arcade.screen.bindings import Binding, always, key_label
from arcade.screen.scene import Scene
from arcade.screen.theme import Theme

# Rows down and columns right.
STEPS = {Command.LEFT: (0, -1), Command.UP: (-1, 0), Command.DOWN: (1, 0), Command.RIGHT: (0, 1)}


class ArcadeScene(Scene):
    title = ""
    about: Sequence[str] = ()  # a few sentences for the top of the help

    def __init__(self, app: App) -> None:
        self.app = app
        self.manager = app.manager

    @property
    def theme(self) -> Theme:
        return self.manager.theme

    @cached_property
    def bindings(self) -> Sequence[Binding]:
        leaving = "quit" if self.manager.stack[:1] == [self] else "back"
        return [
            *self.own_bindings(),
            self.bind(Command.HELP, self.show_help, "Show this help", "help"),
            self.bind(Command.BACK, self.back, leaving.capitalize(), leaving),
        ]

    def own_bindings(self) -> list[Binding]:
        return []

    def bind(
        self,
        command: Command,
        action: Callable[[], object],
        help: str = "",
        footer: str = "",
        when: Callable[[], object] = always,
    ) -> Binding:
        return Binding(self.app.keys[command], action, help, footer, when)

    def bind_steps(
        self,
        action: Callable[[int, int], object],
        help: str,
        footer: str,
        when: Callable[[], object] = always,
    ) -> list[Binding]:
        return [
            self.bind(command, partial(action, *step), help, footer, when)
            for command, step in STEPS.items()
        ]

    def bind_both_ways(
        self, less: Command, more: Command, action: Callable[[int], object], help: str, footer: str
    ) -> list[Binding]:
        """Calls the action with -1 or 1."""
        ways = ((less, -1), (more, 1))
        return [self.bind(command, partial(action, way), help, footer) for command, way in ways]

    def key(self, command: Command) -> str:
        """The key to name in a message."""
        return key_label(self.app.keys[command][0])

    def back(self) -> None:
        self.manager.pop()

    def show_help(self) -> None:
        from arcade.kit.help import HelpScene

        self.manager.push(HelpScene(self.app, self))

    def show_hall_of_fame(self, table: str = "") -> None:
        from arcade.lobby.hall import HallScene

        self.manager.push(HallScene(self.app, table))
