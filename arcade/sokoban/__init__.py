"""Sokoban. `declaration.py` is what the arcade sees of it."""
