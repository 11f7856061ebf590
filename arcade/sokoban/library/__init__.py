"""The collections and their boards, which all players share."""
