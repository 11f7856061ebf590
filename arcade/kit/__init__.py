"""What a game is built from. `game.py` says what the arcade needs of one."""
