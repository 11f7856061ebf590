"""Explains the smallest tiles, in the first level that a player sees drawn with them."""

from arcade.kit.app import App
from arcade.screen.canvas import Span
from arcade.sokoban.screens.board.tiles import SIGNS, Layer, sign
from arcade.sokoban.screens.board.view import BoardView

_NAMES = {
    Layer.WORKER: "you",
    Layer.BOX: "box",
    Layer.GOAL: "goal",
    Layer.PLACED: "box on a goal",
}
_WINDOW_TIP = "A bigger window shows more detail."


class Legend:
    def __init__(self, app: App, view: BoardView) -> None:
        self._app = app
        self._view = view
        self._preference = f"signs explained to {app.profile.name}"
        self._is_known = bool(app.store.preferences.value(self._preference))
        self._was_shown = False

    def is_due(self) -> bool:
        return not self._is_known and self._view.size == SIGNS and not self._view.overview_scale

    def show(self, width: int) -> list[Span]:
        theme, spans = self._app.theme, []
        for layer, name in _NAMES.items():
            spans += [sign(theme, layer), (f" {name}  ", theme.text)]
        if sum(len(text) for text, _ in spans) + len(_WINDOW_TIP) < width:
            spans.append((_WINDOW_TIP, theme.dim))
        self._was_shown = True
        return spans

    def close(self) -> None:
        if self._was_shown:
            self._app.store.preferences.remember(self._preference, True)
