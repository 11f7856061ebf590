"""Pairs' commands, and the keys that they start with."""

from arcade.kit.keys import Command, Keys


class PairsKeys(Keys):
    PAUSE = Command("p", "pairs", needed=True)
    NEW_GAME = Command("r", "pairs", needed=True)
    SET_UP = Command("o", "pairs", needed=True)
    BIGGER = Command("b", "pairs")
    SLIPS = Command("c", "pairs")
    PREVIOUS_SLIP = Command("[ b", "replay")
    NEXT_SLIP = Command("] n", "replay")
    NAME_PLAYER = Command("n", "set-up")
    STANDARD_GAME = Command("r", "set-up")
    START_NEW = Command("n", "questions")
    CONTINUE = Command("c", "questions")
