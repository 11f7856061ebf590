import json
import re

import pytest

from arcade.pairs.progress.progress import PairsProgress
from arcade.pairs.rules.cards import Variant
from arcade.pairs.text.words import ranges


@pytest.fixture
def unshuffled(mocker):
    mocker.patch.object(Variant, "deal", lambda variant, _random: variant.deck)


def test_a_game_is_won_from_the_words_alone(listen, arcade):
    def script():
        yield
        yield "pairs"
        assert "cards 1 to 16" in (yield "quick")
        places = {}
        for place in range(1, 17):
            heard = yield str(place)
            places.setdefault(re.match(r"Card \d+: the (\w+) of", heard)[1], []).append(place)
            if "Well done Sam!" in heard:
                for taken in places.values():
                    taken[:] = [each for each in taken if each < place - 1]
        for alike in places.values():
            for one, other in zip(alike[::2], alike[1::2], strict=True):
                heard = yield f"{one} {other}"
        assert re.search(r"You found 8 pairs in \d+ attempts. Par is 12 attempts, the av", heard)
        assert heard.prompt == "Play again? Yes or no: "

    listen(script)
    assert json.loads(arcade("scores", "--json")[1])["table"] == "Pairs: 16 cards, by rank"


@pytest.mark.usefixtures("unshuffled")
def test_cards_the_score_and_the_turn_are_said(replies):
    typed = ["4", "4", "1 2", "2", "cards", "1,2", "9", ""]
    _, *heard = replies(typed, "pairs", "--cards", 8, "--players", "Ann,Bob")
    assert heard == [
        "Card 4: the two of diamonds.",
        "Card 4 is already face up.",
        "Card 4 is face up already. Type one number.",
        "Card 2: the two of hearts.\nWell done Ann! Score: Ann 1, Bob 0. Bob's turn.",
        "6 cards left: 1, 3 and 5 to 8.",
        "Card 1: the ace of hearts.\nCard 2 has already been taken.",
        "Choose a card between 1 and 8.",
        "Score: Ann 1, Bob 0. Bob's turn. Card 1 is face up: the ace of hearts.",
    ]
    assert heard[-1].prompt == "Bob, second card: "


@pytest.mark.usefixtures("unshuffled")
def test_a_computers_cards_are_said(replies):
    heard = replies(["1 2"], "pairs", "--cards", 8, "--players", "Sam,cpu:expert")[-1]
    assert re.search(r"Expert Bot's turn.\n(Expert Bot turns .: the .*\n){2}.*Sam's turn", heard)


@pytest.mark.usefixtures("unshuffled")
def test_the_saved_game_is_the_full_screen_one(replies, play):
    replies(["1 3", "2"], "pairs", "--cards", 8)
    assert play.menu().click("Continue Pairs").shows("Attempts 1", "Turn a second card.")
    assert replies([], "pairs")[0].endswith(
        "1 of 4 pairs, in 1 attempt. Card 2 is face up: the two of hearts."
    )


@pytest.mark.usefixtures("unshuffled")
def test_giving_up_asks_first(replies):
    heard = replies(["1", "new", "no", "new", "yes", "score"], "pairs", "--cards", 8)
    assert "Card 1 is face up" in heard[3]
    assert heard[-1] == "0 of 4 pairs, in 0 attempts."


def test_friends_are_asked_for_until_they_can_be_seated(replies):
    heard = replies(["pairs", "friends", "sam", "Ann and Bob,", "score"])
    assert heard[3] == "Two players are called Sam: each needs a different name."
    assert heard[-1] == "Score: Sam 0, Ann 0, Bob 0. Sam's turn."


def test_ranges():
    assert ranges({12, 1, 2, 3, 4, 7, 8, 10, 11}) == "1 to 4, 7, 8 and 10 to 12"


def test_a_game_that_is_set_aside_is_mentioned(replies):
    heard = replies(["pairs", "classic", "1", "back", "pairs", "kids"])
    assert "Continue Pairs. 52 cards, by rank: 0 attempts so far." in heard[4]
    assert heard[-1].startswith("Your unfinished game is kept for later.")


def test_any_of_several_unfinished_games_can_be_continued(replies):
    set_aside = ["pairs", "classic", "1", "back", "pairs", "kids", "1", "back"]
    heard = replies([*set_aside, "continue pairs", "2"])
    assert "Continue Pairs. 2 unfinished games." in heard[-3]
    assert "2, a game of 52 cards, by rank: 0 attempts so far." in heard[-2]
    assert heard[-1].startswith("Pairs, with cards 1 to 52.")


def test_a_player_who_is_renamed_during_a_game_gets_its_result(listen, store, unshuffled):
    def script():
        yield
        yield "1 3"
        store.rename_player("Sam", "Samuel")
        yield "2 4"
        yield "5 7"
        assert "You found 4 pairs" in (yield "6 8")

    listen(script, "pairs", "--cards", 8)
    assert store.names() == ["Samuel"]
    assert len(PairsProgress(store.profile("Samuel")).history()) == 1
