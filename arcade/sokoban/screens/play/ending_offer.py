"""The ending of an old line, offered to a player who has reached that line by a new way."""

from collections.abc import Callable, Iterator

from arcade.sokoban.analysis.layouts import Layouts
from arcade.sokoban.play.endings import Ending, find_ending
from arcade.sokoban.rules.board import Position
from arcade.sokoban.rules.game import Game
from arcade.sokoban.rules.line import LineOfPlay, Source
from arcade.text import clip, plural


class EndingOffer:
    def __init__(
        self,
        game: Game,
        layouts: Layouts,
        solutions: dict[str, Source],
        is_lost: Callable[[Position], object],
    ) -> None:
        self.ending: Ending | None = None
        self._game = game
        self._layouts = layouts
        self._solutions = [LineOfPlay.of(moves, source) for moves, source in solutions.items()]
        self._is_lost = is_lost
        self._looked_at = game.position.boxes

    def warm_up(self) -> Iterator[None]:
        """A line at a time, so that neither the first push nor any key waits for them all."""
        for line in self._old_lines():
            self._layouts.of_moves(line.moves)
            yield

    def follow(self) -> None:
        """To be called whenever the game has changed. An offer stands while the worker walks."""
        game = self._game
        if self.ending or game.position.boxes != self._looked_at:
            self._looked_at, self.ending = game.position.boxes, None
            if not (game.won or game.history.can_redo):
                self.ending = find_ending(game, self._layouts, self._old_lines(), self._is_lost)

    def message(self, key: str) -> str:
        if self.ending is None:
            return ""
        saved = self.ending.moves_saved
        gain = f"{plural(abs(saved), 'move')} {'sooner' if saved > 0 else 'later'}" if saved else ""
        unnamed = f"an old {'solution' if self.ending.wins else 'line'}"
        reached = f"{clip(self.ending.name, 15) or unnamed} {gain}".strip()
        if self.ending.rest.help_taken:
            return f"You have reached {reached}. Its ending ({key}) is not ranked."
        if key[1:] and key.startswith(":"):  # a name from the command list says it all
            return f"You have reached {reached}. Type {key}."
        return f"You have reached {reached}. Press {key} to take its ending."

    def _old_lines(self) -> list[LineOfPlay]:
        return [*self._game.history.others, *self._solutions]
