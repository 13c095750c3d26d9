"""Reading and writing the hangar's ships, and finding those that a user may see."""

from contextlib import suppress
from dataclasses import dataclass, field

from pydantic import ValidationError

from bot.store import hangar as store
from bot.store.database import Batch, Source
from bot.table import policy
from bot.table.battle import Battle
from bot.table.fleet.game import FleetGame
from bot.table.formats import readable
from bot.table.hangar.papers import FORMAT, HangarShip, Papers, Posting, Role, Service
from bot.table.policy import Requester, Right
from bot.table.table import Table
from rules.names import fold, pick_by
from rules.refusal import Refusal


def read(row: store.ShipRow) -> HangarShip:
    try:
        papers = Papers.model_validate_json(readable(row.papers, row.format, FORMAT))
    except ValidationError:
        raise Refusal("hangar-damaged", id=str(row.id)) from None
    away = Posting(row.battle, row.unit, bool(row.first)) if row.battle and row.unit else None
    return HangarShip(
        id=row.id,
        server=row.server,
        name=row.name,
        keeper=row.keeper,
        revision=row.revision,
        papers=papers,
        away=away,
    )


async def load(source: Source, id: int) -> HangarShip:
    row = await store.by_id(source, id)
    if row is None:
        raise Refusal("hangar-gone")
    return read(row)


def write(tx: Batch, id: int, papers: Papers) -> None:
    store.update(tx, id, FORMAT, papers.model_dump_json(), papers.crew.values())


def named(typed: str, ships: list[HangarShip]) -> HangarShip:
    """By DM, two servers can each have a ship of one name."""

    def shown(ship: HangarShip) -> str:
        return unique_name(ship, ships)

    return pick_by(typed, ships, "hangar-ship", lambda ship: [ship.name, shown(ship)], shown)


def unique_name(ship: HangarShip, ships: list[HangarShip]) -> str:
    abroad = (other for other in ships if other.server != ship.server)
    twinned = any(fold(other.name) == fold(ship.name) for other in abroad)
    return f"{ship.name} #{ship.id}" if twinned else ship.name


@dataclass
class Hangar:
    """The hangar as one user finds it during one request: a server's or, by DM, their own ships."""

    table: Table
    server: int | None
    who: Requester
    _battles: dict[int, Battle] = field(default_factory=dict)

    async def known(self) -> list[HangarShip]:
        """All that no battle hides from them, by name. A damaged one hides no other."""
        db = self.table.db
        if self.server:
            rows = await store.of_server(db, self.server)
        else:
            rows = await store.of_user(db, self.who.id)
        found = []
        for row in sorted(rows, key=lambda row: fold(row.name)):
            with suppress(Refusal):
                if not await self._is_secret(ship := read(row)):
                    found.append(ship)
        return found

    async def ships(self) -> list[HangarShip]:
        return [ship for ship in await self.known() if ship.allows(self.who, Role.CREW)]

    async def named(self, typed: str) -> HangarShip:
        known = await self.known()
        for ship in known:
            if fold(ship.name) == fold(typed):
                ship.require(self.who, Role.CREW)
        return named(typed, [ship for ship in known if ship.allows(self.who, Role.CREW)])

    async def get(self, id: int) -> HangarShip:
        ship = await load(self.table.db, id)
        if self.server not in (None, ship.server) or await self._is_secret(ship):
            raise Refusal("hangar-gone")
        ship.require(self.who, Role.CREW)
        return ship

    async def service(self, ship: HangarShip) -> list[Service]:
        lines = await store.service(self.table.db, ship.id)
        return [Service.model_validate_json(readable(line, fmt, FORMAT)) for fmt, line in lines]

    async def whereabouts(self, ship: HangarShip) -> int | None:
        """The channel of its battle, if that battle would show them the ship for what it is."""
        if ship.away is None:
            return None
        id, unit, _ = ship.away
        try:
            battle = self._battles[id] = self._battles.get(id) or await self.table.load(id)
        except Refusal:
            return None
        real = battle.of(FleetGame).state.ships.get(unit)
        seen = battle.seen_by(self.who.id).of(FleetGame).state.ships.get(unit)
        shown = real and seen and (seen.name, seen.design) == (real.name, real.design)
        return battle.channel if shown and policy.allows(battle, self.who, Right.SEE) else None

    async def _is_secret(self, ship: HangarShip) -> bool:
        """Keeping a ship must not show what its battle has yet to."""
        if not (ship.away and ship.away.first) or ship.keeper == self.who.id:
            return False
        return await self.whereabouts(ship) is None
