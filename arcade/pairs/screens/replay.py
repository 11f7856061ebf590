"""Replays a game of Pairs, and points out the memory mistakes."""

from functools import partial

from arcade.kit.app import App
from arcade.kit.scenes.playback import PlaybackScene
from arcade.pairs.keys import PairsKeys
from arcade.pairs.rules.coach import Slip, slips
from arcade.pairs.rules.game import PairsGame
from arcade.pairs.screens.table.card_art import card_name
from arcade.pairs.screens.table.card_table import SMALLEST_WINDOW, CardTable
from arcade.pairs.wording import verdict
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas, Span
from arcade.screen.widgets import body, draw_header, draw_message, figure


class PairsReplay(PlaybackScene):
    smallest = SMALLEST_WINDOW
    seconds_a_step = 0.8

    def __init__(self, app: App, recorded: PairsGame) -> None:
        super().__init__(app, len(recorded.turns))
        self._recorded = recorded
        self._game = PairsGame(recorded.setup, recorded.deal)
        self._table = CardTable(app)
        # Each mistake is keyed by the step that shows its attempt's second card.
        found = slips(recorded) if recorded.setup.is_solo else []
        self._slips = {2 * slip.attempt: slip for slip in found}

    def own_bindings(self) -> list[Binding]:
        jumps = [
            self.bind(
                command,
                partial(self.jump_to_slip, way),
                help="Previous, next mistake",
                footer="mistakes",
                label=label,
            )
            for command, way, label in (
                (PairsKeys.PREVIOUS_SLIP, -1, "Previous mistake"),
                (PairsKeys.NEXT_SLIP, 1, "Next mistake"),
            )
        ]
        return [*super().own_bindings(), *(jumps if self._slips else [])]

    def jump_to_slip(self, way: int) -> None:
        steps = sorted(self._slips, reverse=way < 0)
        self.stop_at(next((step for step in steps if (step - self.step) * way > 0), steps[0]))

    def show_step(self, step: int) -> None:
        self._game = PairsGame(
            self._recorded.setup, self._recorded.deal, self._recorded.turns[:step]
        )

    def draw(self, canvas: Canvas) -> None:
        theme, game = self.theme, self._game
        names = ", ".join(player.called for player in game.setup.players)
        attempts = figure(theme, "Attempts", len(game.attempts), 3)
        draw_header(canvas, theme, "Replay", *attempts, detail=f"{names}: {game.setup.variant}")
        self.draw_progress(canvas, 1)
        slip = self._slips.get(self.step)
        marked = [slip.forgotten] if slip else []
        self._table.draw(
            canvas,
            body(canvas),
            game,
            [*game.turns[-1 if game.first else -2 :], *marked],
            marked=marked,
        )
        draw_message(canvas, *(self._explain(slip) if slip else self._comment()))

    def _comment(self) -> Span:
        game = self._game
        if game.first:
            return f"Card {game.first} is {card_name(game.card(game.first))}.", self.theme.text
        return verdict(game.attempts[-1]) if game.attempts else "", self.theme.text

    def _explain(self, slip: Slip) -> Span:
        count = f"Mistake {list(self._slips.values()).index(slip) + 1} of {len(self._slips)}"
        card = f"card {slip.forgotten} ({card_name(self._game.card(slip.forgotten))})"
        if slip.was_partner:
            return (
                f"{count}: the partner, {card}, was seen in attempt {slip.seen_at}.",
                self.theme.bad,
            )
        return (
            f"{count}: attempt {slip.seen_at} showed that {card} does not match.",
            self.theme.bad,
        )
