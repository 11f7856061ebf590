"""Pairs' first screen, where the player chooses a kind of game."""

from functools import partial
from typing import NamedTuple

from arcade.kit.app import App
from arcade.kit.scenes.banner import room_for
from arcade.kit.scenes.base import ArcadeScene
from arcade.pairs.keys import PairsKeys
from arcade.pairs.progress.ladder import RUNGS, next_kids_deal
from arcade.pairs.progress.progress import LastSetup, PairsProgress
from arcade.pairs.progress.unfinished import SavedPairs
from arcade.pairs.rules.cards import CLASSIC, FOR_A_DUEL, FOR_FRIENDS, QUICK, Variant
from arcade.pairs.rules.setup import Player, Setup, parse_players
from arcade.pairs.screens.exits import PairsExits
from arcade.pairs.screens.setup import Asked, SetupScene
from arcade.pairs.screens.table.samples import draw_sample
from arcade.pairs.screens.waiting import ask_before_dealing
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.selection import Selection
from arcade.screen.widgets import body, draw_header, draw_message, draw_panel
from arcade.text import fit

_WIDTH, _SAMPLE_WIDTH = 46, 30


class _Kind(NamedTuple):
    name: str
    detail: str
    note: str
    variant: Variant
    rows: Asked | None = None  # what is asked before the deal, if anything


_KIDS = _Kind("Kids", "", "Find two of the same picture. Each win leads to more cards.", RUNGS[0])
_QUICK = _Kind("Quick", "16 cards", "Find two of the same number, in a minute or two.", QUICK)
_KINDS = (
    _KIDS,
    _QUICK,
    _Kind("Classic", "52 cards", "The whole deck: find two of the same rank.", CLASSIC),
    _Kind(
        "Against the computer",
        "",
        "Easy, medium or expert. It never peeks.",
        FOR_A_DUEL,
        Asked.COMPUTER,
    ),
    _Kind(
        "Friends",
        "2 to 4 players",
        "Take turns at this keyboard.",
        FOR_FRIENDS,
        Asked.FRIENDS,
    ),
    _Kind("Custom", "", "Choose the cards, the rule and the players.", Variant(), Asked.ALL),
)


class ChoicesScene(ArcadeScene):
    title = "Pairs"
    about = ("Games for one person enter the Hall of Fame, where each kind has its own table.",)
    smallest = (12, 48)

    def __init__(self, app: App, exits: PairsExits, rematch: Setup | None) -> None:
        """`rematch` says who starts, if the players who have just finished play again."""
        super().__init__(app)
        self._rematch = rematch
        self._exits = exits
        self._me = (Player(app.profile.name),)
        self._progress = PairsProgress(app.profile)
        self._kids_deal = next_kids_deal(app.profile)
        self._recent = self._progress.last_setups()
        start = self._kind_of(self._recent[0]) if self._recent else _KINDS.index(_QUICK)
        self._selection = Selection(len(_KINDS), start)

    def own_bindings(self) -> list[Binding]:
        return [
            *self.keymap.bind_up_and_down(self._selection.cycle),
            *self.bind_first_and_last(self._selection.first, self._selection.last),
            self.bind(
                PairsKeys.SELECT,
                lambda: self._open(self._selection.index),
                help="Play",
                footer="play",
            ),
            *(
                self.bind((), partial(self._open, i), label=kind.name)
                for i, kind in enumerate(_KINDS)
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        theme, chosen = self.theme, _KINDS[self._selection.index]
        draw_header(canvas, theme, self.title, (self.app.profile.name, theme.bar_dim))
        spacing = 2 if body(canvas).height >= 2 * len(_KINDS) + 3 else 1
        height = spacing * (len(_KINDS) + 1) + 1
        beside = _SAMPLE_WIDTH if canvas.width >= _WIDTH + _SAMPLE_WIDTH and spacing == 2 else 0
        area = room_for(canvas, theme, height).centred(height, _WIDTH + beside)
        if not self.is_on_top:
            return  # a dialog takes the place of the choices, or it would cut them in two
        inside = draw_panel(canvas, theme, area._replace(width=_WIDTH)).inset(spacing - 1, 0)
        for index, kind in enumerate(_KINDS):
            row, selected = inside.top + spacing * index, kind is chosen
            detail = str(self._kids_deal) if kind is _KIDS else kind.detail
            name = fit(f" {'►' if selected else ' '} {kind.name}", inside.width - len(detail) - 1)
            styles = (theme.selected,) * 2 if selected else (theme.text, theme.dim)
            canvas.write(row, inside.left, *zip((name, f"{detail} "), styles, strict=True))
            canvas.on_click(Area(row, inside.left, 1, inside.width), partial(self._open, index))
        if beside:
            room = area._replace(left=area.left + _WIDTH, width=beside)
            draw_sample(self.app, canvas, room, self._setup_for(self._selection.index).variant)
        draw_message(canvas, chosen.note, theme.accent)

    def _kind_of(self, last: LastSetup) -> int:
        """Returns the index of the kind of game that a saved set-up belongs to.

        Friends and Custom can show any set-up, so their saved names are trusted. For the others,
        the kind is worked out from the set-up.
        """
        for index, kind in enumerate(_KINDS):
            if kind.name == last.form and kind.rows in (Asked.FRIENDS, Asked.ALL):
                return index
        return self._kind_like(last.setup)

    def _kind_like(self, setup: Setup) -> int:
        variant, (first, *others) = setup.variant, setup.players
        is_plain = variant == Variant(variant.cards, pictures=variant.pictures)
        if variant in RUNGS and setup == Setup(variant, self._me):
            return _KINDS.index(_KIDS)
        rows = Asked.ALL
        if is_plain and not first.strength and others:
            rows = Asked.COMPUTER if len(others) == 1 and others[0].strength else Asked.FRIENDS
        solo = (
            i
            for i, kind in enumerate(_KINDS)
            if setup == Setup(kind.variant, self._me) and not kind.rows
        )
        return next(solo, [kind.rows for kind in _KINDS].index(rows))

    def _setup_for(self, index: int) -> Setup:
        kind, name = _KINDS[index], self.app.profile.name
        if kind is _KIDS:
            return Setup(self._kids_deal, self._me)
        for last in self._recent:
            if index == self._kind_of(last):
                return last.setup
        if kind.rows is Asked.ALL:
            return self._recent[0].setup if self._recent else Setup(CLASSIC, self._me)
        rival = {Asked.COMPUTER: ["cpu:easy"], Asked.FRIENDS: [self._a_friend()], None: []}
        return Setup(kind.variant, (Player(name), *parse_players(rival[kind.rows])))

    def _a_friend(self) -> str:
        return "Player 1" if self.app.profile.name.casefold() == "player 2" else "Player 2"

    def _open(self, index: int) -> None:
        self._selection.go(index)
        kind, setup = _KINDS[index], self._setup_for(index)
        start = partial(self._start, kind)
        if kind.rows:
            self.manager.push(SetupScene(self.app, kind.name, setup, kind.rows, start))
        else:
            start(setup)

    def _start(self, kind: _Kind, setup: Setup) -> None:
        last = LastSetup(setup, kind.name)
        self._progress.remember(last)
        self._recent = [last, *(each for each in self._recent if each.form != kind.name)]
        ask_before_dealing(self.app, setup, partial(self._deal, setup), self._go_on)

    def _deal(self, setup: Setup) -> None:
        if self._rematch and self._rematch.players == setup.players:
            setup = setup._replace(first=self._rematch.first)
        self.manager.uncover(self)
        self._exits.deal(setup)

    def _go_on(self, saved: SavedPairs) -> None:
        self.manager.uncover(self)
        self._exits.play(saved)
