"""Draws a stack of scenes on a grid of cells. It knows nothing of any game."""
