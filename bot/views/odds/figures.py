"""Chances and estimates as text."""

import math
from typing import SupportsFloat

from bot.locales.markup import Text
from bot.locales.words import Words
from rules.odds.tally import Estimate, Tally


def decimal(number: SupportsFloat, words: Words) -> Text:
    return Text(f"{float(number):.1f}".replace(".", words("odds-decimal-mark")))


def percent(chance: SupportsFloat, words: Words) -> Text:
    """Rounding never makes the possible look impossible, or certain."""
    exact = 100 * float(chance)
    number = "<1" if 0 < exact < 1 else ">99" if 99 < exact < 100 else str(round(exact))
    return words("odds-percent", number=number)


def with_margin(share: Estimate, words: Words) -> Text:
    margin = math.ceil(100 * share.margin)
    return words("odds-margin", value=percent(share.value, words), margin=margin)


def likely_length(tally: Tally, turns: int, words: Words) -> list[Text]:
    lines = []
    if tally.lengths:
        least, usual, most = (tally.length(quantile) for quantile in (0.1, 0.5, 0.9))
        key = "odds-length" if least == most else "odds-length-between"
        lines.append(words(key, usual=usual, least=least, most=most))
    if tally.unfinished.value:
        share = with_margin(tally.unfinished, words)
        lines.append(words("odds-unfinished", share=share, turns=turns))
    return lines
