"""Sokoban's part of the command line."""
