"""Credits in words, and the form that grants them."""

from fractions import Fraction
from typing import Any

import discord

from bot.locales.markup import Text
from bot.locales.words import Words
from bot.table.hangar.papers import HangarShip
from bot.views.card import component_id, form, label
from bot.views.style import decimal


def coins(amount: Fraction, words: Words) -> Text:
    return Text(f"💰 {decimal(amount, words)}")


def grant_form(ship: HangarShip, words: Words) -> discord.ui.Modal:
    box: discord.ui.TextInput[Any] = discord.ui.TextInput(custom_id="amount", max_length=8)
    amount = discord.ui.Label(
        text=label(words("hangar-form-amount")),
        description=label(words("hangar-form-hint")),
        component=box,
    )
    return form(words("hangar-form-title"), component_id("hangar-granted", ship.id), [amount])
