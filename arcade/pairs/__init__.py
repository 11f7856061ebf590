"""The card game Pairs. `declaration.py` is what the arcade sees of it."""
