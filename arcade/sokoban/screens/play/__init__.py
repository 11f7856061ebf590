"""Holds the screens for playing and winning a level."""
