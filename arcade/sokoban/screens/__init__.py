"""Sokoban's screens. `navigation.py` knows which leads where."""
