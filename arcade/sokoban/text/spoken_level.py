"""Plays one level in the spoken mode."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from arcade.errors import ArcadeError
from arcade.jobs import WaitingRunner
from arcade.kit.spoken import NUMBER, Phrase, SpokenApp, converse, say
from arcade.sokoban.analysis.guide import HINT_SECONDS
from arcade.sokoban.analysis.routes import BoxRoutes
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.play.level_in_play import Change, LevelInPlay, Win
from arcade.sokoban.rules.board import Direction, describe_length
from arcade.sokoban.rules.points import stars
from arcade.sokoban.rules.walking import finish, walk
from arcade.sokoban.settings import WARNINGS
from arcade.sokoban.text.narrator import Narrator
from arcade.sokoban.text.plain import PAR_SECONDS
from arcade.sokoban.wording import describe_loss, going_back
from arcade.text import plural

_SQUARE = rf"([a-z]{{1,2}}) ?{NUMBER}"
# No verb may stand before a letter, or `walk d3` would be three steps down.
_DIRECTION = "(?:(?:go|move|push|walk) (?=left|up|right|down))?(left|up|right|down|[lurd])"
_COSTS_THE_STARS = "A win with this hint earns no stars. Type hide to put it away."


class SpokenLevel:
    def __init__(self, app: SpokenApp, levels: LevelSet, index: int) -> None:
        self._app = app
        self._play = play = LevelInPlay(
            app.store, app.profile, levels, index, app.clocks, WaitingRunner()
        )
        self._game, self._tracker = play.game, play.tracker
        self._words = Narrator(play.game.board)

    def run(self, ways_out: Sequence[Phrase], until: Callable[[], bool]) -> bool:
        """Plays until the level is won or the player leaves, and says whether it was won."""
        self._play.save()
        try:
            converse(
                lambda: "Your move",
                [*self._moving_phrases(), *self._asking_phrases(), *ways_out],
                look=self._look,
                until=lambda: self._game.won or until(),
            )
        finally:
            self._play.save()
        return self._game.won

    @property
    def is_won(self) -> bool:
        return self._game.won

    def _moving_phrases(self) -> list[Phrase]:
        return [
            Phrase(f"([lurd]){NUMBER}", self._step_in_short),
            Phrase(
                f"{_DIRECTION} ?{NUMBER}?",
                self._step,
                "left, right, up or down, or l, r, u or d: one step. right 3, or r3: three steps.",
            ),
            Phrase(
                f"(?:walk|go|w)(?: to)? {_SQUARE}",
                self._walk,
                "walk to C4, or w C4: walk to column C, row 4. A1 is at the top left.",
            ),
            Phrase(
                f"(?:push|p) {_SQUARE}(?: to)? {_SQUARE}",
                self._push_to,
                "push C4 to E4, or p C4 E4: push the box at C4 to E4, by any route.",
            ),
            Phrase(f"(?:push|p) {_SQUARE} {_DIRECTION} ?{NUMBER}?", self._push_along),
            Phrase(
                "undo|z", self.undo, "undo or z: take back the last command. redo: play it again."
            ),
            Phrase("redo|y", self._redo),
            Phrase("restart", self._restart, "restart: go to the start. Undo brings you back."),
            Phrase("rescue", self._rescue, "rescue: go back to before you were stuck."),
            Phrase(
                "hint|i",
                self._give_hint,
                "hint or i: suggest a push. Type it again to play it. "
                "Hints can lower a win's rank.",
            ),
            Phrase("hide(?: hint)?", self._hide_hint, "hide: put a hint away without playing it."),
        ]

    def _asking_phrases(self) -> list[Phrase]:
        def asking(question: Callable[..., str]) -> Callable[..., None]:
            return lambda *which: say(question(self._game.position, *which))

        words = self._words
        return [
            Phrase(
                "look around",
                self._look,
                "look, or Enter alone: where you are, and what is around.",
            ),
            Phrase(f"row ?{NUMBER}", asking(words.row), "row 3, or column C: what is in it."),
            Phrase("col(?:umn)? ([a-z]{1,2})", asking(words.column)),
            Phrase("map|m|rows", self._read_map, "map, or m: every row."),
            Phrase("box(?:es)?|b", asking(words.boxes), "boxes or goals, b or g: where they are."),
            Phrase("goals?|g", asking(words.goals)),
            Phrase("score|s|moves", self._say_score, "score, or s: your moves so far."),
        ]

    def introduce(self) -> None:
        levels, level, words, game = self._play.levels, self._play.level, self._words, self._game
        name = levels.label(self._play.index)
        so_far = f"Continuing after {plural(game.moves, 'move')}." if game.moves else ""
        say(f"{name or levels.title}.", words.size(), so_far, level.tip)
        position = game.position
        here = f"You are at {words.name(position.worker)}."
        say(here, words.boxes(position), words.goals(position, filled=False), self._warning())

    def _look(self) -> None:
        say(self._words.surroundings(self._game.position), self._warning())

    def _read_map(self) -> None:
        for number in range(1, self._game.board.height + 1):
            say(self._words.row(self._game.position, str(number)))

    def _say_score(self) -> None:
        par = f"Par is {plural(moves, 'move')}." if (moves := self._play.hints.par) else ""
        say(f"{describe_length(self._game.recording)}.", par)

    def _step_in_short(self, letter: str, count: str) -> None:
        with suppress(ArcadeError):
            self._words.square(letter, count)
            # `d3` could also name a square, so say how it was understood.
            say(f"{Direction(letter.lower()).name.title()} {int(count)}.")
        self._step(letter, count)

    def _step(self, word: str, count: str) -> None:
        board, direction, steps = self._game.board, Direction(word[0].lower()), int(count or 1)
        if not steps:
            raise ArcadeError("Type a number of steps from 1.")
        moves = direction * min(steps, board.width + board.height)
        end, taken = board.play(self._game.position, moves)
        self._move(moves, self._words.obstacle(end, direction) if len(taken) < steps else "")

    def _walk(self, letters: str, number: str) -> None:
        position, square = self._game.position, self._words.square(letters, number)
        moves = walk(self._game.board, position, square)
        if moves is None:
            raise ArcadeError(self._in_the_way(square) or "There is no way there without a push.")
        if not moves:
            raise ArcadeError("You are there already.")
        self._move(moves)

    def _push_to(self, *named: str) -> None:
        self._push(self._words.square(*named[:2]), self._words.square(*named[2:]))

    def _push_along(self, letters: str, number: str, word: str, count: str) -> None:
        board, box = self._game.board, self._words.square(letters, number)
        target = box
        for _ in range(int(count or 1)):
            target += board.offsets[word[0].lower()]
            if target not in board.floor:
                raise ArcadeError("A wall is in the way.")
        self._push(box, target)

    def _push(self, box: int, target: int) -> None:
        position, words = self._game.position, self._words
        if box not in position.boxes:
            raise ArcadeError(f"There is no box at {words.name(box)}.")
        if (trail := self._play.hints.trail) and (box, target) == (trail[0], trail[-1]):
            self._give_hint()  # Playing the hint also leaves the worker on the correct side.
            return
        routes = BoxRoutes(self._game.board, position, box)
        finish(routes.search())
        if box == target:
            raise ArcadeError("The box is there already.")
        if not (moves := finish(routes.moves_to(target))):
            raise ArcadeError(self._in_the_way(target) or "The box cannot go there.")
        self._move(moves)

    def _in_the_way(self, square: int) -> str:
        name = self._words.name(square)
        if square in self._game.position.boxes:
            return f"There is a box at {name}."
        return "" if square in self._game.board.inside else f"{name} is a wall."

    def undo(self) -> None:
        self._change(self._play.undo, "Undone.", "There is nothing to undo.")

    def _redo(self) -> None:
        self._change(self._play.redo, "Redone.", "There is nothing to redo.")

    def _restart(self) -> None:
        self._change(self._play.restart, "Restarted.", "You are at the start.")

    def _rescue(self) -> None:
        self._change(self._play.go_back, "Rescued.", "You do not seem to be stuck.")

    def _move(self, moves: str, obstacle: str = "") -> None:
        self._change(partial(self._play.move, moves), "", obstacle, obstacle)

    def _change(
        self, command: Callable[[], object], first: str, if_nothing: str, last: str = ""
    ) -> None:
        """Gives the command, and says what it did between `first` and `last`."""
        play, game = self._play, self._game
        recording, was_lost = game.recording, self._tracker.loss

        def tell(change: Change) -> None:
            changes = self._words.change(change.before, game.position)
            if change.elsewhere:
                say("This game went on in another window.")
                self.introduce()
            elif game.recording == recording:
                say(if_nothing)
            elif play.win:
                say(first, changes, *self._describe_win(play.win))
            elif self._tracker.loss:
                pushed = game.position.boxes != change.before.boxes
                say(first, changes, last, self._warning() if pushed else "")
            else:
                was_warned = bool(was_lost) and self._app.settings[WARNINGS]
                say(first, changes, last, "No longer stuck." if was_warned else "")

        play.on_change = tell
        command()

    def _warning(self) -> str:
        return self._describe_loss() if self._app.settings[WARNINGS] else ""

    def _describe_loss(self) -> str:
        if not (loss := self._tracker.loss):
            return ""
        at_fault = (
            f"The trouble is at {self._words.names(loss.deadlock.boxes)}. " if loss.deadlock else ""
        )
        return describe_loss(loss, f"{at_fault}Type undo or rescue.")

    def _give_hint(self) -> None:
        hints, was_lost = self._play.hints, bool(self._tracker.loss)
        if hints.trail:
            self._change(self._play.hint, "", "")
            return
        if not hints.at_hand():
            say(self._describe_loss() or f"Thinking, for up to {HINT_SECONDS} seconds.")
        self._play.hint()
        if hints.trail:
            box, target = map(self._words.name, (hints.trail[0], hints.trail[-1]))
            cost = _COSTS_THE_STARS if hints.costs_the_stars else ""
            say(f"Hint: push {box} to {target}. Type hint again to play it.", cost)
        else:
            self._say_why_no_hint(was_lost)

    def _hide_hint(self) -> None:
        say("The hint is put away." if self._play.hints.trail else "There is no hint to put away.")
        self._play.hints.put_away()

    def _say_why_no_hint(self, was_lost: bool) -> None:
        tracker, loss, blame = self._tracker, self._tracker.loss, ""
        news = "The solver ran out of time."
        if loss:
            news = "" if was_lost else describe_loss(loss._replace(earlier_push=None), "").rstrip()
        if push := loss and loss.earlier_push:
            box, target = self._words.name(push.box), self._words.name(push.target)
            blame = f"Push {push.number}, from {box} to {target}, lost the level."
        if tracker.refuge is not None:
            say(news, blame, f"Type rescue to {going_back(tracker)}, to a sure win.")
        elif news:
            say(news, "" if loss else "It may still be winnable.")

    def _describe_win(self, win: Win) -> list[str]:
        play, game = self._play, self._game
        play.look_for_par(PAR_SECONDS)
        par = play.hints.par
        return [
            f"You won in {describe_length(game.recording)}!",
            f"You had {plural(game.hints, 'hint')}." if game.hints else "",
            f"Par, the fewest moves known, is {par}." if par else "",
            "" if game.help_taken else f"{plural(stars(game.moves, par), 'star')}.",
            play.level.note("Afterword"),
            str(win.placing),
            self._app.streak() if play.levels.daily else "",
        ]
