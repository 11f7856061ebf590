from functools import cache

import pytest

from arcade.pairs.rules.cards import Match, Variant
from arcade.pairs.rules.par import par, points
from arcade.pairs.rules.unseen import family_sizes

BY_RANK = {8: 5.3714, 12: 8.5451, 16: 11.6984, 24: 17.9800, 36: 27.3854, 52: 39.9172}
BY_COLOUR = {12: 9.1625, 16: 12.3930, 24: 18.8498, 36: 28.5332, 52: 41.4435}


@pytest.mark.parametrize(("match", "table"), [(Match.RANK, BY_RANK), (Match.COLOUR, BY_COLOUR)])
def test_the_reference_figures(match, table):
    assert {cards: round(par(Variant(cards, match)), 4) for cards in table} == table


@cache
def best_play(families):
    """Expected attempts over every sensible choice, for families of (unseen, known) cards."""

    def change(state, index, unseen, known):
        return (
            *state[:index],
            (state[index][0] + unseen, state[index][1] + known),
            *state[index + 1 :],
        )

    def then(state):
        return 1 + best_play(tuple(sorted(state)))

    def over_unseen(state, value):
        total = sum(unseen for unseen, _ in state)
        return sum(
            unseen / total * value(index) for index, (unseen, _) in enumerate(state) if unseen
        )

    def second_card(state, first):
        options = [then(change(state, first, 0, -2))] if state[first][1] > 1 else []
        if any(unseen for unseen, _ in state):
            options.append(
                over_unseen(state, lambda i: then(change(state, i, -1, -1 if i == first else 1)))
            )
        return min(options)

    options = [second_card(families, index) for index, (_, known) in enumerate(families) if known]
    if any(unseen for unseen, _ in families):
        options.append(over_unseen(families, lambda i: second_card(change(families, i, -1, 1), i)))
    return min(options, default=0)


@pytest.mark.parametrize("match", Match)
@pytest.mark.parametrize("cards", [8, 12, 16])
def test_with_jokers_no_other_way_to_play_does_better(cards, match):
    variant = Variant(cards, match, jokers=True)
    start = tuple((size, 0) for size in family_sizes(variant).values())
    assert par(variant) == pytest.approx(best_play(start))


def test_attempts_count_before_time():
    deck = Variant()
    assert points(deck, 40, 10**6) > points(deck, 41, 0) > points(deck, 41, 60)
