"""The rules of Pairs: cards, turns, par and mistakes. Nothing here uses a file or the screen."""
