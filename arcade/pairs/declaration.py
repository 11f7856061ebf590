"""What the arcade sees of Pairs."""

from pathlib import Path

from arcade.kit.game import ArcadeGame
from arcade.lazy import Lazy
from arcade.pairs.commands.arguments import COMMANDS
from arcade.pairs.keys import PairsKeys
from arcade.pairs.settings import MISMATCH_DELAY

PAIRS = ArcadeGame(
    name="Pairs",
    settings=[MISMATCH_DELAY],
    keys=PairsKeys,
    commands=COMMANDS,
    schema=Path(__file__).with_name("schema"),
    entry_type=Lazy("arcade.pairs.progress.entries:PairsEntry"),
    restore=Lazy("arcade.pairs.progress.restoring:restore_pairs"),
    refresh=None,
    screens=Lazy("arcade.pairs.screens.navigation:SCREENS"),
    spoken=Lazy("arcade.pairs.text.spoken_menu:SPOKEN"),
)
