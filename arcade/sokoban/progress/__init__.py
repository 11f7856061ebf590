"""What a player has done: solutions, unfinished games, places and drawings."""
