"""Holds Sokoban's screens. Only `navigation.py` knows which screen leads to which."""
