"""The list of games: the only shared module that names one."""

from arcade.kit.game import Games
from arcade.pairs.declaration import PAIRS
from arcade.sokoban.declaration import SOKOBAN

GAMES: Games = (SOKOBAN, PAIRS)
