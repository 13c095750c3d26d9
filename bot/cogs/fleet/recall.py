"""/ship recall: finding a ship among those of the server's ended battles."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from bot.cogs.access import can_view, can_watch, is_deleted
from bot.cogs.base import Cog, command
from bot.cogs.gm_edits import editing, side_names
from bot.cogs.request import Request
from bot.store.past import Ended
from bot.table.fleet import crews
from bot.table.fleet.game import FleetGame
from bot.table.past import ended_battles
from bot.table.policy import Right
from bot.workers.thread import work
from rules.fleet.commands import Recall, Refit
from rules.fleet.recall import come_home
from rules.fleet.terms import Range
from rules.names import fold, pick


class Veteran(NamedTuple):
    battle: int
    ship: int
    name: str


async def _known_battles(request: Request) -> list[Ended]:
    found = await ended_battles(request.table, request.server or 0, FleetGame.name, request.user)
    return [battle for battle in found if _may_know(request, battle)]


def _may_know(request: Request, battle: Ended) -> bool:
    """Where Discord cannot say who could watch it, only those who took part may."""
    if can_watch(request, battle.channel, battle.parent):
        return True
    channel = battle.parent or battle.channel
    return battle.attended and (is_deleted(request, channel) or can_view(request, channel))


async def veteran_names(request: Request) -> Iterator[tuple[str, str]]:
    """There can be thousands, so they are sifted here, by the folded names that are stored."""
    wanted = fold(request.interaction.namespace.ship or "")
    return _matching(await _known_battles(request), wanted)


def _matching(battles: list[Ended], wanted: str) -> Iterator[tuple[str, str]]:
    for battle in battles:
        title = fold(battle.title)
        for _, name, folded in battle.units():
            if wanted in f"{folded} · {title} {folded} #{battle.id}":
                yield f"{name} · {battle.title}", f"{name} #{battle.id}"


def _veteran(typed: str, battles: list[Ended]) -> Veteran:
    """A name with no battle after it is that ship as it last fought."""
    wanted = fold(typed)
    latest: dict[str, Veteran] = {}
    for battle in battles:
        for ship, name, folded in battle.units():
            if wanted == f"{folded} #{battle.id}":
                return Veteran(battle.id, ship, name)
            latest.setdefault(folded, Veteran(battle.id, ship, name))
    return latest.get(wanted) or pick(typed, latest.values(), "veteran")


class Recalls(Cog):
    group = "ship"

    @command(ship=veteran_names, side=side_names)
    async def recall(
        self,
        request: Request,
        ship: str,
        refit: Refit = Refit.NONE,
        side: str | None = None,
        range: Range | None = None,
        name: str | None = None,
    ) -> None:
        (await request.battle_to(Right.EDIT)).require_game(FleetGame)
        # A misspelling is compared with every name, which would hold other battles up.
        search = partial(_veteran, ship, await _known_battles(request))
        veteran = await work(search, server=request.server or 0, big=True)
        earlier = (await self.table.view(veteran.battle, request.user)).of(FleetGame)
        back = Recall(
            come_home(earlier.state, veteran.ship), earlier.title, refit, name, side, range
        )
        async with editing(request) as step:
            crews.recall(step.of(FleetGame), back, earlier)
