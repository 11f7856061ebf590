"""Backing up, restoring, and recovering from damage."""
