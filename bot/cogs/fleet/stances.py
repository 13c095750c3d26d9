"""/ship stance: how the autopilot flies a ship."""

from bot.cogs.base import Cog, command
from bot.cogs.fleet.roster import ship_and_reserve_names
from bot.cogs.gm_edits import editing
from bot.cogs.request import Request
from bot.locales.markup import join
from bot.table.fleet.game import FleetGame
from bot.table.policy import Right
from bot.views.report import noted
from rules.fleet.commands import SetStance
from rules.fleet.muster import ship_or_reserve_named
from rules.fleet.naming import everyone
from rules.fleet.stance import Conduct, Stance, StanceSet
from rules.fleet.stances import conduct_of


class Stances(Cog):
    group = "ship"

    @command(ship=ship_and_reserve_names, target=ship_and_reserve_names)
    async def stance(
        self,
        request: Request,
        ship: str,
        stance: Stance | None = None,
        target: str | None = None,
        breaks_at: float | None = None,
    ) -> None:
        """Whatever is left out stays as it is, but for the target of a stance that is changed."""
        if stance is None and target is None and breaks_at is None:
            await _tell(request, ship)
            return
        async with editing(request) as step:
            state = step.of(FleetGame).view
            chosen = ship_or_reserve_named(state, ship)
            was = conduct_of(state, chosen)
            other = was.target if stance in (None, was.stance) else None
            if target is not None:
                other = ship_or_reserve_named(state, target).id
            breaks = was.breaks_at if breaks_at is None else breaks_at
            step.apply(SetStance(chosen.id, Conduct(stance or was.stance, other, breaks)))


async def _tell(request: Request, typed: str) -> None:
    state = (await request.battle_to(Right.EDIT)).of(FleetGame).state
    ship = ship_or_reserve_named(state, typed)
    names = {unit.id: unit.name for unit in everyone(state)}
    notes = StanceSet(ship.id, conduct_of(state, ship)).notes(names)
    await request.reply(join(noted(list(notes), request.words), "\n"))
