"""Draws the cards, the table and the players round it."""
