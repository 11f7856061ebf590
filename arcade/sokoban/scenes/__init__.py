"""The Sokoban screens."""
