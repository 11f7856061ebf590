"""The command list, which shows a screen's actions and keys, and narrows as the player types."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from arcade.kit.app import App
from arcade.kit.keys import ERASERS, Keys
from arcade.screen.bindings import Binding, key_label
from arcade.screen.canvas import Area, Canvas
from arcade.screen.events import Input, Wheel
from arcade.screen.scene import Scene, Typing
from arcade.screen.selection import Selection
from arcade.screen.text_field import TextField
from arcade.screen.widgets import draw_panel
from arcade.text import clip, fit, width

_WIDTH = 56
_MOST_KEYS = 4


class _Action(NamedTuple):
    label: str
    names: list[str]  # its names in the settings file, which a search also matches
    keys: list[str]
    run: Callable[[], object] | None  # None while it cannot be done
    routine: bool


class CommandList(Scene):
    overlay = True

    def __init__(self, app: App, bindings: Sequence[Binding]) -> None:
        self._app = app
        self._actions = self._listed = _actions_of(bindings)
        self._field = TextField()
        self._selection = Selection(len(self._listed))
        self._refusal = ""

    @cached_property
    def bindings(self) -> Sequence[Binding]:
        keymap, selection = self._app.keymap.while_typing, self._selection
        bindings = [
            *keymap.bind_up_and_down(selection.cycle),
            keymap.bind(Keys.PAGE_UP, partial(selection.turn_page, -1)),
            keymap.bind(Keys.PAGE_DOWN, partial(selection.turn_page, 1)),
            keymap.bind(Keys.FIRST, selection.first),
            keymap.bind(Keys.LAST, selection.last),
            keymap.bind(Keys.ACCEPT, lambda: self._run(selection.index), footer="run"),
            keymap.bind(ERASERS, self._erase),
            keymap.bind(Keys.ERASE_ALL, self._clear),
            keymap.bind(Keys.CANCEL, self._app.manager.pop, footer="cancel"),
        ]
        return keymap.resolve_clashes(bindings)

    @property
    def typing(self) -> Typing:
        return self._field.typing

    def intercept(self, event: Input) -> bool:
        self._refusal = ""
        if isinstance(event, Wheel):
            self._selection.move(event.rows)
        if typed := self._field.handle(event):
            self._narrow()
        return typed

    def draw(self, canvas: Canvas) -> None:
        theme = self._app.theme
        # The panel is sized for all the actions, so that it does not move as the list narrows.
        area = canvas.area.inset(2, 0).centred(min(len(self._actions), 24) + 4, _WIDTH)
        inside = draw_panel(canvas, theme, area, "Commands")
        end = canvas.write(inside.top, inside.left, (": ", theme.accent))
        self._field.draw(canvas, theme, Area(inside.top, end, 1, inside.right - end))
        note = self._refusal or ("" if self._listed else "Nothing matches.")
        canvas.write(inside.top + 1, inside.left + 2, (clip(note, inside.width - 2), theme.bad))
        room = Area(inside.top + 2, inside.left, inside.height - 2, inside.width)
        for row, index in self._selection.rows(canvas, theme, room):
            action = self._listed[index]
            keys = " ".join(map(key_label, action.keys[:_MOST_KEYS])) + " "
            styles = (theme.text, theme.accent) if action.run else (theme.border, theme.border)
            if index == self._selection.index:
                styles = theme.selected, theme.selected
            label = fit(f" {action.label}", room.width - width(keys))
            canvas.write(row, room.left, *zip((label, keys), styles, strict=True))
            canvas.on_click(Area(row, room.left, 1, room.width), partial(self._run, index))

    def _erase(self) -> None:
        if self._field.text:
            self._field.erase()
            self._narrow()

    def _clear(self) -> None:
        self._field.clear()
        self._narrow()

    def _narrow(self) -> None:
        wanted = _plain(self._field.text)
        found = [(_distance(action, wanted), action) for action in self._actions]
        ranked = sorted((pair for pair in found if pair[0]), key=lambda pair: pair[0] or ())
        self._listed = [action for _, action in ranked] if wanted else self._actions
        self._selection.count = len(self._listed)
        self._selection.first()

    def _run(self, index: int) -> None:
        if not self._listed:
            return
        if run := self._listed[index].run:
            self._app.manager.pop()
            run()
        else:
            self._refusal = "That cannot be done just now."


def _actions_of(bindings: Sequence[Binding]) -> list[_Action]:
    """Returns the rows of the list, each with the keys that would run it now.

    Actions that are possible now come before those that are not. Moves and digits come last.
    """
    actions: dict[str, _Action] = {}
    taken: set[str] = set()
    for binding in sorted(bindings, key=lambda binding: not binding.when()):
        label = binding.label or binding.help or binding.footer.capitalize()
        possible = bool(binding.when())
        keys = [key for key in binding.keys if key not in taken]
        taken.update(keys if possible else ())
        # A binding with no help text is listed only while it is possible and no other has its keys.
        is_listed = binding.help or (possible and (keys or not binding.keys))
        if label and is_listed and Keys.COMMANDS.name not in binding.names:
            names = list(map(_plain, binding.names))
            action = _Action(
                label, names, [], binding.action if possible else None, binding.routine
            )
            action = actions.setdefault(label, action)
            action.keys.extend(key for key in keys if key not in action.keys)
    return sorted(actions.values(), key=lambda action: action.routine)


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("_", " ").lstrip(":").split())


def _distance(action: _Action, wanted: str) -> tuple[int, bool] | None:
    """Returns how well the action matches the typed text. Lower is better, and None is no match."""
    texts = [_plain(action.label), *action.names]
    words = " ".join(texts).replace("-", " ").split()
    tests = (
        wanted == texts[0],
        wanted in texts,
        texts[0].startswith(wanted),
        any(text.startswith(wanted) for text in texts),
        all(any(word.startswith(part) for word in words) for part in wanted.split()),
        any(wanted in text for text in texts),
    )
    return (tests.index(True), action.run is None) if any(tests) else None
