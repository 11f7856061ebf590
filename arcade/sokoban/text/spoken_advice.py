"""Warnings and hints, in words."""

from collections.abc import Callable
from functools import cached_property

from arcade.jobs import reports_of
from arcade.kit.spoken import say
from arcade.sokoban.analysis.guide import HINT_SECONDS, Guide, Hint, Predicament
from arcade.sokoban.play.deadlock_tracker import Lookout
from arcade.sokoban.rules.game import Game
from arcade.sokoban.solver.jobs import look_into
from arcade.sokoban.text.narrator import Narrator


class Mentor:
    def __init__(self, game: Game, words: Narrator, make_guide: Callable[[], Guide]) -> None:
        self._game = game
        self._words = words
        self._make_guide = make_guide
        self.lookout = Lookout(game)
        self.lookout.update()

    @cached_property
    def guide(self) -> Guide:
        return self._make_guide()

    def warning(self) -> str:
        if not (loss := self.lookout.loss):
            return ""
        at_fault = f"At fault: {self._words.names(loss.deadlock.boxes)}. " if loss.deadlock else ""
        return loss.message(f"{at_fault}Type undo or rescue.")

    def find_hint(self) -> Hint | None:
        """Where there is none, it says why, and how far back there would be one."""
        game, lookout = self._game, self.lookout
        was_lost = lookout.loss
        if hint := not was_lost and self.guide.hint(game.position):
            return hint
        say(self.warning() or f"Thinking, for up to {HINT_SECONDS} seconds.")
        asked = Predicament(
            game.board.rows, game.recording, self.guide.ways, was_lost and was_lost.line
        )
        *_, (_, findings) = reports_of(lambda: look_into(asked))
        lookout.note(findings)
        self.guide.take_in(findings)
        if findings.winnable == game.recording:
            return self.guide.hint(game.position)
        news = "" if was_lost else self._verdict()
        if lookout.refuge is not None:
            say(
                news, self._blame(), f"Type rescue to go back{lookout.how_far_back}, to a sure win."
            )
        elif news:
            say(news, "" if lookout.loss else "It may still be winnable.")
        return None

    def _verdict(self) -> str:
        if loss := self.lookout.loss:
            return loss._replace(earlier_push=None).message("").rstrip()
        return "The solver ran out of time."

    def _blame(self) -> str:
        if not (push := self.lookout.loss and self.lookout.loss.earlier_push):
            return ""
        box, target = self._words.name(push.box), self._words.name(push.target)
        return f"Push {push.number}, from {box} to {target}, lost the level."
