"""The Pairs screens."""
