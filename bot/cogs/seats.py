"""Asking the GM which seat a player takes, in either game, and acting on the answer."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord

from bot.cogs.base import Cog, click
from bot.cogs.editing import confirmation
from bot.cogs.request import Request
from bot.locales.markup import join
from bot.table.battle import Battle
from bot.table.fleet import roster as ships
from bot.table.fleet.game import FLEET
from bot.table.seating import WhichSeat
from bot.table.step import Step
from bot.table.vehicles import roster as vehicles
from bot.table.vehicles.game import VEHICLES
from bot.views import seats
from bot.views.card import Card, read_component_id
from bot.views.report import noted
from rules.fleet.terms import Station
from rules.names import clean
from rules.refusal import Refusal
from rules.units import Unit


@asynccontextmanager
async def asking_for_a_seat(request: Request, details: Mapping[str, Any]) -> AsyncIterator[None]:
    """Around an edit that seats a player. `details` are what it says of their character."""
    try:
        yield
    except WhichSeat as asked:
        name = details.get("name")
        details = {**details, "name": None if name is None else clean(name)}
        battle = await request.battle()
        await request.reply(seats.seat_question(battle, asked, details, request.words))


class Seats(Cog):
    @click(seats.TAKE)
    async def seat_chosen(
        self, request: Request, battle: str, unit: str, post: str, player: str, holder: str
    ) -> None:
        words, details = request.words, _details_asked_about(request)
        name = await _display_name(request, int(player))
        try:
            async with self.table.step(int(battle), request.user) as step:
                found = _unit_with(step.battle, int(unit), post)
                _require_holder(step.battle, found, post, int(player), int(holder or 0) or None)
                if name:
                    step.battle.seating.names[int(player)] = name
                _seat(step, found, post, int(player), details)
        except WhichSeat as asked:
            card = seats.seat_question(step.battle, asked, details, words)
            card.content = join([words("seat-changed-hands"), card.content], "\n")
        else:
            card = await confirmation(request, step, join(noted(step.notes, words), "\n"))
        await request.update(card)

    @click(seats.CANCEL)
    async def cancelled(self, request: Request, *details: str) -> None:
        await request.update(Card(content=request.words("seat-cancelled")))


def _details_asked_about(request: Request) -> dict[str, Any]:
    message = request.interaction.message
    for row in message.components if message else ():
        for item in row.children if isinstance(row, discord.ActionRow) else ():
            action, ids = read_component_id(item.custom_id or "") or ("", [])
            if action == seats.CANCEL:
                return seats.details_from_ids(ids)
    raise Refusal("stale")  # a second tap, after the first has taken the buttons away


async def _display_name(request: Request, user: int) -> str | None:
    """A click does not carry it, as a command's option does."""
    if guild := request.interaction.guild:
        with suppress(discord.HTTPException):
            return (await guild.fetch_member(user)).display_name
    return None


def _posts(battle: Battle[Any], unit: int) -> list[str]:
    """Every seat of a unit, even of one that is out of the fight."""
    if battle.game is FLEET:
        return list(Station)
    return [str(member.id) for member in battle.of(VEHICLES).state.vehicles[unit].crew]


def _unit_with(battle: Battle[Any], id: int, post: str) -> Unit:
    for unit in battle.units:
        if unit.id == id and post in _posts(battle, id):
            return unit
    raise Refusal("seat-gone")


def _require_holder(
    battle: Battle[Any], unit: Unit, post: str, player: int, holder: int | None
) -> None:
    """A button replaces only the player that it names."""
    crew = battle.crew(unit.id)
    if crew.get(post) not in (holder, player, None):
        raise WhichSeat(unit, player, {one: crew.get(one) for one in _posts(battle, unit.id)})


def _seat(step: Step[Any], unit: Unit, post: str, player: int, details: dict[str, Any]) -> None:
    if step.battle.game is FLEET:
        character, rating = details.get("name"), details.get("rating")
        ships.set_crew(step, unit.name, Station(post), player, character, rating)
        return
    crew = vehicles.skirmish_of(step).vehicles[unit.id].crew
    member = next(member for member in crew if str(member.id) == post)
    vehicles.set_member(step, unit.name, member.name, player, details, new=False)
