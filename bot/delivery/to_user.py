"""Letters to one user, by DM. A closed DM holds nothing up."""

from typing import Any, NamedTuple

import discord

from bot.delivery import payload
from bot.delivery.errand import Errand
from bot.locales.markup import Text, channel_link, join, mention
from bot.locales.words import Words
from bot.store import outbox, panels, people
from bot.store.outbox import Kind, Owed
from bot.store.panels import LivePanel
from bot.table import orders
from bot.views.card import Card
from bot.views.panel import briefing, closed_panel, panel, within_a_message
from bot.views.report import announcements

KINDS = (Kind.PANEL, Kind.OVERRULED, Kind.PANEL_EDIT, Kind.CREW_EDIT, Kind.TROUBLE, Kind.UNSENT)
OPENING_DMS_TOO_FAST = 40003
CANNOT_DM = (50007, 50278)
MOST_PANELS = 3  # kept true for one user, however many they open


class Sent(NamedTuple):
    channel: int
    message: int


async def deliver(errand: Errand) -> None:
    battle, letter = errand.battle, errand.letter
    user = await people.user(errand.table.db, letter.destination)
    words = Words(user.language or await errand.languages.of_server(battle.server))
    if letter.kind in (Kind.TROUBLE, Kind.UNSENT):
        await _tell_trouble(errand, user, words)
        return
    live = await panels.of_user(errand.table.db, battle.id, letter.destination)
    if letter.kind in (Kind.PANEL, Kind.OVERRULED):
        await _send_panel(errand, user, live, words)
        return
    for one in live[:MOST_PANELS]:
        await _redraw(errand, one, words)
    for one in live[MOST_PANELS:]:
        await _close(errand, one, words("panel-replaced"))


async def _send_panel(
    errand: Errand, user: people.User, live: list[LivePanel], words: Words
) -> None:
    battle, reason = errand.battle, await _reason(errand, words)
    try:
        sheet = await orders.sheet(errand.table, battle.id, errand.letter.destination)
    except orders.NoOrders as none:
        why = words.refusal(none)
        await _send(errand, user, closed_panel(battle.title, join([reason, why], "\n")))
        for one in live:
            await _close(errand, one, why)
        return
    notice = reason and join([words("panel-check-orders"), reason], "\n")
    sent = await _send(errand, user, await sheet.battle.work(panel, sheet, words, notice=notice))
    if sent:
        errand.new_panel = LivePanel(*sent, sheet.unit, notice)
    elif not user.dm_closed:
        # From now on each board calls them, but this turn's may have gone out already.
        errand.follow_up.append(Owed(battle.channel, Kind.CALL, battle.id))
    if not reason:  # a turn has been played, and its panel stays as the record of what was ordered
        errand.old_panels += live
        return
    for one in live:
        if not sent or one.message != sent.message:
            await _close(errand, one, words("panel-replaced"))


async def _reason(errand: Errand, words: Words) -> Text | None:
    """What someone else has done, where that is why there is a new panel."""
    letter = errand.letter
    if letter.kind is Kind.OVERRULED:
        return words("panel-overruled", user=mention(letter.ref))
    if not letter.ref:
        return None
    lines = announcements(await errand.table.record(errand.battle, letter.ref), words)
    return within_a_message(lines, words)


async def _redraw(errand: Errand, live: LivePanel, words: Words) -> None:
    user = errand.letter.destination
    try:
        sheet = await orders.sheet(errand.table, errand.battle.id, user, live.unit)
    except orders.NoOrders as none:
        await _close(errand, live, words.refusal(none))
        return
    if errand.letter.kind is Kind.CREW_EDIT and sheet.unit == live.unit:
        # The text alone, so that whoever is half-way through a menu is not thrown out of it.
        await _edit(errand, live, {"embeds": await sheet.battle.work(briefing, sheet, words)})
    else:
        card = await sheet.battle.work(panel, sheet, words, notice=Text(live.notice or ""))
        await _edit(errand, live, payload.for_edit(card))


async def _close(errand: Errand, live: LivePanel, why: Text) -> None:
    await _edit(errand, live, payload.for_edit(closed_panel(errand.battle.title, why)))
    errand.old_panels.append(live)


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


async def _send(errand: Errand, user: people.User, card: Card) -> Sent | None:
    channel, message = user.dm_channel, None
    try:
        channel = channel or await _open_dm(errand)
        message = await errand.send(channel, card)
    except discord.HTTPException as error:
        if error.code == OPENING_DMS_TOO_FAST or not _is_closed(error):
            raise
        channel = None if error.status == 404 else channel
    if (channel, message is None) != (user.dm_channel, user.dm_closed):
        errand.dm = (channel, message is None)
    return Sent(channel, message) if channel and message else None


def _is_closed(error: discord.HTTPException) -> bool:
    return error.status in (403, 404) or error.code in CANNOT_DM


async def _open_dm(errand: Errand) -> int:
    async with errand.opening_dm:
        return (await errand.client.create_dm(discord.Object(errand.letter.destination))).id


async def _edit(errand: Errand, live: LivePanel, changes: dict[str, Any]) -> None:
    dm = errand.client.get_partial_messageable(live.channel)
    try:
        await dm.get_partial_message(live.message).edit(**changes)
    except (discord.Forbidden, discord.NotFound):
        errand.old_panels.append(live)
