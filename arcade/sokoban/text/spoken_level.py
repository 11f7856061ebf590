"""One level, in words."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from arcade.errors import ArcadeError
from arcade.kit.spoken import NUMBER, Phrase, Talk, converse, say
from arcade.sokoban.analysis.guide import Hint, source_of
from arcade.sokoban.analysis.routes import BoxRoutes, finish, walk
from arcade.sokoban.rules.board import Direction, describe_length
from arcade.sokoban.rules.game import Source
from arcade.sokoban.rules.points import stars
from arcade.sokoban.saves.guides import guide_for
from arcade.sokoban.saves.known import known_solutions
from arcade.sokoban.saves.library import LevelSet
from arcade.sokoban.saves.results import par_found_now
from arcade.sokoban.saves.sitting import Sitting
from arcade.sokoban.settings import WARNINGS
from arcade.sokoban.text.narrator import Narrator
from arcade.sokoban.text.spoken_advice import Mentor
from arcade.stopwatch import Stopwatch
from arcade.text import plural

_SQUARE = rf"([a-z]{{1,2}}) ?{NUMBER}"
# No verb may stand before a letter, or `walk d3` would be three steps down.
_DIRECTION = "(?:(?:go|move|push|walk) (?=left|up|right|down))?(left|up|right|down|[lurd])"


class SpokenLevel:
    def __init__(self, talk: Talk, levels: LevelSet, index: int) -> None:
        self._talk = talk
        self._levels = levels
        self._index = index
        self._level = levels.levels[index]
        self._solutions = known_solutions(talk.store, self._level)
        self._sit_down()

    def run(self, ways_out: Sequence[Phrase], until: Callable[[], bool]) -> bool:
        """Says whether the level was won."""
        self._introduce()
        self._save()
        try:
            converse(
                lambda: "Your move",
                [*self._moving_phrases(), *self._asking_phrases(), *ways_out],
                look=self._look,
                until=lambda: self._game.won or until(),
            )
        finally:
            self._save()
        return self._game.won

    def _sit_down(self) -> None:
        self._sitting = Sitting(self._talk.store, self._talk.profile, self._levels, self._index)
        self._game = self._sitting.game
        self._stopwatch = Stopwatch(time.monotonic, self._sitting.seconds_before)
        self._words = Narrator(board := self._game.board)
        guide = partial(guide_for, self._talk.profile, self._level, board, self._solutions)
        self._mentor = Mentor(self._game, self._words, guide)
        self._lookout = self._mentor.lookout
        self._hint: Hint | None = None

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
                "push C4 to E4, or p C4 E4: take that box there, by any way.",
            ),
            Phrase(f"(?:push|p) {_SQUARE} {_DIRECTION} ?{NUMBER}?", self._push_along),
            Phrase("undo|z", self._undo, "undo or z: take back a command. redo: play it again."),
            Phrase("redo|y", self._redo),
            Phrase("restart", self._restart, "restart: go to the start. Undo brings you back."),
            Phrase("rescue", self._rescue, "rescue: go back to before you were stuck."),
            Phrase(
                "hint|i",
                self._give_hint,
                "hint or i: a push to make. Again to play it. Hints can cost a win its rank.",
            ),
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

    def _introduce(self) -> None:
        level, words, game = self._level, self._words, self._game
        name = level.label(self._index + 1) if len(self._levels.keys) > 1 else level.title
        so_far = f"Going on after {plural(game.moves, 'move')}." if game.moves else ""
        say(f"{name or self._levels.title}.", words.size(), so_far, level.tip)
        position = game.position
        here = f"You are at {words.name(position.worker)}."
        say(here, words.boxes(position), words.goals(position, filled=False), self._warning())

    def _look(self) -> None:
        say(self._words.surroundings(self._game.position), self._warning())

    def _read_map(self) -> None:
        for number in range(1, self._game.board.height + 1):
            say(self._words.row(self._game.position, str(number)))

    def _say_score(self) -> None:
        par = f"Par is {plural(self._par(), 'move')}." if self._solutions else ""
        say(f"{describe_length(self._game.recording)}.", par)

    def _par(self) -> int:
        return min(map(len, self._solutions))

    def _step_in_short(self, letter: str, count: str) -> None:
        with suppress(ArcadeError):
            self._words.square(letter, count)
            # It could have been meant for that square.
            say(f"{Direction(letter.lower()).name.title()} {int(count)}.")
        self._step(letter, count)

    def _step(self, word: str, count: str) -> None:
        board, direction, steps = self._game.board, Direction(word[0].lower()), int(count or 1)
        if not steps:
            raise ArcadeError("Type a number of steps from 1.")
        moves = direction * min(steps, board.width + board.height)
        end, taken = board.play(self._game.position, moves)
        self._play(moves, self._words.obstacle(end, direction) if len(taken) < steps else "")

    def _walk(self, letters: str, number: str) -> None:
        position, square = self._game.position, self._words.square(letters, number)
        moves = walk(self._game.board, position, square)
        if moves is None:
            raise ArcadeError(self._in_the_way(square) or "There is no way there without a push.")
        if not moves:
            raise ArcadeError("You are there already.")
        self._play(moves)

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
        if self._hint and (box, target) == (self._hint.path[0], self._hint.path[-1]):
            self._play_hint()  # which also leaves the worker on the right side
            return
        routes = BoxRoutes(self._game.board, position, box)
        finish(routes.search())
        if box == target:
            raise ArcadeError("The box is there already.")
        if not (moves := finish(routes.moves_to(target))):
            raise ArcadeError(self._in_the_way(target) or "The box cannot go there.")
        self._play(moves)

    def _in_the_way(self, square: int) -> str:
        name = self._words.name(square)
        if square in self._game.position.boxes:
            return f"There is a box at {name}."
        return "" if square in self._game.board.inside else f"{name} is wall."

    def _undo(self) -> None:
        self._change(self._game.undo, "Undone.", "There is nothing to undo.")

    def _redo(self) -> None:
        self._change(self._game.redo, "Redone.", "There is nothing to redo.")

    def _restart(self) -> None:
        self._change(self._game.restart, "Restarted.", "You are at the start.")

    def _rescue(self) -> None:
        self._change(self._lookout.go_back, "Rescued.", "You are not known to be stuck.")

    def _play(self, moves: str, obstacle: str = "") -> None:
        game, trail = self._game, self._hint.path if self._hint else ()
        source = source_of(game.board, game.position, moves, trail)
        self._change(partial(game.play, moves, source), "", obstacle, obstacle)

    def _change(
        self, action: Callable[[], object], first: str, if_nothing: str, last: str = ""
    ) -> None:
        """Every change to the game goes through here, and is said between `first` and `last`."""
        if self._sitting.went_on_elsewhere():
            self._sit_down()
            say("This game went on in another window.")
            self._introduce()
            return
        game = self._game
        before, recording, was_lost = game.position, game.recording, self._lookout.loss
        action()
        if game.recording == recording:
            say(if_nothing)
            return
        if not self._stopwatch.running:
            self._stopwatch.start()
        self._lookout.update()
        pushed, changes = (
            game.position.boxes != before.boxes,
            self._words.change(before, game.position),
        )
        if pushed:
            self._hint = None
        if game.won:
            say(first, changes, self._win())
            return
        self._save()
        relief = "No longer stuck." if was_lost and self._talk.settings[WARNINGS] else ""
        warning = self._warning() if pushed else ""
        say(first, changes, last, warning if self._lookout.loss else relief)

    def _warning(self) -> str:
        return self._mentor.warning() if self._talk.settings[WARNINGS] else ""

    def _give_hint(self) -> None:
        if self._hint:
            self._play_hint()
        elif hint := self._mentor.find_hint():
            self._hint = hint
            self._game.hints += 1
            self._save()
            box, target = map(self._words.name, (hint.path[0], hint.path[-1]))
            say(f"Hint: push {box} to {target}. Type hint again to play it.")

    def _play_hint(self) -> None:
        hint = self._mentor.guide.hint(self._game.position)
        assert hint  # walking cannot take the worker off a solution
        self._change(partial(self._game.play, hint.moves, Source.HINT), "", "")

    def _save(self) -> None:
        self._sitting.save(self._stopwatch.seconds)

    def _win(self) -> str:
        """The result is stored before it is told."""
        talk, game = self._talk, self._game
        par = self._par() if self._solutions else None
        placing = self._sitting.record_win(talk.now(), self._stopwatch.seconds, par)
        par = par or par_found_now(talk.store, self._level)
        sentences = [
            f"You won in {describe_length(game.recording)}!",
            f"Par is {par}." if par else "",
            "" if game.help_taken else f"{plural(stars(game.moves, par), 'star')}.",
            self._level.note("Afterword"),
            str(placing),
            talk.streak() if self._levels.daily else "",
        ]
        return " ".join(filter(None, sentences))
