"""Pairs for a child who cannot read."""

from functools import partial

from arcade.kit.app import App
from arcade.kit.game import KidsActivity, KidsRound
from arcade.kit.kids.pictures import button_size, scale_of
from arcade.kit.kids.scene import RoundScene
from arcade.pairs.keys import PairsKeys
from arcade.pairs.play import EndedElsewhereError, PairsInPlay, WentOnElsewhereError, new_game
from arcade.pairs.progress.ladder import RUNGS, rungs_won
from arcade.pairs.progress.unfinished import UnfinishedPairs
from arcade.pairs.rules.game import PairsGame, Place
from arcade.pairs.rules.setup import Player, Setup
from arcade.pairs.screens.table.card_table import CardTable, card_size
from arcade.pairs.screens.table.grid import nearest, step
from arcade.pairs.screens.table.samples import draw_twins
from arcade.pairs.settings import MISMATCH_DELAY
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas


class KidsPairsScene(RoundScene):
    def __init__(self, app: App, kids_round: KidsRound) -> None:
        super().__init__(app, kids_round)
        child = kids_round.child
        setup = Setup(RUNGS[kids_round.rung], (Player(child.name),))
        # Marking it as practice keeps it unranked, and apart from the player's other games.
        waiting = UnfinishedPairs(child).waiting()
        begun = (saved for saved in waiting if saved.practice and saved.game.setup == setup)
        deal = next(begun, None) or new_game(setup, app.random, practice=True)
        self._play = PairsInPlay(app.store, child, deal, app.random, app.clocks)
        self._table = CardTable(app)
        self._cursor: Place = min(self.game.on_table)
        self._mismatch: list[Place] = []
        self._looking = self.timer(self._mismatch.clear)

    @property
    def game(self) -> PairsGame:
        return self._play.game

    def own_bindings(self) -> list[Binding]:
        return [
            *self.bind_steps(self._move_cursor, when=lambda: not self.game.over),
            self.bind(PairsKeys.SELECT, lambda: self._turn(self._cursor)),
        ]

    def draw(self, canvas: Canvas) -> None:
        game, beside = self.game, self.draw_surround(canvas)
        top, _ = button_size(scale_of(canvas))
        below = Area(top, 0, beside.height - top, canvas.width)
        # The cards go beside the home button or below it, wherever they come out larger.
        felt = max(beside, below, key=partial(card_size, len(game.deal)))
        # Pairs that have been found stay face up: they are the child's score.
        found = set(range(1, len(game.deal) + 1)) - game.on_table
        up = found.union(self._mismatch, [game.first] if game.first else [])
        cursor = None if game.over else self._cursor
        self._table.draw(canvas, felt, game, up, cursor=cursor, on_click=self._turn)

    def _move_cursor(self, rows: int, columns: int) -> None:
        self._cursor = step(len(self.game.deal), self.game.on_table, self._cursor, rows, columns)

    def _turn(self, place: Place) -> None:
        game = self.game
        if place not in game.on_table or place == game.first:
            return
        self._mismatch.clear()
        try:
            self._cursor, attempt = place, self._play.turn(place)
        except WentOnElsewhereError:
            return
        except EndedElsewhereError:
            self.back()
            return
        if game.over:
            self.celebrate()
        elif attempt and attempt.matched:
            self._cursor = nearest(len(game.deal), game.on_table, place)
            self.app.ring()
        elif attempt:
            self._mismatch += attempt.first, attempt.second
            if isinstance(delay := self.app.settings[MISMATCH_DELAY], float):
                self._looking.start(delay)


KIDS_PAIRS = KidsActivity(lambda app: partial(draw_twins, app), rungs_won, KidsPairsScene)
