"""What the arcade sees of Sokoban."""

from pathlib import Path

from arcade.kit.game import ArcadeGame
from arcade.lazy import Lazy
from arcade.sokoban.commands.arguments import COMMANDS
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.settings import GLYPHS, LINE_KEYS, SHADE_DEAD_SQUARES, WARNINGS

SOKOBAN = ArcadeGame(
    name="Sokoban",
    settings=[WARNINGS, SHADE_DEAD_SQUARES, GLYPHS, LINE_KEYS],
    keys=SokobanKeys,
    commands=COMMANDS,
    schema=Path(__file__).with_name("schema"),
    entry_type=Lazy("arcade.sokoban.progress.entries:SokobanEntry"),
    restore=Lazy("arcade.sokoban.progress.restoring:restore_sokoban"),
    refresh=Lazy("arcade.sokoban.library.credit.arrivals:refresh_all"),
    screens=Lazy("arcade.sokoban.screens.navigation:SCREENS"),
    spoken=Lazy("arcade.sokoban.text.spoken_menu:SPOKEN"),
)
