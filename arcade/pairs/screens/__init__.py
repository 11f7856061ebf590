"""Pairs' screens. `navigation.py` knows which leads where."""
