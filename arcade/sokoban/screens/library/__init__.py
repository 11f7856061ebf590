"""Holds the screens that list collections and their levels."""
