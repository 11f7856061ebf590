"""The screen of a level, and its win."""
