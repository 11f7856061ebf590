"""Choosing the cards, the rule and the players."""

from functools import partial

from arcade.errors import ArcadeError
from arcade.kit.app import App
from arcade.kit.dialogs import Option, Question
from arcade.kit.form import Field, FormScene, cycled, on_or_off
from arcade.kit.name_prompt import NamePrompt
from arcade.pairs.cards import DECK_SIZES, Match, Variant
from arcade.pairs.keys import PairsKeys
from arcade.pairs.saves.progress import LastSetup, PairsProgress
from arcade.pairs.saves.unfinished import SavedPairs, UnfinishedPairs
from arcade.pairs.scenes.exits import Exits
from arcade.pairs.setup import MOST_PLAYERS, Setup, Strength, computer_word, parse_players
from arcade.screen.bindings import Binding

_NOBODY = ""
_COMPUTERS = {computer_word(strength): f"Computer: {strength}" for strength in Strength}
_FIRST_SEAT_ROW = 4


class SetupScene(FormScene):
    title = "Pairs"
    about = ("A game for one person is ranked in the Hall of Fame, each kind in its own table.",)

    def __init__(self, app: App, exits: Exits) -> None:
        self._exits = exits
        self._owner = app.profile.name
        self._known = app.store.players.names()
        self._reset()
        if last := PairsProgress(app.profile).last_setup.read_one():
            self._variant, self._go_again = last.setup.variant, last.setup.go_again
            for seat, (name, strength) in enumerate(
                last.setup.renamed(app.store.players.name_now).players
            ):
                self._seats[seat] = computer_word(strength) if strength else name
                self._people[seat] = self._people[seat] if strength else name
        super().__init__(app)

    def own_bindings(self) -> list[Binding]:
        return [
            self.bind(PairsKeys.SELECT, self._start, "Start the game", "start"),
            *super().own_bindings(),
            self.bind(
                PairsKeys.NAME_PLAYER, self._ask_name, "Name this player", "name", self._on_a_seat
            ),
            self.bind(PairsKeys.STANDARD_GAME, self._reset, "The standard game", "standard"),
        ]

    def fields(self) -> list[Field]:
        variant, key = self._variant, self.key(PairsKeys.NAME_PLAYER)
        rule = "rank" if variant.match is Match.RANK else "rank and colour"
        return [
            Field(
                "Cards", str(variant.cards), self._change_cards, "Fewer cards make a quicker game."
            ),
            Field(
                "Match by", rule, self._change_match, "By colour, each card has only one partner."
            ),
            Field(
                "Jokers", on_or_off(variant.jokers), self._change_jokers, "Two more, which match."
            ),
            Field(
                "Go again on a match",
                on_or_off(self._go_again),
                self._change_go_again,
                "With several players, a match keeps the turn.",
            ),
            *(
                Field(
                    f"Player {seat + 1}",
                    _COMPUTERS.get(word, word or "nobody"),
                    partial(self._change_seat, seat),
                    f"A person at this keyboard, or a computer. Press {key} to give a name.",
                )
                for seat, word in enumerate(self._seats)
            ),
        ]

    def _reset(self) -> None:
        self._variant, self._go_again = Variant(), False
        self._seats = [self._owner] + [_NOBODY] * (MOST_PLAYERS - 1)
        self._people = [self._owner] + [f"Player {seat}" for seat in range(2, MOST_PLAYERS + 1)]

    def _change_cards(self, way: int) -> None:
        self._variant = self._variant._replace(cards=cycled(DECK_SIZES, self._variant.cards, way))

    def _change_match(self, way: int) -> None:
        self._variant = self._variant._replace(match=cycled(list(Match), self._variant.match, way))

    def _change_jokers(self, _way: int) -> None:
        self._variant = self._variant._replace(jokers=not self._variant.jokers)

    def _change_go_again(self, _way: int) -> None:
        self._go_again = not self._go_again

    def _change_seat(self, seat: int, way: int) -> None:
        seated = {word.casefold() for other, word in enumerate(self._seats) if other != seat}
        known = (name for name in self._known if name.casefold() not in seated)
        people = dict.fromkeys([self._people[seat], *known, self._seats[seat]])
        words = [*([_NOBODY] if seat else []), *(n for n in people if n and n not in _COMPUTERS)]
        words += _COMPUTERS
        self._seats[seat] = cycled(words, self._seats[seat], way)

    def _on_a_seat(self) -> bool:
        return self.selection.index >= _FIRST_SEAT_ROW

    def _ask_name(self) -> None:
        seat = self.selection.index - _FIRST_SEAT_ROW

        def accept(name: str) -> None:
            self._seats[seat] = self._people[seat] = name

        title, question = f"Player {seat + 1}", "What is their name?"
        self.manager.push(NamePrompt(self.app, title, question, self._people[seat], accept))

    def _start(self) -> None:
        try:
            players = parse_players([word for word in self._seats if word])
            setup = Setup(self._variant, players, self._go_again)
            setup.check()
        except ArcadeError as error:
            self.error = str(error)
            return
        PairsProgress(self.app.profile).last_setup.write_one(LastSetup(setup), later=True)
        if saved := UnfinishedPairs(self.app.profile).latest():
            options = [
                Option(
                    "Start the new game", partial(self._replace, saved, setup), PairsKeys.START_NEW
                ),
                Option(
                    "Continue the unfinished one",
                    partial(self._exits.play, saved),
                    PairsKeys.CONTINUE,
                ),
            ]
            self.manager.push(Question(self.app, "You have an unfinished game", options))
        else:
            self._exits.deal(setup)

    def _replace(self, saved: SavedPairs, setup: Setup) -> None:
        UnfinishedPairs(self.app.profile).end(saved)
        self._exits.deal(setup)
