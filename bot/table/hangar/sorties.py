"""A hangar ship going to a battle and coming back, always in the transaction of a step."""

from functools import partial

from bot.store import hangar as store
from bot.store.database import Database, Transaction
from bot.table.battle import Battle
from bot.table.fleet import crews
from bot.table.fleet.game import FleetGame
from bot.table.hangar import homecoming
from bot.table.hangar.changes import Overtaken
from bot.table.hangar.homecoming import SHIP
from bot.table.hangar.papers import HangarShip, Role
from bot.table.hangar.ships import Hangar, load
from bot.table.policy import Requester
from bot.table.step import Step
from bot.table.table import CorruptBattle
from bot.table.terms import Stage, StepKind
from rules.commands import RemoveUnit
from rules.fleet.commands import Recall, Refit
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle
from rules.hangar.deeds import Deeds
from rules.refusal import Refusal


def sortie(battle: int, unit: int, id: int, ship: Ship) -> store.Sortie:
    entered = SHIP.dump_json(ship).decode()
    return store.Sortie(battle, unit, id, away=True, first=False, entered=entered)


def require_recallable(who: Requester, ship: HangarShip, refit: Refit) -> None:
    ship.require(who, Role.CREW if refit is Refit.NONE else Role.KEEPER)
    if ship.away or refit is not Refit.FULL:
        ship.require_in_dock()


def recall(step: Step, who: Requester, ship: HangarShip, command: Recall) -> None:
    """`who` answers for the ship: the step's own GM, or whoever offered it to them."""
    require_recallable(who, ship, command.refit)
    unit = crews.recall(step.of(FleetGame), command, ship.papers.crew, ship.papers.names)

    async def leave_the_hangar(tx: Transaction) -> None:
        now = await load(tx, ship.id)
        if now.away:
            raise Refusal("hangar-away", name=ship.name)
        if (now.papers.ship, now.papers.crew) != (ship.papers.ship, ship.papers.crew):
            raise Overtaken
        store.set_sortie(tx, sortie(step.battle.id, unit, ship.id, ship.papers.ship))

    step.writes.append(leave_the_hangar)


async def withdraw(hangar: Hangar, id: int, revision: int) -> None:
    """The right is the keeper's, over the ship: they need none over its battle."""
    table, ship = hangar.table, await hangar.get(id)
    ship.require(hangar.who, Role.KEEPER)
    if ship.away is None:
        raise Overtaken
    battle, unit, _ = ship.away
    async with table.lock(battle):
        if (await load(table.db, id)).revision != revision:
            raise Overtaken
        try:
            step = await table.begin(battle, hangar.who.id, StepKind.EDIT)
        except CorruptBattle:  # it can never end, and must not hold the ship for ever
            async with table.db.transaction() as tx:
                stranded = sortie(battle, unit, id, ship.papers.ship)
                store.set_sortie(tx, stranded._replace(away=False))
            return
        step.battle.seating.names.setdefault(hangar.who.id, hangar.who.name)
        step.apply(RemoveUnit(unit))
        await table.finish(step)


async def follow(db: Database, step: Step) -> None:
    """Keep the hangar true to a step that ends a battle, or that takes or gives back a ship."""
    battle, before = step.battle.of(FleetGame), step.before.of(FleetGame)
    ends = step.kind is StepKind.END
    moved = battle.state.ships.keys() ^ before.state.ships.keys()
    if not (ends or moved):
        return
    sorties = await store.sorties_in(db, battle.id)
    if ends and any(one.away for one in sorties):
        fought = before.stage is Stage.PLAYING
        deeds = await homecoming.deeds_in(db, before) if fought else None
        step.writes.append(partial(_all_home, battle, deeds, step.at))
    elif any(one.unit in moved for one in sorties):
        step.writes.append(partial(_follow_units, battle, moved))


async def _all_home(
    battle: Battle[FleetBattle], deeds: Deeds | None, at: float, tx: Transaction
) -> None:
    for one in await store.sorties_in(tx, battle.id):
        if one.away:
            ship = await load(tx, one.ship)
            homecoming.bring_home(tx, battle, one.unit, ship, fought=deeds is not None)
            store.set_sortie(tx, one._replace(away=False))
            if deeds:
                homecoming.record_service(tx, battle, one, deeds, at)


async def _follow_units(battle: Battle[FleetBattle], moved: set[int], tx: Transaction) -> None:
    """A ship that is taken out is home as it entered. An undo fetches it only if it still is."""
    for one in await store.sorties_in(tx, battle.id):
        if one.unit not in moved:
            continue
        is_back = one.unit in battle.state.ships
        if is_back:
            ship = await load(tx, one.ship)
            if ship.away or ship.papers.ship != SHIP.validate_json(one.entered):
                raise Refusal("hangar-moved-on", name=battle.state.ships[one.unit].name)
        store.set_sortie(tx, one._replace(away=is_back))
