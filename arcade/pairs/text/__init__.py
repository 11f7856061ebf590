"""Pairs without the full screen: `--plain` and `--spoken`."""
