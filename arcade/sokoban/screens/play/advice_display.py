"""The adviser's warnings and hints, as marks on the board and a line of words."""

from collections.abc import Callable

from arcade.kit.app import App
from arcade.kit.keys import Command
from arcade.screen.canvas import Span
from arcade.screen.widgets import spinner
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.play.deadlock_tracker import Loss
from arcade.sokoban.screens.board.looks import NO_MARKS, Marks
from arcade.sokoban.screens.board.tiles import Layer
from arcade.sokoban.screens.play.adviser import Adviser
from arcade.sokoban.settings import WARNINGS


class AdviceDisplay:
    def __init__(self, app: App, adviser: Adviser, key: Callable[[Command], str]) -> None:
        self._app = app
        self._adviser = adviser
        self._key = key

    def marks(self, passing: Marks) -> Marks:
        """`passing` marks cover a hint for the moment, but never a warning."""
        loss, avoid, hint = self._loss(), self._adviser.lookout.push_to_avoid, self._hint_marks()
        if loss and loss.deadlock:
            return dict.fromkeys(loss.deadlock.boxes, Layer.STUCK)
        if avoid and not hint:
            return {avoid.box: Layer.STUCK, avoid.target: Layer.TARGET}
        return passing or hint

    def message(self) -> Span | None:
        theme, adviser = self._app.theme, self._adviser
        spin = f"{spinner(self._app.manager)} " if adviser.search.running else ""
        if loss := self._loss():
            and_see = " and see it" if loss.earlier_push else ""
            return spin + loss.message(f"{self._way_back()}{and_see}."), theme.bad
        if spin:
            return f"{spin}Thinking… any move cancels.", theme.accent
        if adviser.out_of_time:
            if adviser.lookout.refuge is None:
                return "The solver ran out of time. It may still be winnable.", theme.accent
            return f"The solver ran out of time. {self._way_back()}, to a sure win.", theme.accent
        if adviser.hint_path:
            again = self._key(SokobanKeys.HINT)
            return (
                f"Hint: push the marked box along its trail. Press {again} to play it.",
                theme.good,
            )
        if adviser.lookout.push_to_avoid:
            return (
                "Pushing the marked box that way lost the level. It can be won from here.",
                theme.accent,
            )
        return None

    def invitation(self) -> str:
        offer = self._adviser.offer
        return offer.message(self._key(SokobanKeys.TAKE_ENDING)) if offer.ending else ""

    def offers_to_go_back(self) -> bool:
        adviser = self._adviser
        return bool(self._loss()) or (adviser.out_of_time and adviser.lookout.refuge is not None)

    def _hint_marks(self) -> Marks:
        if not (path := self._adviser.hint_path):
            return NO_MARKS
        return dict.fromkeys(path, Layer.TRAIL) | {path[-1]: Layer.TARGET, path[0]: Layer.CHOSEN}

    def _way_back(self) -> str:
        key = self._key(SokobanKeys.GO_BACK)
        return f"Press {key} to go back{self._adviser.lookout.how_far_back}"

    def _loss(self) -> Loss | None:
        """With warnings off, a loss is told only to a player who asks for a way on."""
        is_told = self._app.settings[WARNINGS] or self._adviser.was_asked
        return self._adviser.lookout.loss if is_told else None
