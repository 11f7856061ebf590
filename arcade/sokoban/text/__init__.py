"""Sokoban without the full screen: `--plain` and `--spoken`."""
