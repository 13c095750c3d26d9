"""Letters to one user, by DM. A closed DM holds nothing up."""

from contextlib import suppress
from typing import Any

import discord

from bot.delivery import payload
from bot.delivery.errand import Errand
from bot.locales.markup import channel_link, join
from bot.locales.words import Words
from bot.store import battles, outbox, people
from bot.store.outbox import Kind, Owed
from bot.table import orders
from bot.views.card import Card
from bot.views.panel import briefing, panel
from rules.refusal import Refusal

KINDS = (Kind.PANEL, Kind.PANEL_EDIT, Kind.CREW_EDIT, Kind.TROUBLE, Kind.UNSENT)
CANNOT_DM = (50007, 50278, 40003)


async def deliver(errand: Errand) -> None:
    battle, letter = errand.battle, errand.letter
    user = await people.user(errand.table.db, letter.destination)
    words = Words(user.language or await errand.languages.of_server(battle.server))
    if letter.kind in (Kind.TROUBLE, Kind.UNSENT):
        await _tell_trouble(errand, user, words)
        return
    try:
        sheet = await orders.sheet(errand.table, battle.id, letter.destination)
    except Refusal:
        return  # they have lost their seat since, or the battle is over
    if letter.kind is Kind.PANEL:
        errand.panel_message = await _send(errand, user, panel(sheet, words))
        if errand.panel_message is None and not user.dm_closed:
            # From now on each board calls them, but this turn's may have gone out already.
            errand.follow_up.append(Owed(battle.channel, Kind.CALL, battle.id))
    elif letter.kind is Kind.PANEL_EDIT:
        await _edit(errand, user, payload.for_edit(panel(sheet, words)))
    elif len(sheet.units) == 1:
        # The text alone, so that whoever is half-way through a menu is not thrown out of it.
        await _edit(errand, user, {"embeds": briefing(sheet, words)})


async def _tell_trouble(errand: Errand, user: people.User, words: Words) -> None:
    battle, cause = errand.battle, "rejected"
    if errand.letter.kind is Kind.TROUBLE:
        trouble = await outbox.trouble(errand.table.db, battle.channel)
        if not trouble:
            return  # mended already
        cause = trouble.cause
    lines = [words(f"trouble-{cause}", channel=channel_link(battle.channel))]
    if cause in (outbox.GONE, "locked"):
        lines.append(words("trouble-way-out"))
    told = words("trouble", title=battle.title, cause=join(lines, "\n"))
    await _send(errand, user, Card(content=told))


async def _send(errand: Errand, user: people.User, card: Card) -> int | None:
    client, channel, message = errand.client, user.dm_channel, None
    try:
        channel = channel or (await client.create_dm(discord.Object(errand.letter.destination))).id
        message = await errand.send(channel, card)
    except discord.HTTPException as error:
        if error.status not in (403, 404) and error.code not in CANNOT_DM:
            raise
        channel = None if error.status == 404 else channel
    if (channel, message is None) != (user.dm_channel, user.dm_closed):
        errand.dm = (channel, message is None)
    return message


async def _edit(errand: Errand, user: people.User, changes: dict[str, Any]) -> None:
    message = await battles.panel_message(
        errand.table.db, errand.battle.id, errand.letter.destination
    )
    if message and user.dm_channel and not user.dm_closed:
        dm = errand.client.get_partial_messageable(user.dm_channel)
        with suppress(discord.Forbidden, discord.NotFound):
            await dm.get_partial_message(message).edit(**changes)
