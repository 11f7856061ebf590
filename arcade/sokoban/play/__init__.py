"""Runs a level in play, with its hints, warnings and saving. It has no screen and no words."""
