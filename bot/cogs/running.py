"""/battle settings, gm and ceasefire: how a battle is run, and by whom."""

from contextlib import suppress

import discord

from bot.cogs.access import manages_server
from bot.cogs.base import MAX_SUGGESTION_LENGTH, Cog, command
from bot.cogs.editing import confirm, editing, person
from bot.cogs.request import Request
from bot.locales.markup import join, plain, small
from bot.table import durations, gms, settings
from bot.table.fleet import edits
from bot.table.step import StepKind
from bot.views.report import noted
from rules.fleet.terms import ArmourRule
from rules.refusal import Refusal

USUAL_DEADLINES = ("5 min", "1 h", "12 h", "24 h", "2 d", "3 d", "7 d")


async def deadlines(request: Request) -> list[tuple[str, str]]:
    offered = [(plain(request.words.duration(time)), time) for time in USUAL_DEADLINES]
    typed = (request.interaction.namespace.deadline or "").strip()[:MAX_SUGGESTION_LENGTH]
    with suppress(Refusal):
        # Enter takes the first suggestion, which must not turn “2 h” into “12 h”.
        if seconds := durations.parse(typed):
            offered.insert(0, (plain(request.words.duration(durations.spell(seconds))), typed))
    return [*offered, (plain(request.words("deadline-off")), "off")]


class Running(Cog):
    group = "battle"

    @command(deadline=deadlines)
    async def settings(
        self,
        request: Request,
        deadline: str | None = None,
        auto_resolve: bool | None = None,
        armour: ArmourRule | None = None,
        escort_fire: bool | None = None,
        critical_fires: bool | None = None,
    ) -> None:
        rules = {"armour": armour, "escort_fire": escort_fire, "critical_fires": critical_fires}
        if all(value is None for value in (deadline, auto_resolve, *rules.values())):
            lines = noted(settings.described(await request.battle()), request.words)
            await request.reply(join([*lines, small(request.words("settings-hint"))], "\n"))
            return
        async with editing(request) as step:
            settings.change(step, deadline, auto_resolve, **rules)

    @command()
    async def gm(
        self, request: Request, user: discord.User | None = None, change: gms.Change | None = None
    ) -> None:
        id, actor = await request.battle_id(), request.user
        manager = request.interaction.permissions.manage_channels or manages_server(request)
        async with self.table.lock(id):
            step = await self.table.begin(id, actor, StepKind.EDIT)
            person(step, request.interaction.user)
            named = person(step, user)
            rescuing = actor not in step.battle.seating.gms and named in (None, actor)
            usual = gms.Change.TAKE_OVER if rescuing else gms.Change.ADD
            gms.change(step, change or usual, actor, named, manager)
            await self.table.finish(step)
        await confirm(request, step, join(noted(step.notes, request.words), "\n"))

    @command()
    async def ceasefire(self, request: Request, on: bool | None = None) -> None:
        async with editing(request) as step:
            edits.set_ceasefire(step, on)
