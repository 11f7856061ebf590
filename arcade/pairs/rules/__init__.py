"""The game itself: cards, turns, par and slips. It knows no file and no screen."""
