"""The collections and their boards: what there is to play, whoever plays it."""
