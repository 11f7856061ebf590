"""Pairs in the spoken mode."""

from arcade.pairs.spoken.choices import SPOKEN, deal, resume

__all__ = ["SPOKEN", "deal", "resume"]
