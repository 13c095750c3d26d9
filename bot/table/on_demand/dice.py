"""The dice of whatever is not a battle's step."""

from rules.dice import Dice, RandomDice


def loose_dice() -> Dice:
    return RandomDice()
