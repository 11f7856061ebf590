"""The row that shows everyone's pairs, and whose turn it is."""

from arcade.pairs.game import Game
from arcade.pairs.setup import Player
from arcade.screen.canvas import Canvas, Span
from arcade.screen.theme import Theme
from arcade.screen.widgets import progress_bar
from arcade.text import clip


def draw_scoreboard(canvas: Canvas, theme: Theme, game: Game, turn: Player | None) -> None:
    room = canvas.width // len(game.pairs) - 10
    spans: list[Span] = []
    for player, pairs in game.pairs.items():
        name = clip(player.name, min(room, canvas.width - 40))
        if len(game.pairs) == 1:
            total = game.setup.variant.pairs
            spans += [(f"{name}  ", theme.accent), *progress_bar(theme, pairs, total, 20)]
            spans += [(f"  {pairs} of {total} pairs", theme.dim)]
        elif player == turn:
            spans += [(f" ► {name} {pairs} ", theme.selected), (" ", theme.text)]
        else:
            spans += [(f"   {name} {pairs}  ", theme.text)]
    canvas.centre(1, *spans)
