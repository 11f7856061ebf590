"""Plays one game of Pairs in the spoken mode."""

from arcade.errors import ArcadeError
from arcade.kit.spoken import NUMBER, Phrase, SpokenApp, agrees, converse, say
from arcade.pairs.play import (
    EndedElsewhereError,
    PairsInPlay,
    PairsResult,
    WentOnElsewhereError,
)
from arcade.pairs.progress.unfinished import SavedPairs
from arcade.pairs.rules.game import PairsGame, Place
from arcade.pairs.rules.par import stars
from arcade.pairs.rules.setup import Setup
from arcade.pairs.text.words import card_in_words, ranges, rule, score
from arcade.pairs.wording import outcome, par_explained, verdict
from arcade.text import listed, plural


class SpokenPairs:
    def __init__(self, app: SpokenApp, saved: SavedPairs) -> None:
        self._app = app
        self._saved = saved
        self._play = PairsInPlay(app.store, app.profile, saved, app.random, app.clocks)
        self._is_over = False
        self._dealt_again: Setup | None = None

    def run(self) -> Setup | None:
        """Plays the game, and returns the set-up of the next one if the player wants another."""
        game = self._game
        say(f"Pairs, with cards 1 to {len(game.deal)}.", rule(game.setup.variant))
        if game.turns:
            self._look()
        else:
            names = [player.called for player in game.setup.players]
            company = f"The players are {listed(names)}." if len(names) > 1 else ""
            say(company, "Type a card's number to turn it.", self._whose_turn())
        try:
            self._let_computers_play()
            converse(self._prompt, self._phrases(), look=self._look, until=lambda: self._is_over)
        finally:
            if self._play.stopwatch.running:
                self._play.save()
        if (result := self._play.result) and self._saved.can_deal_again():
            return result.finished.game.setup.rematch() if agrees("Play again") else None
        return self._dealt_again

    @property
    def _game(self) -> PairsGame:
        return self._play.game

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
        return f"{game.player.called}'s turn." if len(game.pairs) > 1 and not game.over else ""

    def _look(self) -> None:
        game, first = self._game, self._game.first
        face_up = f"Card {first} is face up: {card_in_words(game.card(first))}." if first else ""
        say(score(game), self._whose_turn(), face_up)

    def _list(self) -> None:
        say(f"{len(self._game.on_table)} cards left: {ranges(self._game.on_table)}.")

    def _turn_cards(self, one: str, other: str) -> None:
        if other and self._game.first:
            raise ArcadeError(f"Card {self._game.first} is face up already. Type one number.")
        if self._turn(int(one)) and other:
            self._turn(int(other))
        self._let_computers_play()

    def _let_computers_play(self) -> None:
        while self._game.player.strength and not self._is_over:
            self._turn(self._play.computers_choice())

    def _turn(self, place: Place) -> bool:
        """Turns a card and says what it is.

        Returns False if another window has changed the game.
        """
        game, player = self._game, self._game.player
        try:
            attempt = self._play.turn(place)
        except EndedElsewhereError:
            self._is_over = True
            say("This game has ended in another window.")
            return False
        except WentOnElsewhereError:
            say("This game went on in another window.")
            self._look()
            return False
        self._is_over = game.over
        ending = self._describe(self._play.result) if self._play.result else ""
        card = card_in_words(game.card(place))
        turned = f"{player.called} turns" if player.strength else "Card"
        say(f"{turned} {place}: {card}.")
        if attempt:
            is_new = attempt.matched and not (game.over and len(game.pairs) == 1)
            say(verdict(attempt), score(game) if is_new else "", self._whose_turn(), ending)

        return True

    def _describe(self, result: PairsResult) -> str:
        app, game = self._app, result.finished.game
        words = [outcome(game)]
        if game.setup.is_solo:
            earned = plural(stars(game.setup.variant, len(game.attempts)), "star")
            words += [par_explained(game), f"{earned}.", str(result.placing)]
        return " ".join(filter(None, [*words, app.streak() if self._saved.daily else ""]))

    def _give_up(self) -> None:
        if not self._saved.can_deal_again():
            raise ArcadeError("The day's game cannot be dealt again.")
        say("If you give up, this game is not kept.")
        if agrees("Give it up"):
            self._dealt_again, self._is_over = self._play.give_up(), True
        else:
            self._look()
