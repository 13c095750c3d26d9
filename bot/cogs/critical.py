"""/critical: the critical table, alone, on a design or on a ship."""

from discord import app_commands

from bot.cogs.base import Cog, command
from bot.cogs.designs import design_names, find_design
from bot.cogs.editing import editing, unit_names
from bot.cogs.public import in_public
from bot.cogs.request import Request
from bot.table.demand import criticals
from bot.table.demand.criticals import MAX_CRITICALS, MAX_DAMAGE, Blow, Trial
from bot.table.fleet.game import FLEET
from bot.views.demand.critical import table_card, trial_card
from rules.fleet.muster import ship_named
from rules.fleet.ship import Ship
from rules.fleet.terms import Aim, System
from rules.refusal import Refusal


class Criticals(Cog):
    in_dms = True

    @command(acknowledge=False, ship=unit_names, design=design_names)
    async def critical(
        self,
        request: Request,
        ship: str | None = None,
        design: str | None = None,
        aim: Aim | None = None,
        count: app_commands.Range[int, 1, MAX_CRITICALS] | None = None,
        damage: app_commands.Range[int, 1, MAX_DAMAGE] | None = None,
    ) -> None:
        if ship and design:
            raise Refusal("ship-and-design")
        blow = criticals.blow(System(aim) if aim else None, count, damage)
        if ship:
            await _on_ship(request, ship, blow)
        elif design:
            new = Ship.new(0, "", "", await find_design(request, design))
            await _show(request, blow, criticals.try_on(new, blow))
        else:
            rolled = criticals.on_the_table(blow)
            async with in_public(request) as words:
                await request.reply(table_card(blow, rolled, words), private=False)


async def _on_ship(request: Request, typed: str, blow: Blow) -> None:
    battle = (await request.battle()).of(FLEET)
    if request.user not in battle.seating.gms:
        battle.require_playing()  # until then, its ships are the GM's secret
        await _show(request, blow, criticals.try_on(ship_named(battle.state, typed), blow))
        return
    await request.acknowledge()  # the channel gets the step's report
    async with editing(request) as step:
        await battle.work(criticals.apply, step, typed, blow)


async def _show(request: Request, blow: Blow, trial: Trial) -> None:
    async with in_public(request) as words:
        await request.reply(trial_card(blow, trial, words), private=False)
