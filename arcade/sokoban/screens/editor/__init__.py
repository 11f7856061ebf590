"""The level editor's screen and tools."""
