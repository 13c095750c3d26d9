"""/battle settings and gm: how a battle is run, and by whom."""

from contextlib import suppress

import discord

from bot.cogs.base import MAX_SUGGESTION_LENGTH, Cog, command
from bot.cogs.gm_edits import editing, given, person
from bot.cogs.request import Request
from bot.locales.markup import join, plain, small
from bot.table import durations, gms, settings
from bot.table.policy import Right
from bot.table.terms import Reports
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


class Settings(Cog):
    group = "battle"

    @command(deadline=deadlines)
    async def settings(
        self,
        request: Request,
        deadline: str | None = None,
        auto_resolve: bool | None = None,
        cover_absent: bool | None = None,
        armour: ArmourRule | None = None,
        escort_fire: bool | None = None,
        critical_fires: bool | None = None,
        aiming: bool | None = None,
        reports: Reports | None = None,
        crew_actions: bool | None = None,
        spare_crews: bool | None = None,
    ) -> None:
        values = given(
            auto_resolve=auto_resolve, cover_absent=cover_absent, armour=armour, reports=reports
        )
        values |= given(escort_fire=escort_fire, critical_fires=critical_fires, aiming=aiming)
        values |= given(crew_actions=crew_actions, spare_crews=spare_crews)
        if deadline is None and not values:
            battle, words = await request.battle(), request.words
            hint = small(words("settings-hint")) if battle.refereed else None
            await request.reply(join([*noted(settings.described(battle), words), hint], "\n"))
            return
        async with editing(request, Right.CONFIGURE) as step:
            settings.change(step, deadline, values)

    @command()
    async def gm(
        self, request: Request, user: discord.User | None = None, change: gms.Change | None = None
    ) -> None:
        async with editing(request, Right.CHANGE_GM) as step:
            person(step, request.interaction.user)
            named, actor = person(step, user), request.user
            rescuing = actor not in step.battle.seating.gms and named in (None, actor)
            usual = gms.Change.TAKE_OVER if rescuing else gms.Change.ADD
            gms.change(step, change or usual, request.requester, named)
