"""A roll of `/roll`: its total, and then each die."""

import discord

from bot.locales.markup import Text, bold, join, small
from bot.locales.words import Words
from bot.table.demand.rolls import Rolled
from bot.views.card import Card, button
from bot.views.demand.reply import one_message
from bot.views.layout import Section
from bot.views.style import BOARD_COLOUR, NOTICE_COLOUR, faces, number
from rules.dice import Roll
from rules.formula import Pool, Thrown, total

_DICE_A_LINE = 100  # a line must fit an embed


def roll_card(rolled: Rolled, words: Words, revealed: bool = False) -> Card:
    pools = [one.term.what for one in rolled.thrown if isinstance(one.term.what, Pool)]
    sum_ = total(rolled.thrown)
    result = number(sum_)
    if all(pool.test for pool in pools):
        result = words("roll-successes", count=sum_, shown=result)
    key = "roll-revealed" if revealed else "roll-by"
    lines = [words(key, name=rolled.roller, formula=_formula(rolled.thrown))]
    lines += [line for one in rolled.thrown for line in _dice(one, len(rolled.thrown) > 1)]
    if any(pool.test and pool.test[1] > pool.sides for pool in pools):
        lines.append(small(words("roll-each-die")))
    # Not every client draws markup in a title, so the label goes below it.
    top = [bold(rolled.label)] if rolled.label else []
    return one_message(join(["🎲", result], " "), [Section(None, top + lines)], BOARD_COLOUR, words)


def secret_card(id: int, rolled: Rolled, words: Words) -> Card:
    card = roll_card(rolled, words)
    card.content = words("roll-only-you")
    card.rows = [[_reveal(id, words)]]
    for embed in card.embeds:
        embed.colour = NOTICE_COLOUR
    return card


def hidden_card(id: int, roller: str, words: Words) -> Card:
    """All that the channel learns: that somebody rolled."""
    buttons = [_reveal(id, words), button(words("button-roll-peek"), "roll-peek", id)]
    return Card(content=words("roll-hidden", name=roller), rows=[[*buttons]])


def _reveal(id: int, words: Words) -> discord.ui.Button[discord.ui.View]:
    return button(words("button-roll-reveal"), "roll-reveal", id, style=discord.ButtonStyle.blurple)


def _name(what: Pool | int) -> str:
    return str(what).replace(">=", "≥").replace("<=", "≤")


def _formula(thrown: list[Thrown]) -> str:
    terms = [f"{'−' if one.term.sign < 0 else '+'} {_name(one.term.what)}" for one in thrown]
    return " ".join(terms).removeprefix("+ ")


def _dice(one: Thrown, among_others: bool) -> list[Text]:
    pool = one.term.what
    if not isinstance(pool, Pool):
        return []
    kept = sorted(one.kept, key=pool.succeeds, reverse=True)
    lines = [_kept(pool, part) for part in _in_lines(kept)]
    # The brackets still mark them in a file, where nothing is struck through.
    dropped = [Text(f"(~~{' '.join(map(str, part))}~~)") for part in _in_lines(one.dropped)]
    if len(lines) == len(dropped) == 1:
        lines = [join([*lines, *dropped], " ")]
    else:
        lines += dropped
    if among_others:
        lines[0] = join([_name(pool), lines[0]], ": ")
        lines[-1] = join([lines[-1], number(one.value)], " → ")
    return lines


def _kept(pool: Pool, kept: list[int]) -> Text:
    if pool.test:
        return faces(Roll("", 0, pool.sides, kept), set(filter(pool.succeeds, kept)))
    return Text(" ".join(map(str, kept)))


def _in_lines(dice: list[int]) -> list[list[int]]:
    return [dice[start : start + _DICE_A_LINE] for start in range(0, len(dice), _DICE_A_LINE)]
