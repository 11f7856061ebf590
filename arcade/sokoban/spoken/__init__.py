"""Sokoban in the spoken mode."""

from arcade.sokoban.spoken.choices import SPOKEN, play

__all__ = ["SPOKEN", "play"]
