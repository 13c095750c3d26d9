"""What a hangar ship brings back from a battle that has ended."""

from pydantic import TypeAdapter

from bot.store import hangar as store
from bot.store import steps
from bot.store.database import Batch, Database
from bot.table import formats
from bot.table.battle import Battle
from bot.table.hangar.papers import FORMAT, HangarShip, Papers, Service
from bot.table.hangar.ships import write
from bot.workers.thread import work
from rules.fleet.recall import come_home
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle
from rules.hangar import dock
from rules.hangar.deeds import Deeds

SHIP = TypeAdapter(Ship)


def as_it_stands(battle: Battle[FleetBattle], unit: int, name: str) -> Papers:
    crew, names = dict(battle.crew(unit)), battle.seating.names
    return Papers(
        ship=dock.docked(come_home(battle.state, unit), name),
        crew=crew,
        names={user: names[user] for user in crew.values() if user in names},
    )


def bring_home(
    tx: Batch, battle: Battle[FleetBattle], unit: int, ship: HangarShip, fought: bool
) -> None:
    """A battle that never started changes only who is aboard."""
    was, left = ship.papers, as_it_stands(battle, unit, ship.name)
    home = left.ship if fought else dock.with_characters(was.ship, left.ship)
    keeper = {user: name for user, name in was.names.items() if user == ship.keeper}
    after = Papers(ship=home, crew=left.crew, names=keeper | left.names, credits=was.credits)
    if fought or (after.ship, after.crew) != (was.ship, was.crew):
        write(tx, ship.id, after)


async def deeds_in(db: Database, battle: Battle[FleetBattle]) -> Deeds:
    def count() -> Deeds:
        deeds = Deeds(battle.state)
        for row in steps.History(db.path, battle.id, battle.revision).rows():
            if not row.undone:
                record = formats.read_record(battle.game, row)
                deeds.count(record.turn, record.events)
        return deeds

    return await work(count, server=battle.server, big=True)


def record_service(
    tx: Batch, battle: Battle[FleetBattle], sortie: store.Sortie, deeds: Deeds, at: float
) -> None:
    ship, outcome = battle.state.ships[sortie.unit], battle.outcome
    # The dice do not know of a GM's edits, and the papers of what came before the ship was kept.
    missing = SHIP.validate_json(sortie.entered).crew - ship.crew
    line = Service(
        title=battle.title,
        at=at,
        result="undecided",
        status=ship.status,
        put_out=deeds.put_out_by(ship.id),
        casualties=max(deeds.casualties[ship.id], missing),
    )
    if outcome and outcome.winner:
        line.result = "won" if outcome.winner == ship.side else "lost"
    elif outcome:
        line.result = "drawn"
    store.add_service(tx, sortie.ship, battle.id, FORMAT, line.model_dump_json())
