"""All that the page knows of the bot's insides."""

from bot.cogs.services import Services
from bot.sandbox.simulation import Simulation
from bot.table.battle import Stage
from rules.refusal import Refusal


async def waited_for(simulation: Simulation) -> list[int]:
    """The players who are not ready, or else the GM. Nobody, if no turn is being played."""
    services: Services = simulation.env.bot.services  # type: ignore[attr-defined]
    try:
        battle = await services.table.load(await services.table.battle_in(simulation.channel.id))
    except Refusal:
        return []
    if battle.stage is not Stage.PLAYING or battle.outcome:
        return []
    return battle.missing() or battle.seating.gms[:1]
