"""Lists a level's lines of play and marked positions, beside a preview."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import NamedTuple

from arcade.errors import ArcadeError
from arcade.kit.app import App
from arcade.kit.scenes.dialogs import Option, Prompt, Question
from arcade.kit.scenes.lists import ListScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.text_field import TextField
from arcade.screen.widgets import draw_header, draw_message
from arcade.sokoban.formats.saved_games import SavedGame
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.play.level_in_play import LevelInPlay
from arcade.sokoban.rules import reverse
from arcade.sokoban.rules.board import Board, Position, count_pushes
from arcade.sokoban.rules.line import LineOfPlay, shared_length
from arcade.sokoban.screens.board.view import BoardView
from arcade.text import LONGEST_NAME, clip, fit, plural

_LIST_WIDTH = 38


class Listed(NamedTuple):
    game: SavedGame
    is_current: bool = False
    in_the_file: bool = False


def ask_name(app: App, title: str, suggestion: str, accept: Callable[[str], object]) -> None:
    field = TextField(suggestion, LONGEST_NAME)
    app.manager.push(Prompt(app, title, "Its name:", field, lambda text: accept(text.strip())))


def ask_to_mark(
    app: App, play: LevelInPlay, say: Callable[[str], object], *, in_reverse: bool
) -> None:
    history = play.history(in_reverse=in_reverse)
    moves = history.played.moves
    suggestion = history.free_name(f"Move {len(moves) - reverse.jump_length(moves)}")

    def mark(name: str) -> None:
        name = history.free_name(name or suggestion)
        play.revise_lines(history.mark(name), in_reverse=in_reverse)
        say(f"Marked as {name}. Type :lines to come back here.")

    ask_name(app, "Mark this position", suggestion, mark)


class LinesScene(ListScene):
    title = "Lines"
    about = (
        "A line is a sequence of moves. It is kept when you restart or leave it.",
        "An unnamed line may be dropped if it differs only in where you walked.",
        "Placed counts the boxes that are where they belong.",
    )

    def __init__(
        self,
        app: App,
        view: BoardView,
        listed: Callable[[], list[Listed]],
        open_line: Callable[[Listed], object],
        change: Callable[[SavedGame, LineOfPlay | None], object],
    ) -> None:
        self._list_again = listed
        self._rows = listed()
        super().__init__(app, len(self._rows))
        self._view = view
        self._open = open_line
        self._change = change
        self._end_of = cache(partial(_end_of, view.board))

    def own_bindings(self) -> list[Binding]:
        def is_own() -> bool:
            return self.current is not None and not self._rows[self.current].in_the_file

        return [
            *super().own_bindings(),
            self.bind(
                SokobanKeys.RENAME, self._ask_name, help="Name it", footer="name", when=is_own
            ),
            self.bind(
                SokobanKeys.REMOVE,
                self._ask_to_delete,
                help="Delete it",
                footer="delete",
                when=is_own,
            ),
        ]

    def search_texts(self) -> Iterable[str]:
        return map(self._label, self._rows)

    def choose(self, item: int) -> None:
        self.manager.pop()
        self._open(self._rows[item])

    def draw(self, canvas: Canvas) -> None:
        theme, board = self.theme, self._view.board
        draw_header(canvas, theme, self.title, (plural(len(self._rows), "line"), theme.bar_dim))
        if not self._rows:
            canvas.centre(canvas.height // 2, ("No lines yet. Make a move.", theme.dim))
            return
        beside = canvas.width >= _LIST_WIDTH + 24
        width = max(_LIST_WIDTH, canvas.width // 3) if beside else canvas.width - 3
        area = Area(3, 1, canvas.height - 5, width)
        pulls = self.current is not None and self._rows[self.current].game.in_reverse
        heading = f"Moves {'Pulls' if pulls else 'Pushes':>6} Placed "
        canvas.write_right(2, area.right, (heading, theme.dim))
        for row, index, selected in self.rows(canvas, area):
            game = self._rows[index].game
            moves, end = _moves(game), self._end_of(game.line.moves)
            targets = board.start.boxes if game.in_reverse else board.goals
            placed = f"{len(end.boxes & targets)}/{len(targets)}"
            figures = f"{len(moves):>5} {count_pushes(moves):>6} {placed:>6} "
            label = fit(f" {self._label(self._rows[index])}", area.width - len(figures))
            styles = (theme.accent if game.line.name else theme.text, theme.dim)
            styles = (theme.selected, theme.selected) if selected else styles
            canvas.write(row, area.left, *zip((label, figures), styles, strict=True))
        if self.current is not None:
            chosen = self._rows[self.current]
            if beside:
                side = Area(2, area.right + 2, canvas.height - 4, canvas.width - area.right - 3)
                self._view.draw(canvas, side, self._end_of(chosen.game.line.moves))
            draw_message(canvas, self._describe(chosen), theme.dim)

    def _label(self, row: Listed) -> str:
        game = row.game
        unnamed = (
            "Current line" if row.is_current else "Saved game" if row.in_the_file else "Unnamed"
        )
        unnamed = "Reverse" if game.in_reverse else unnamed
        sign = "●" if game.is_mark else "◄" if game.in_reverse else "►" if row.is_current else " "
        return f"{sign} {game.line.name or unnamed}"

    def _describe(self, row: Listed) -> str:
        game = row.game
        kind = "A marked position" if game.is_mark else "An earlier line"
        kind = "The line being played" if row.is_current else kind
        kind = "A saved game in the level's file" if row.in_the_file else kind
        current = (each.game for each in self._rows if each.is_current and each is not row)
        other = next((each for each in current if each.in_reverse == game.in_reverse), None)
        shared = shared_length(_moves(game), _moves(other)) if other else 0
        facts = [f"{kind} in reverse" if game.in_reverse else kind]
        if shared:
            facts.append(f"sharing {plural(shared, 'move')} with the current line")
        if game.line.is_assisted:
            facts.append("with help")
        return ", ".join(facts) + "."

    def _ask_name(self) -> None:
        game = self._rows[self.current or 0].game

        def accept(name: str) -> None:
            if game.is_mark and not name:
                raise ArcadeError("A mark needs a name.")
            self._alter(game, game.line._replace(name=name))

        ask_name(self.app, "Name this line", game.line.name, accept)

    def _ask_to_delete(self) -> None:
        game = self._rows[self.current or 0].game
        what = clip(game.line.name, 20) or f"these {plural(len(_moves(game)), 'move')}"
        options = [
            Option("No", lambda: None, SokobanKeys.NO),
            Option("Yes, for good", partial(self._alter, game, None), SokobanKeys.YES),
        ]
        self.manager.push(Question(self.app, f"Delete {what}?", options))

    def _alter(self, game: SavedGame, new: LineOfPlay | None) -> None:
        place = self.current or 0
        self._change(game, new)
        fresh = LinesScene(self.app, self._view, self._list_again, self._open, self._change)
        fresh.select(place)
        self.manager.replace(fresh)


def _moves(game: SavedGame) -> str:
    return reverse.without_jump(game.line.moves) if game.in_reverse else game.line.moves


def _end_of(board: Board, moves: str) -> Position:
    if moves.startswith("["):
        return reverse.position_after(board, moves)
    return board.play(board.start, moves)[0]
