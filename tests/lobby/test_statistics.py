from arcade.pairs.progress.unfinished import SavedPairs
from arcade.pairs.rules.cards import Match, Variant
from arcade.pairs.rules.game import PairsGame
from arcade.pairs.rules.setup import Setup, parse_players
from arcade.pairs.screens import navigation as pairs
from tests.pairs.screens.test_table import finish

LONG_NAME = "Wolfeschlegelsteinhausen Bergerdorff III"


def test_long_titles_are_whole_and_the_collections_left_out_are_counted(play, arcade, write):
    for number in range(1, 9):
        title = f"The Collected Warehouses of Old Rotterdam, volume {number}"
        board = f"{'#' * (number + 4)}\n#@${' ' * (number - 1)}.#\n{'#' * (number + 4)}"
        arcade("import", write(f"{number}.sok", f"Collection: {title}\n\n{board}\n"))
    finish(play.pairs(name=LONG_NAME))
    statistics = play.menu(name=LONG_NAME).click("Statistics")
    assert statistics.shows(LONG_NAME, "The Collected Warehouses of Old", "volume 1", " more  ")
    assert "…" not in statistics.text


def test_a_game_with_nothing_to_show_leaves_its_room_to_the_collections(play, arcade, write):
    titles = [f"Quay {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    for gap, title in enumerate(titles):
        arcade("import", write(f"{gap}.sok", f"Collection: {title}\n\n#@${' ' * gap}.#\n"))
    statistics = play.menu().click("Statistics")
    assert statistics.shows(*titles)
    assert not statistics.shows("Pairs")
    assert statistics.shows("─ 0/120     Quay")  # a count is nearer to its own bar


def test_long_names_of_rivals_are_whole(play):
    finish(play.pairs())
    for initial in "ABCDEFGHIJ":
        finish(play.pairs(players=("Sam", initial + LONG_NAME[1:], LONG_NAME)))
    statistics = play.menu().click("Statistics")
    assert "…" not in statistics.text
    assert statistics.press("tab").shows("Bergerdorff III", " of 10)")
    assert "…" not in statistics.text


def test_the_longest_kind_of_game_is_named_in_full(play):
    setup = Setup(Variant(52, match=Match.COLOUR, jokers=True), parse_players(["Sam"]), False)
    saved = SavedPairs.new(PairsGame(setup, setup.variant.deck))
    finish(play.start(lambda app: pairs.play(app, saved)))
    assert play.menu().click("Statistics").shows("52 cards and jokers, by rank and colour")
