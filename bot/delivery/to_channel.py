"""Letters to a battle's channel."""

import discord

from bot.delivery import payload, permissions
from bot.delivery.errand import Blocked, Errand
from bot.locales.markup import Text
from bot.locales.words import Words
from bot.store import outbox, people
from bot.store.outbox import Kind, Owed
from bot.table.battle import Stage
from bot.views.board import board, call, old_board
from bot.views.card import Card
from bot.views.report import report

UNKNOWN_MESSAGE, THREAD_ARCHIVED, THREAD_LOCKED = 10008, 50083, 160005
MISSING_ACCESS = 50001
REMOVED = "removed"


async def deliver(errand: Errand) -> None:
    words = Words(await errand.languages.of_server(errand.battle.server))
    if errand.letter.kind is Kind.OLD_BOARD:
        await _retire_board(errand, words)
        return
    if errand.client.is_ready() and not errand.client.get_guild(errand.battle.server):
        raise Blocked(REMOVED)  # a server in an outage stays in the cache
    errand.handicap = permissions.missing_for(errand.client, errand.battle)
    if errand.handicap not in (None, permissions.ATTACH):
        raise Blocked(str(errand.handicap))
    try:
        if errand.letter.kind is Kind.REPORT:
            await _report(errand, words)
        elif errand.battle.stage is Stage.PLAYING:
            await _about_the_present(errand, words)
        elif errand.letter.kind is Kind.BOARD_EDIT:
            await _edited(errand, await errand.battle.work(board, errand.battle, words))
    except discord.HTTPException as error:
        if error.code in (THREAD_ARCHIVED, THREAD_LOCKED):
            raise Blocked("locked") from error
        if error.code == MISSING_ACCESS and errand.battle.parent:  # it can view the parent
            raise Blocked(permissions.NOT_IN_THREAD) from error
        if isinstance(error, discord.Forbidden | discord.NotFound):
            raise Blocked(outbox.GONE if error.status == 404 else "forbidden") from error
        raise


async def _report(errand: Errand, words: Words) -> None:
    battle, letter = errand.battle, errand.letter
    cards = await errand.table.from_record(
        battle, letter.ref, lambda step: report(battle, step, words)
    )
    for part, card in list(enumerate(cards))[letter.parts_sent :]:
        await _send(errand, card, part, without_files=words("report-no-attachment"))
        if part + 1 < len(cards):
            await outbox.set_parts_sent(errand.table.db, letter.id, part + 1)


async def _about_the_present(errand: Errand, words: Words) -> None:
    battle, kind = errand.battle, errand.letter.kind
    missing = battle.missing()
    if kind in (Kind.REMINDER, Kind.TIME_UP):
        if errand.letter.ref == battle.round:
            await _about_the_clock(errand, words, missing)
        return
    if kind is Kind.MOVED:
        await _send(errand, call(battle, words, "call-moved", battle.members))
        return
    unreached = await people.with_closed_dms(errand.table.db, missing)
    if kind is Kind.CALL:
        if unreached:
            await _send(errand, call(battle, words, "call-no-dm", unreached))
        return
    card = await battle.work(board, battle, words, unreached)
    if kind is Kind.BOARD_EDIT:
        if not await _edited(errand, card):  # a new one takes its turn among the posts
            errand.follow_up.append(Owed(battle.channel, Kind.BOARD, battle.id))
        return
    errand.board_message = await _send(errand, card)
    if battle.board_message and battle.board_message != errand.board_message:
        old = Owed(battle.channel, Kind.OLD_BOARD, battle.id, battle.board_message)
        errand.follow_up.append(old)


async def _retire_board(errand: Errand, words: Words) -> None:
    """It may be in a channel that the battle has left, so a refusal is no trouble of its own."""
    letter = errand.letter
    message = errand.client.get_partial_messageable(letter.destination).get_partial_message(
        letter.ref
    )
    try:
        await message.edit(**payload.for_edit(old_board(errand.battle, words)))
    except discord.HTTPException as error:
        if error.status not in (403, 404) and error.code != THREAD_ARCHIVED:
            raise


async def _about_the_clock(errand: Errand, words: Words, missing: list[int]) -> None:
    battle = errand.battle
    if errand.letter.kind is Kind.REMINDER:
        if missing and battle.timer.due_at:
            await _send(errand, call(battle, words, "call-reminder", missing))
    elif battle.timer.run_out and battle.seating.auto_resolve:
        await _send(errand, call(battle, words, "call-paused", missing))
    elif battle.timer.run_out:
        await _send(errand, call(battle, words, "call-time-up", battle.seating.gms))


async def _edited(errand: Errand, card: Card) -> bool:
    """False where there is no board left to edit."""
    if errand.battle.board_message is None:
        return False
    channel = errand.client.get_partial_messageable(errand.battle.channel)
    message = channel.get_partial_message(errand.battle.board_message)
    try:
        await message.edit(**payload.for_edit(card))
    except discord.HTTPException as error:
        if error.code in (UNKNOWN_MESSAGE, THREAD_ARCHIVED):
            return False
        raise
    errand.got_through = True
    return True


async def _send(
    errand: Errand, card: Card, part: int = 0, without_files: Text | None = None
) -> int:
    if card.files and errand.handicap:
        card.files, card.content = [], card.content or without_files
    try:
        return await errand.send(errand.battle.channel, card, part)
    except discord.Forbidden:
        if not card.files:
            raise
        errand.handicap = permissions.ATTACH  # the cache may not know yet
        return await _send(errand, card, part, without_files)
