import json
from collections import Counter
from random import Random
from statistics import mean

import pytest

from arcade.pairs.progress.unfinished import SavedPairs, UnfinishedPairs
from arcade.pairs.rules.cards import DECK_SIZES, FIRST_PICTURE, PICTURES, Card, Variant
from arcade.pairs.rules.coach import slips
from arcade.pairs.rules.game import PairsGame
from arcade.pairs.rules.par import par
from arcade.pairs.rules.setup import Player, Setup
from tests.pairs.computers.test_players import played

EIGHT = Setup(Variant(8, pictures=True), (Player("Sam"),))


def test_stored_numbers_keep_their_pictures():
    assert FIRST_PICTURE == 100
    assert " ".join(PICTURES).startswith(
        "apple boat cake car carrot cat cherry crown cup duck fish flower ghost heart house key "
        "kite ladder moon owl rabbit rocket snail star sun tree umbrella"
    )


def test_pictures_are_named_in_words():
    assert [str(Card(number)) for number in (110, 119)] == ["a fish", "an owl"]


@pytest.mark.parametrize("jokers", [False, True])
@pytest.mark.parametrize("cards", DECK_SIZES)
def test_a_deal_has_two_of_each_picture(cards, jokers):
    variant = Variant(cards, jokers=jokers, pictures=True)
    deal = variant.deal(Random(cards))
    assert list(Counter(card.picture for card in deal).values()) == [2] * (cards // 2 + jokers)
    assert variant.can_deal(deal)


def test_small_games_draw_on_every_picture():
    dealt = {card.picture for seed in range(60) for card in EIGHT.variant.deal(Random(seed))}
    assert dealt == set(PICTURES)


def test_a_seed_keeps_its_playing_cards():
    assert [card.number for card in Variant(8).deal(Random(7))] == [39, 40, 13, 26, 0, 14, 1, 27]


@pytest.mark.parametrize(
    "numbers",
    [
        [100, 101, 102] * 2,
        [100, 101] * 4,
        [100, 101, 102, 103] * 2 + [100, 100],
        [100, 100, 100, 101, 102, 102, 103, 103],
        [100, 101, 102, 999] * 2,
        [100, 101, 102, 0] * 2,
        [card.number for card in Variant(8).deck],
    ],
)
def test_an_impossible_deal_is_refused(numbers):
    with pytest.raises(ValueError, match="not the deck"):
        PairsGame(EIGHT, list(map(Card, numbers)))


def test_par_is_what_a_perfect_memory_takes():
    variant = Variant(12, jokers=True, pictures=True)
    games = [played(seed, "expert", variant=variant) for seed in range(500)]
    assert mean(len(game.attempts) for game in games) == pytest.approx(par(variant), abs=0.1)
    assert not any(map(slips, games))


@pytest.mark.parametrize("go_again", [False, True])
def test_every_computer_finishes(go_again):
    variant = Variant(16, pictures=True)
    for seed in range(10):
        assert played(seed, "easy", "medium", "expert", variant=variant, go_again=go_again).over


def test_a_game_is_read_as_it_was_written(store):
    game = PairsGame(EIGHT, EIGHT.variant.deal(Random(1)), (1, 2, 3))
    UnfinishedPairs(store.profile("Sam")).save(SavedPairs.new(game))
    read = UnfinishedPairs(store.profile("Sam")).latest().game
    assert (read.setup, read.deal, read.turns) == (EIGHT, game.deal, game.turns)


def test_both_rules_are_ranked_in_one_table(arcade, mocker):
    mocker.patch.object(Variant, "deal", lambda variant, _random: variant.deck)
    for name, match, turns in (("Ann", "rank", "15263748"), ("Bob", "colour", "1215263748")):
        options = ("--deck", "pictures", "--cards", 8, "--match", match, "--name", name)
        output = arcade("pairs", "--plain", *options, typed="\n".join(turns))[1]
        assert "Card 1 is an apple.\n" in output
    entries = map(json.loads, arcade("scores", "--json")[1].splitlines())
    assert [(each["table"], each["name"]) for each in entries] == [
        ("Pairs: 8 picture cards", "Ann"),
        ("Pairs: 8 picture cards", "Bob"),
    ]
