import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.pairs.rules.cards import DECK_SIZES, Card, Match, OptionError, Variant
from arcade.pairs.rules.coach import Slip, slips
from arcade.pairs.rules.game import PairsGame, RefusedError
from arcade.pairs.rules.setup import Setup, parse_players

variants = st.builds(Variant, st.sampled_from(DECK_SIZES), st.sampled_from(Match), st.booleans())


def unshuffled(variant, *turns):
    return PairsGame(Setup(variant, parse_players(["Sam"])), variant.deck, turns)


def test_card_names():
    assert [str(Card(n)) for n in (0, 9, 13, 26, 51, 52)] == [
        "AH",
        "10H",
        "AD",
        "AS",
        "KC",
        "Joker",
    ]


@pytest.mark.parametrize("cards", [4, 7, 9, 50, 53, 56])
def test_deck_sizes_that_are_refused(cards):
    with pytest.raises(OptionError, match="multiple of 4 from 8 to 52"):
        Variant(cards).check()


def test_a_small_deck_has_the_lowest_ranks():
    assert " ".join(map(str, Variant(8, jokers=True).deck)) == "AH 2H AD 2D AS 2S AC 2C Joker Joker"


@pytest.mark.parametrize(
    ("places", "by_rank", "by_colour"),
    [
        ((1, 3), True, True),
        ((1, 5), True, False),
        ((5, 7), True, True),
        ((1, 2), False, False),
        ((9, 10), True, True),
    ],
)
def test_what_matches(places, by_rank, by_colour):
    found = [unshuffled(Variant(8, match, True), *places).attempts[0].matched for match in Match]
    assert found == [by_rank, by_colour]


@given(variants, st.randoms(use_true_random=False), st.lists(st.integers(-1, 56)), st.booleans())
def test_cards_are_conserved_and_refusals_cost_nothing(variant, random, places, go_again):
    game = PairsGame(Setup(variant, parse_players(["A", "B", "C"]), go_again), variant.deal(random))
    for place in places:
        before = list(game.turns), game.player
        try:
            game.turn(place)
        except RefusedError:
            assert (game.turns, game.player) == before
        assert len(game.on_table) + 2 * sum(game.pairs.values()) == len(variant.deck)
        assert len(game.attempts) == len(game.turns) // 2


def test_slips_are_forgotten_partners_and_cards_known_not_to_match():
    game = unshuffled(Variant(12), 1, 2, 4, 5, 3, 1, 6, 3, 1, 4)
    assert slips(game) == [Slip(2, 1, 1, was_partner=True), Slip(3, 1, 1, was_partner=False)]
