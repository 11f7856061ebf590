"""Pairs' commands, and the keys that they start with."""

from arcade.kit.keys import Command, Keys


class PairsKeys(Keys):
    PAUSE = Command("p", "pairs", help="Pause", needed=True)
    NEW_GAME = Command("r", "pairs", help="New game", needed=True)
    SET_UP = Command("o", "pairs", help="Choose the cards and players", needed=True)
    BIGGER = Command("b", "pairs", help="Play with more cards")
    SLIPS = Command("c", "pairs", help="See your mistakes")
    PREVIOUS_SLIP = Command("[ b", "replay")
    NEXT_SLIP = Command("] n", "replay")
    NAME_PLAYER = Command("n", "set-up", help="Name this player")
    STANDARD_GAME = Command("r", "set-up", help="Reset to the standard game")
    START_NEW = Command("n", "questions")
    CONTINUE = Command("c", "questions")
    DIGIT_0 = Command("0", "pairs", routine=True)
    DIGIT_1 = Command("1", "pairs", routine=True)
    DIGIT_2 = Command("2", "pairs", routine=True)
    DIGIT_3 = Command("3", "pairs", routine=True)
    DIGIT_4 = Command("4", "pairs", routine=True)
    DIGIT_5 = Command("5", "pairs", routine=True)
    DIGIT_6 = Command("6", "pairs", routine=True)
    DIGIT_7 = Command("7", "pairs", routine=True)
    DIGIT_8 = Command("8", "pairs", routine=True)
    DIGIT_9 = Command("9", "pairs", routine=True)


DIGITS = [command for command in PairsKeys.commands() if command.name.startswith("digit_")]
