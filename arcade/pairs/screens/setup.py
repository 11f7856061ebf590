"""The form for choosing the cards, the matching rule and the players."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from arcade.errors import ArcadeError
from arcade.kit.app import App
from arcade.kit.scenes.form import Field, FormScene, cycled, on_or_off
from arcade.kit.scenes.name_prompt import NamePrompt
from arcade.pairs.keys import PairsKeys
from arcade.pairs.rules.cards import DECK_SIZES, Match, Variant
from arcade.pairs.rules.setup import MOST_PLAYERS, Setup, Strength, computer_word, parse_players
from arcade.screen.bindings import Binding

_NOBODY = ""
_COMPUTERS = {computer_word(strength): f"Computer: {strength}" for strength in Strength}


class Asked(Enum):
    """Which of the choices a form offers."""

    COMPUTER = auto()
    FRIENDS = auto()
    ALL = auto()


class SetupScene(FormScene):
    def __init__(
        self, app: App, title: str, setup: Setup, rows: Asked, start: Callable[[Setup], object]
    ) -> None:
        super().__init__(app)
        self.title = f"Pairs: {title.lower()}"
        self._rows = rows
        self._begin = start
        self._known = app.store.names()
        self._reset()
        self._variant, self._go_again = setup.variant, setup.go_again
        for seat, (name, strength) in enumerate(setup.players):
            self._seats[seat] = computer_word(strength) if strength else name
            self._people[seat] = self._people[seat] if strength else name
        self.selection.index = int(rows is Asked.FRIENDS)

    def own_bindings(self) -> list[Binding]:
        bind, keys = self.bind, PairsKeys
        standard = bind(keys.STANDARD_GAME, self._reset, footer="reset")
        return [
            bind(keys.SELECT, self._start, help="Start the game", footer="start"),
            *super().own_bindings(),
            bind(keys.NAME_PLAYER, self._ask_name, footer="name", when=self._is_on_a_seat),
            *([standard] if self._rows is Asked.ALL else []),
        ]

    def fields(self) -> list[Field]:
        variant, press = self._variant, self.press(PairsKeys.NAME_PLAYER)
        deck = "pictures" if variant.pictures else "playing cards"
        cards = [
            Field(
                "Cards", str(variant.cards), self._change_cards, "Fewer cards make a quicker game."
            ),
            Field("Deck", deck, self._change_deck, "With pictures, nobody needs to read."),
        ]
        go_again = Field(
            "Go again on a match",
            on_or_off(self._go_again),
            self._change_go_again,
            "With this on, a player who finds a pair gets another turn.",
        )
        if self._rows is Asked.COMPUTER:
            strength = self._seats[1].partition(":")[2]
            note = "Easy forgets a lot, and expert forgets nothing."
            return [Field("Computer", strength, self._change_strength, note), *cards, go_again]
        seats = [
            Field(
                f"Player {seat + 1}",
                _COMPUTERS.get(word, word or "nobody"),
                partial(self._change_seat, seat),
                f"A person at this keyboard, or a computer. {press} to give a name.",
            )
            for seat, word in enumerate(self._seats)
        ]
        if self._rows is Asked.FRIENDS:
            return [*seats, *cards, go_again]
        return [*cards, *self._matching(), go_again, *seats]

    def _matching(self) -> list[Field]:
        variant = self._variant
        rule = "rank" if variant.match is Match.RANK else "rank and colour"
        return [
            Field(
                "Match by",
                "picture" if variant.pictures else rule,
                self._change_match,
                "If the colour must match too, each card has only one partner.",
            ),
            Field(
                "Jokers",
                on_or_off(variant.jokers),
                self._change_jokers,
                "The two jokers are an extra pair.",
            ),
        ]

    def _reset(self) -> None:
        owner = self.app.profile.name
        self._variant, self._go_again = Variant(), False
        self._seats = [owner] + [_NOBODY] * (MOST_PLAYERS - 1)
        self._people = [owner] + [f"Player {seat}" for seat in range(2, MOST_PLAYERS + 1)]

    def _change_cards(self, way: int) -> None:
        self._variant = self._variant._replace(cards=cycled(DECK_SIZES, self._variant.cards, way))

    def _change_deck(self, _way: int) -> None:
        self._variant = self._variant._replace(
            pictures=not self._variant.pictures, match=Match.RANK
        )

    def _change_match(self, way: int) -> None:
        if not self._variant.pictures:
            match = cycled(list(Match), self._variant.match, way)
            self._variant = self._variant._replace(match=match)

    def _change_jokers(self, _way: int) -> None:
        self._variant = self._variant._replace(jokers=not self._variant.jokers)

    def _change_go_again(self, _way: int) -> None:
        self._go_again = not self._go_again

    def _change_strength(self, way: int) -> None:
        self._seats[1] = cycled(list(_COMPUTERS), self._seats[1], way)

    def _change_seat(self, seat: int, way: int) -> None:
        seated = {word.casefold() for other, word in enumerate(self._seats) if other != seat}
        known = [name for name in self._known if name.casefold() not in seated]
        own = [] if self._people[seat] in known else [self._people[seat]]
        words = [*([_NOBODY] if seat else []), *own, *known, *_COMPUTERS]
        self._seats[seat] = cycled(words, self._seats[seat], way)

    def _seat(self) -> int:
        first_row = 0 if self._rows is Asked.FRIENDS else self.selection.count - MOST_PLAYERS
        return self.selection.index - first_row

    def _is_on_a_seat(self) -> bool:
        return self._rows is not Asked.COMPUTER and 0 <= self._seat() < MOST_PLAYERS

    def _ask_name(self) -> None:
        seat = self._seat()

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
        else:
            self._begin(setup)
