"""Holds the level editor's screen and tools."""
