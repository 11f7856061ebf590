"""The screens around the games. They are handed the list of games, and name none."""
