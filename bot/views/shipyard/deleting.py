"""The question before all of an author's designs are deleted."""

import discord

from bot.locales.markup import join, mention
from bot.locales.words import Words
from bot.table.shipyard.catalogue import Authored
from bot.views.card import Card, button

_MOST_NAMED = 10


def confirm_card(found: Authored, words: Words, again: bool = False) -> Card:
    count = len(found.designs)
    names: list[str] = [design.name for design in found.designs[:_MOST_NAMED]]
    if count > len(names):
        names.append(words("more", count=count - len(names)))
    question = words(
        "designs-would-delete",
        count=count,
        author=mention(found.author),
        names=words.listing(names),
    )
    label, red = words("button-delete-designs", count=count), discord.ButtonStyle.red
    return Card(
        content=join([words("designs-newer") if again else None, question], "\n"),
        rows=[[button(label, "designs-delete", found.author, found.revision, style=red)]],
    )
