"""How a game of Pairs is written down, wherever it is stored."""

from arcade.pairs.rules.cards import Card, Match, Variant
from arcade.pairs.rules.game import PairsGame
from arcade.pairs.rules.setup import Player, Setup, Strength
from arcade.storage.records import Record, get, get_count, get_list, get_optional_count, get_text


def variant_record(variant: Variant) -> Record:
    cards, match, jokers, pictures = variant.normalised
    deck = {"deck": "pictures"} if pictures else {}
    return {"cards": cards, "match": match, "jokers": jokers, **deck}


def read_variant(record: Record) -> Variant:
    match = Match(get(record, "match", str))
    deck = record.get("deck", "cards")
    if deck not in ("cards", "pictures"):
        raise ValueError("the deck is not known")
    cards, jokers = get_count(record, "cards"), get(record, "jokers", bool)
    variant = Variant(cards, match, jokers, pictures=deck == "pictures")
    variant.check()
    return variant.normalised


def setup_record(setup: Setup) -> Record:
    players = [{"name": name, "computer": strength} for name, strength in setup.players]
    turns = {"go_again": setup.go_again, "first": setup.first}
    return {**variant_record(setup.variant), "players": players, **turns}


def read_setup(record: Record) -> Setup:
    players = tuple(
        Player(get_text(each, "name"), Strength(each["computer"]) if each.get("computer") else None)
        for each in get_list(record, "players", dict)
    )
    setup = Setup(
        read_variant(record),
        players,
        get(record, "go_again", bool),
        get_optional_count(record, "first") or 0,
    )
    setup.check()
    return setup


def play_record(game: PairsGame) -> Record:
    """The deal is stored, not its seed: what a seed gives can change between versions."""
    return {"deal": [card.number for card in game.deal], "turns": list(game.turns)}


def read_play(record: Record, setup: Setup) -> PairsGame:
    """Replays the turns, so a game that does not hold together is refused whole."""
    deal = list(map(Card, get_list(record, "deal", int)))
    return PairsGame(setup, deal, get_list(record, "turns", int))
