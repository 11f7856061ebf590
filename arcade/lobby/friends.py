"""The screen on which a player joins or leaves the shared folder, and sees who else is in it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from arcade.errors import ArcadeError
from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.scenes.base import ArcadeScene
from arcade.kit.scenes.dialogs import Option, Prompt, Question
from arcade.kit.settings import SHARED_FOLDER
from arcade.kit.sharing import existing_folder, join_folder, leave_folder
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.selection import Selection
from arcade.screen.text_field import TextField
from arcade.screen.widgets import body, draw_header, draw_message, draw_panel, spinner
from arcade.storage.hall.friends import Friend
from arcade.storage.profile import Profile
from arcade.storage.sharing.folder import (
    WHAT_IS_KEPT,
    WHAT_IS_SENT,
    WHO_IS_SENT_IT,
    joined_names,
    read_everything_again,
)
from arcade.text import clip, fit, width, wrap

_WIDTH = 72
_INVITATION = "Share a Hall of Fame through a synced folder or a network drive."


class _FriendRow(NamedTuple):
    label: str
    detail: str
    action: Callable[[], object]


class FriendsScene(ArcadeScene):
    title = "Friends"
    about = (
        "Only players who have joined are shared.",
        WHO_IS_SENT_IT,
        *WHAT_IS_SENT,
        WHAT_IS_KEPT,
    )
    smallest = (20, 74)  # nobody is asked to join without room to read what is sent

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._selection = Selection(0)
        self._actions: list[_FriendRow] = []
        self._friends: list[_FriendRow] = []
        self._has_joined = False
        self._syncs_seen = -1
        app.sharing.ask()

    def own_bindings(self) -> list[Binding]:
        return [
            *self.keymap.bind_up_and_down(self._selection.cycle),
            *self.bind_first_and_last(self._selection.first, self._selection.last),
            self.bind(Keys.SELECT, self._choose, help="Choose", footer="choose"),
        ]

    def shown(self) -> None:
        app, self._syncs_seen = self.app, self.app.sharing.syncs
        folder = app.settings[SHARED_FOLDER]
        self._has_joined = bool(folder) and app.profile.name in joined_names(app.store)
        if self._has_joined:
            leave = _FriendRow("Leave", "", partial(self._try, self._leave))
            self._actions = [_FriendRow("Change the folder", folder, self._ask_folder), leave]
        else:
            self._actions = [_FriendRow(f"Join as {app.profile.name}", folder, self._ask_folder)]
        friends = app.store.hall.friends.among(app.store.hall.file.entries())
        self._friends = [
            _FriendRow(f"● {each.name}", _describe(each), partial(self._ask_about, each))
            for each in friends
        ]
        self._selection.count = len(self._actions + self._friends)
        self._selection.move(0)

    def draw(self, canvas: Canvas) -> None:
        if self._syncs_seen != self.app.sharing.syncs:
            self.shown()
        theme, rows = self.theme, self._actions + self._friends
        draw_header(canvas, theme, self.title, (self.app.profile.name, theme.bar_dim))
        room = min(_WIDTH, canvas.width - 2)
        lines = self._introduction(room - 6)
        inside = draw_panel(canvas, theme, body(canvas).centred(len(lines) + len(rows) + 5, room))
        for row, line in enumerate(lines, inside.top + 1):
            canvas.write(
                row, inside.left + 1, (line, theme.dim if self._has_joined else theme.text)
            )
        top = inside.top + len(lines) + 2
        area = Area(top, inside.left, inside.bottom - top - 1, inside.width)
        for row, index in self._selection.rows(canvas, theme, area, self._choose):
            label, detail, _ = rows[index]
            label = clip(f" {label}", area.width // 2)
            detail = clip(detail[::-1], area.width - width(label) - 3)[::-1] + " "
            style = theme.accent if index < len(self._actions) else theme.text
            styles = (theme.selected,) * 2 if index == self._selection.index else (style, theme.dim)
            spans = zip((fit(label, area.width - width(detail)), detail), styles, strict=True)
            canvas.write(row, area.left, *spans)
        draw_message(canvas, self._state(), theme.dim)

    def _introduction(self, room: int) -> list[str]:
        if self._has_joined:
            return wrap(
                "Choose a friend to nickname them, or to say that they are you on another machine.",
                room,
            )
        lines = [*wrap(_INVITATION, room), "", WHO_IS_SENT_IT]
        for item in WHAT_IS_SENT:
            first, *rest = wrap(item, room - 2)
            lines += [f"• {first}", *(f"  {line}" for line in rest)]
        return [*lines, "", *wrap(WHAT_IS_KEPT, room)]

    def _state(self) -> str:
        if self.app.sharing.is_busy:
            return f"{spinner(self.manager)} Looking in the folder…"
        if self._has_joined and not self._friends:
            return "You have joined. Friends show here once they have joined and won a game."
        return "You have joined." if self._has_joined else "Nothing is sent until you join."

    def _choose(self) -> None:
        (self._actions + self._friends)[self._selection.index].action()

    def _ask_folder(self) -> None:
        app = self.app

        def accept(text: str) -> None:
            folder = existing_folder(text)
            app.sharing.stop()
            join_folder(app.store, app.settings, app.profile, folder)
            app.sharing.ask(new_scores=True)
            self.shown()

        question, field = "The folder that you share:", TextField(app.settings[SHARED_FOLDER])
        self.manager.push(Prompt(app, "Join", question, field, accept))

    def _leave(self) -> None:
        self.app.sharing.stop()
        leave_folder(self.app.store, self.app.settings, self.app.profile)
        self.app.sharing.ask(new_scores=True)

    def _ask_about(self, friend: Friend) -> None:
        hall, me = self.app.store.hall, self.app.profile
        choices: dict[str, Callable[[], object]] = {"Leave it as it is": lambda: None}
        if friend.removed:
            choices["Show their scores again"] = partial(self._let_in, friend)
        else:
            if friend.same_as:
                choices[f"This is not {friend.same_as}"] = partial(self._identify, friend, None)
            else:
                choices["Give them a nickname"] = partial(self._ask_nickname, friend)
                choices["This is me, on another machine"] = partial(self._identify, friend, me)
            choices["Remove them and their scores"] = partial(hall.remove_friend, friend)
        options = [Option(label, partial(self._try, action)) for label, action in choices.items()]
        self.manager.push(Question(self.app, friend.name, options))

    def _identify(self, friend: Friend, same_as: Profile | None) -> None:
        self.app.store.hall.identify(friend, same_as)
        self.app.sharing.ask(new_scores=True)

    def _ask_nickname(self, friend: Friend) -> None:
        def accept(text: str) -> None:
            if text != friend.name:  # a nickname would hide any new name that they take
                self.app.store.hall.friends.give_nickname(friend, text)

        question = "Type a nickname, or clear it to use their own name:"
        self.manager.push(Prompt(self.app, "Nickname", question, TextField(friend.name), accept))

    def _let_in(self, friend: Friend) -> None:
        self.app.store.hall.identify(friend, None)
        read_everything_again(self.app.store)
        self.app.sharing.ask()

    def _try(self, action: Callable[[], object]) -> None:
        try:
            action()
        except ArcadeError as error:
            self.manager.alerts.append(str(error))
        self.shown()


def _describe(friend: Friend) -> str:
    if friend.removed:
        return "removed"
    if not friend.same_as:
        return f"last played {friend.last_played}"
    here = f"is {friend.same_as} here"
    return here if friend.is_mutual else f"{here}; say so on that machine too"
