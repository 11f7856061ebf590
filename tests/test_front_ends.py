"""The full screen and `--spoken` store the same result for the same play."""

import shutil

from hypothesis import example, given
from hypothesis import strategies as st

from arcade.pairs.progress.progress import PairsProgress
from arcade.pairs.progress.unfinished import UnfinishedPairs
from arcade.pairs.rules.cards import Variant
from arcade.pairs.rules.setup import Player, Setup
from arcade.pairs.screens.navigation import deal as deal_on_screen
from arcade.sokoban.formats import parse_sok
from arcade.sokoban.progress.unfinished import Unfinished
from tests.support.stores import progress_of, store_at

LEVEL = "#########\n# @$   .#\n#########\n\nSolution\nRRRR\n"
KEYS = {"right": "right", "left": "left", "undo": "u", "redo": "y", "restart": "r", "hint": "i"}


def sokoban_results(home):
    store = store_at(home)
    level, profile = parse_sok(LEVEL).levels[0], store.profile("Sam")
    saved = Unfinished(profile, level.key).load()
    return (
        [(entry.moves, entry.hints) for entry in store.hall.entries()],
        [
            (each.moves, each.source, each.with_help)
            for each in progress_of(store).solutions_for(level)
        ],
        saved and (saved.forwards, saved.hints),
    )


@given(st.lists(st.sampled_from(["right", *KEYS]), min_size=1, max_size=14))
@example(["hint", "right", "right", "right", "right"])
def test_sokoban(play, home, arcade, write, commands):
    shutil.rmtree(home, ignore_errors=True)
    screen, given = play.sokoban(LEVEL), []
    game = screen.scene.game
    for command in commands:
        if not game.won:
            given.append(command)
            screen.press(KEYS[command])
    screen.interrupt()
    on_screen = sokoban_results(home)
    shutil.rmtree(home, ignore_errors=True)
    typed = "".join(f"{command}\n" for command in given)
    arcade("sokoban", write("level.sok", LEVEL), "--spoken", "--name", "Sam", typed=typed)
    assert sokoban_results(home) == on_screen


def pairs_results(home):
    store = store_at(home)
    saved = UnfinishedPairs(store.profile("Sam")).latest()
    past = PairsProgress(store.profile("Sam")).history()
    return saved and saved.game.turns, [(each.attempts, each.slips, each.practice) for each in past]


@given(st.randoms(use_true_random=False), st.integers(1, 60))
def test_pairs(play, home, arcade, random, most_turns):
    shutil.rmtree(home, ignore_errors=True)
    setup = Setup(Variant(8), (Player("Sam"),))
    screen = play.start(lambda app: deal_on_screen(app, setup), seed=1)
    game = screen.scene.game
    while not game.over and len(game.turns) < most_turns:
        screen.turn(random.choice(sorted(game.on_table - {game.first})))
    screen.interrupt()
    on_screen = pairs_results(home)
    shutil.rmtree(home)
    typed = "".join(f"{place}\n" for place in game.turns)
    arcade("pairs", "--cards", 8, "--seed", 1, "--spoken", "--name", "Sam", typed=typed)
    assert pairs_results(home) == on_screen
