"""A level in play, with no screen and no words: hints, warnings, winning and saving."""
