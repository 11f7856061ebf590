"""Draws a board, and turns keys and clicks on it into moves."""
