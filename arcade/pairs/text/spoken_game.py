"""One game of Pairs, in words."""

import time

from arcade.errors import ArcadeError
from arcade.kit.spoken import NUMBER, Phrase, Talk, agrees, converse, say
from arcade.pairs.computers.players import ComputerSeats
from arcade.pairs.rules.game import Place
from arcade.pairs.rules.setup import Setup
from arcade.pairs.rules.stars import stars
from arcade.pairs.saves.beginnings import with_todays_names
from arcade.pairs.saves.results import finish_saved_game
from arcade.pairs.saves.unfinished import Ended, SavedPairs, UnfinishedPairs
from arcade.pairs.text.words import card_in_words, ranges, rule, score
from arcade.pairs.wording import outcome, par_line, verdict
from arcade.stopwatch import Stopwatch
from arcade.text import listed, plural


class SpokenPairs:
    def __init__(self, talk: Talk, saved: SavedPairs) -> None:
        self._talk = talk
        self._unfinished = UnfinishedPairs(talk.profile, saved.daily)
        self._is_over = self._wants_another = False
        self._take_up(saved)

    def run(self) -> Setup | None:
        """Gives the set-up of the next game, if one is wanted."""
        game = self._game
        say(f"Pairs, with cards 1 to {len(game.deal)}.", rule(game.setup.variant))
        if game.turns:
            self._look()
        else:
            names = [player.name for player in game.setup.players]
            company = f"The players are {listed(names)}." if len(names) > 1 else ""
            say(company, "Type a card's number to turn it.", self._whose_turn())
        try:
            self._let_computers_play()
            converse(self._prompt, self._phrases(), look=self._look, until=lambda: self._is_over)
        finally:
            if self._stopwatch.running and not self._is_over:
                self._save()
        if self._game.over and self._saved.is_ordinary():
            return game.setup.rematch() if agrees("Play again") else None
        return game.setup if self._wants_another else None

    def _take_up(self, saved: SavedPairs) -> None:
        self._saved, self._game = saved, saved.game
        self._stopwatch = Stopwatch(time.monotonic, saved.seconds)
        self._computers = ComputerSeats(saved.game, self._talk.random)

    def _phrases(self) -> list[Phrase]:
        return [
            Phrase(
                f"(?:turn )?(?:card )?{NUMBER}(?:(?: ?, ?| and | ){NUMBER})?",
                self._turn_cards,
                "A number turns that card. Two numbers turn two.",
            ),
            Phrase(
                "cards(?: left)?|c|left|list", self._list, "cards, or c: the cards that are left."
            ),
            Phrase("score|s|turn", self._look, "score, or s: the score, and whose turn it is."),
            Phrase("new(?: game)?", self._give_up, "new: give up this game and deal again."),
        ]

    def _prompt(self) -> str:
        card = "Second card" if self._game.first else "First card"
        return f"{self._game.player.name}, {card.lower()}" if len(self._game.pairs) > 1 else card

    def _whose_turn(self) -> str:
        game = self._game
        return f"{game.player.name}'s turn." if len(game.pairs) > 1 and not game.over else ""

    def _look(self) -> None:
        game, first = self._game, self._game.first
        face_up = f"Card {first} is face up: {card_in_words(game.card(first))}." if first else ""
        say(score(game), self._whose_turn(), face_up)

    def _list(self) -> None:
        say(f"{len(self._game.on_table)} cards left: {ranges(self._game.on_table)}.")

    def _turn_cards(self, one: str, other: str) -> None:
        if other and self._game.first:
            raise ArcadeError(f"Card {self._game.first} is face up already. Type one number.")
        news = self._unfinished.news_of(self._saved)
        if isinstance(news, Ended):
            self._is_over = True
            say("This game has ended in another window.")
        elif news:
            self._take_up(news)
            say("This game went on in another window.")
            self._look()
        else:
            for number in filter(None, (one, other)):
                self._turn(int(number))
        self._let_computers_play()

    def _let_computers_play(self) -> None:
        while self._game.player.strength and not self._is_over:
            self._turn(self._computers.ask())

    def _turn(self, place: Place) -> None:
        game, player = self._game, self._game.player
        attempt = game.turn(place)
        if not self._stopwatch.running:
            self._stopwatch.start()
        ending = self._finish() if game.over else ""  # stored before the win is told
        if not game.over:
            self._save()
        card = card_in_words(game.card(place))
        say(
            f"{player.name} turns {place}: {card}." if player.strength else f"Card {place}: {card}."
        )
        if attempt:
            is_new = attempt.matched and not (game.over and len(game.pairs) == 1)
            say(verdict(attempt), score(game) * is_new, self._whose_turn(), ending)

    def _finish(self) -> str:
        talk, self._is_over = self._talk, True
        finished = with_todays_names(talk.store, self._as_it_stands())
        placing = finish_saved_game(talk.store, talk.profile, talk.now(), finished)
        game = finished.game
        words = [outcome(game)]
        if game.setup.is_solo:
            earned = plural(stars(game.setup.variant, len(game.attempts)), "star")
            words += [par_line(game), f"{earned}.", str(placing)]
        return " ".join(filter(None, [*words, talk.streak() if self._saved.daily else ""]))

    def _as_it_stands(self) -> SavedPairs:
        return self._saved._replace(seconds=self._stopwatch.seconds)

    def _save(self) -> None:
        self._unfinished.save(self._as_it_stands())

    def _give_up(self) -> None:
        if not self._saved.is_ordinary():
            raise ArcadeError("The day's game cannot be dealt again.")
        say("This game would not be kept.")
        if agrees("Give it up"):
            self._unfinished.end(self._saved)
            self._is_over = self._wants_another = True
        else:
            self._look()
