"""Putting a ship in the hangar: a new one, or one from a battle."""

from bot.store import hangar as store
from bot.store.database import Transaction
from bot.table import policy
from bot.table.battle import Battle
from bot.table.fleet.game import FleetGame
from bot.table.hangar import homecoming
from bot.table.hangar.papers import MAX_SHIPS, Papers
from bot.table.hangar.ships import Hangar, write
from bot.table.hangar.sorties import sortie
from bot.table.policy import Requester, Right
from bot.table.terms import Stage
from rules.fleet.state import FleetBattle
from rules.hangar import dock
from rules.names import clean, fold
from rules.refusal import Refusal
from rules.shipyard.design import Design


async def keep_new(hangar: Hangar, name: str, design: Design) -> int:
    async with hangar.table.db.transaction() as tx:
        return await _add(tx, hangar, Papers(ship=dock.built(clean(name), design)))


async def keep_from(hangar: Hangar, battle_id: int, unit: int, name: str | None) -> int:
    """It is no step, so that no undo of the battle's can take a ship out of the hangar."""
    table = hangar.table
    async with table.lock(battle_id):  # or the battle could end without bringing it home
        battle = (await table.load(battle_id)).of(FleetGame)
        ended = battle.stage is Stage.ENDED
        if not ended:
            policy.require(battle, hangar.who, Right.HANGAR)
        if unit not in battle.state.ships:
            raise Refusal("hangar-changed")
        if ended:
            _require_a_claim(battle, unit, hangar.who)
        known_as = clean(name or battle.state.ships[unit].name)
        papers = homecoming.as_it_stands(battle, unit, known_as)
        deeds = await homecoming.deeds_in(table.db, battle) if ended else None
        async with table.db.transaction() as tx:
            if any(one.unit == unit for one in await store.sorties_in(tx, battle_id)):
                raise Refusal("hangar-has-it", name=battle.state.ships[unit].name)
            id = await _add(tx, hangar, papers)
            kept = sortie(battle_id, unit, id, papers.ship)
            store.set_sortie(tx, kept._replace(away=not ended, first=True))
            if deeds:
                at = (await table.record(battle, battle.revision)).at
                homecoming.record_service(tx, battle, kept, deeds, at)
    return id


def _require_a_claim(battle: Battle[FleetBattle], unit: int, who: Requester) -> None:
    """Once it is kept, only its keeper and crew can recall it: so no onlooker or enemy may."""
    ran_it = battle.refereed and who.id in battle.in_charge
    if not (ran_it or who.manages_server or who.id in battle.crew(unit).values()):
        raise Refusal("hangar-not-yours-to-keep", name=battle.state.ships[unit].name)


async def _add(tx: Transaction, hangar: Hangar, papers: Papers) -> int:
    assert hangar.server, "no ship is kept by DM"
    server, name, who = hangar.server, papers.ship.name, hangar.who
    others = await store.of_server(tx, server)
    if any(fold(other.name) == fold(name) for other in others):
        raise Refusal("hangar-name-taken", name=name)
    if len(others) >= MAX_SHIPS:
        raise Refusal("hangar-full", limit=MAX_SHIPS)
    id = await store.add(tx, server, name, who.id)
    write(tx, id, papers.model_copy(update={"names": papers.names | {who.id: who.name}}))
    return id
