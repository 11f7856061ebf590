"""The base class of the arcade's scenes, which adds help, the command list and going back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from arcade.kit.app import App
from arcade.kit.background import BackgroundRunner
from arcade.kit.keys import Command, Keymap, Keys
from arcade.kit.scenes.command_list import CommandList
from arcade.kit.scenes.help import HelpScene
from arcade.screen.bindings import Binding, always, key_label
from arcade.screen.events import Input, Key
from arcade.screen.scene import Scene
from arcade.screen.theme import Theme
from arcade.screen.timers import Timer

AUTOSAVE_SECONDS = 1  # a move is to be on disk within two seconds, and writing takes time
WENT_ON_ELSEWHERE = "This game went on in another window. You continue from where it got to."

# Each step is a number of rows down and a number of columns to the right.
STEPS = {Keys.LEFT: (0, -1), Keys.UP: (-1, 0), Keys.DOWN: (1, 0), Keys.RIGHT: (0, 1)}


class ArcadeScene(Scene):
    title = ""
    about: Sequence[str] = ()  # a few sentences for the top of the help

    def __init__(self, app: App) -> None:
        self.app = app
        self.manager = app.manager
        self._bindings_by_keymap: dict[Keymap, Sequence[Binding]] = {}

    @property
    def theme(self) -> Theme:
        return self.manager.theme

    @property
    def keymap(self) -> Keymap:
        return self.app.keymap.while_typing if self.typing else self.app.keymap

    @property
    def bindings(self) -> Sequence[Binding]:
        """Returns the bindings, which are cached separately for typing and for not typing."""
        keymap = self.keymap
        if keymap not in self._bindings_by_keymap:
            self._bindings_by_keymap[keymap] = keymap.resolve_clashes(
                [*self.own_bindings(), *self.closing_bindings()]
            )
        return self._bindings_by_keymap[keymap]

    @property
    def is_on_top(self) -> bool:
        return self.manager.stack[-1] is self

    def own_bindings(self) -> list[Binding]:
        return []

    def closing_bindings(self) -> list[Binding]:
        leaving = "quit" if self.manager.stack[:1] == [self] else "back"
        return [
            self.bind(Keys.COMMANDS, self.list_commands, footer="more"),
            self.bind(Keys.HELP, self.show_help, footer="help"),
            self.bind(Keys.BACK, self.back, help=leaving.capitalize(), footer=leaving),
        ]

    def bind(
        self,
        commands: Command | Sequence[Command],
        action: Callable[[], object],
        *,
        help: str | None = None,
        footer: str = "",
        when: Callable[[], object] = always,
        label: str | None = None,
    ) -> Binding:
        return self.keymap.bind(commands, action, help=help, footer=footer, when=when, label=label)

    def bind_steps(
        self,
        action: Callable[[int, int], object],
        *,
        help: str = "",
        footer: str = "",
        when: Callable[[], object] = always,
    ) -> list[Binding]:
        """Binds the four direction keys to `action(rows_down, columns_right)`."""
        verb = help or footer.capitalize()
        return [
            self.bind(
                command,
                partial(action, *step),
                help=help,
                footer=footer,
                when=when,
                label=f"{verb} {command.name}",
            )
            for command, step in STEPS.items()
        ]

    def bind_left_and_right(
        self, action: Callable[[int], object], *, help: str, footer: str, thing: str
    ) -> list[Binding]:
        """Binds the left key to `action(-1)`, and the right key to `action(1)`."""
        return [
            replace(
                self.bind(command, partial(action, way), help=help, footer=footer),
                label=f"{word} {thing}",
                routine=False,
            )
            for command, way, word in ((Keys.LEFT, -1, "Previous"), (Keys.RIGHT, 1, "Next"))
        ]

    def bind_first_and_last(
        self, first: Callable[[], object], last: Callable[[], object]
    ) -> list[Binding]:
        return [
            self.bind(Keys.FIRST, first, help="First or last", label="First"),
            self.bind(Keys.LAST, last, help="First or last", label="Last"),
        ]

    def key(self, command: Command) -> str:
        """Returns the command's key for use in a message, or `:its name` if it has no key."""
        keys = self._keys_of(command)
        return key_label(keys[0]) if keys else ":" + command.name.replace("_", " ")

    def press(self, command: Command) -> str:
        """Returns "Press x" for the command, or "Type :its name" if it has no key."""
        return f"{'Press' if self._keys_of(command) else 'Type'} {self.key(command)}"

    def is_key_of(self, event: Input, *commands: Command) -> bool:
        return isinstance(event, Key) and any(event.name in self._keys_of(c) for c in commands)

    def timer(self, action: Callable[[], object]) -> Timer:
        return self.manager.timer(self, action)

    def job(self) -> BackgroundRunner:
        return BackgroundRunner(self.manager, self, self.app.start_process)

    def back(self) -> None:
        self.manager.pop()

    def show_help(self) -> None:

        self.manager.push(HelpScene(self.app, self.title, self.about, self.bindings))

    def list_commands(self) -> None:

        self.manager.push(CommandList(self.app, self.bindings))

    def _keys_of(self, command: Command) -> list[str]:
        return [key for each in self.bindings if command.name in each.names for key in each.keys]
