"""Secret orders: who sees which, how they are changed, and Ready. None of this is a step."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

from bot.store import battles, drafts, outbox
from bot.store.outbox import Kind, Owed
from bot.table import formats, timing
from bot.table.battle import Battle
from bot.table.game import Draft, Drafts, S, Seat
from bot.table.table import Stale, Table
from rules.refusal import Refusal

Orders = TypeVar("Orders")


@dataclass(kw_only=True)
class Sheet(Generic[S, Orders]):
    """One user's view of one unit's orders: the only way in which a draft is ever shown."""

    battle: Battle[S]
    user: int
    units: list[int]  # all that they can order
    unit: int
    posts: list[str]  # theirs, on this unit
    orders: Orders = field(repr=False)
    automatic: list[str]  # the posts that the autopilot will take, as things stand

    @cached_property
    def awaited(self) -> set[Seat]:
        """The seats, on any unit, for which the turn waits for this user."""
        return set(self.battle.awaited(self.user))

    @property
    def ready(self) -> bool | None:
        """None for someone whom the turn does not wait for."""
        return self.awaited <= self.battle.ready if self.awaited else None

    @property
    def overrides_autopilot(self) -> bool:
        seat = Seat(self.unit, self.posts[0])
        return self.battle.on_autopilot(seat) and seat.post not in self.automatic


# Works out, from the sheet as it stands under the lock, the fields to change at each post.
Change: TypeAlias = Callable[[Sheet[Any, Any]], Mapping[str, Draft]]


def automatic_seats(battle: Battle[Any], drafted: Drafts) -> set[Seat]:
    return {seat for unit in battle.units for seat in _automatic(battle, drafted, unit.id)}


def _automatic(battle: Battle[Any], drafted: Drafts, unit: int) -> list[Seat]:
    """An order keeps the autopilot off its giver's seats on that unit alone, for the turn."""
    seats = [seat for seat in battle.seats(unit) if battle.on_autopilot(seat)]
    overriding = {battle.player_at(seat) for seat in seats if seat in drafted}
    return [seat for seat in seats if battle.player_at(seat) not in overriding]


def units_of(battle: Battle[Any], user: int) -> list[int]:
    """The units that a user can order, those that the turn waits for first."""
    awaited = {seat.unit for seat in battle.awaited(user)}
    units = [
        unit.id
        for unit in battle.commanded_by(user)
        if any(battle.may_order(user, seat) for seat in battle.seats(unit.id))
    ]
    return sorted(units, key=lambda unit: unit not in awaited)


async def sheet(table: Table, id: int, user: int, unit: int | None = None) -> Sheet[Any, Any]:
    """The sheet for `unit`, or for the user's first one where that is no longer theirs."""
    # Locked, so that drafts written after a change of crew are never shown to the crew before it.
    async with table.lock(id):
        return _sheet(await table.load(id), await table.drafts(id), user, unit)


async def amend(
    table: Table,
    id: int,
    user: int,
    unit: int,
    change: Change,
    *,
    round: int | None = None,
    ready: bool = False,
) -> Sheet[Any, Any]:
    """Patch the user's drafts for one unit, and with `ready` answer for that unit too."""
    async with table.lock(id):
        battle, drafted = await table.load(id), await table.drafts(id)
        before = _current_sheet(battle, drafted, user, unit, round)
        changed: Drafts = {}
        for post, fields in change(before).items():
            if post not in before.posts:
                raise Refusal("not-your-post")
            battle.game.check(battle.state, unit, _by_post(drafted, unit), post, fields)
            seat = Seat(unit, post)
            changed[seat] = drafted[seat] = drafted.get(seat, {}) | fields
        crewmates = set(battle.crew(unit).values()) - {user}
        owed = [Owed(mate, Kind.CREW_EDIT, id) for mate in sorted(crewmates)]
        awaited = _awaited_from(battle, user) if ready else ()
        answered = {seat for seat in awaited if seat.unit == unit}
        await _save(table, battle, changed, battle.ready | answered, owed)
        return _sheet(battle, drafted, user, unit)


async def set_ready(
    table: Table, id: int, user: int, unit: int, ready: bool, round: int
) -> Sheet[Any, Any]:
    """One click answers for every seat that the user holds in the battle."""
    async with table.lock(id):
        battle, drafted = await table.load(id), await table.drafts(id)
        _current_sheet(battle, drafted, user, unit, round)
        seats = _awaited_from(battle, user)
        await _save(table, battle, {}, battle.ready | seats if ready else battle.ready - seats, [])
        return _sheet(battle, drafted, user, unit)


async def hand_back(table: Table, id: int, user: int, unit: int, round: int) -> Sheet[Any, Any]:
    """Withdraw the user's orders for a unit on autopilot, so that it flies itself again."""
    async with table.lock(id):
        battle, drafted = await table.load(id), await table.drafts(id)
        posts = _current_sheet(battle, drafted, user, unit, round).posts
        for post in posts:
            drafted.pop(Seat(unit, post), None)
        async with table.db.batch() as tx:
            drafts.replace(tx, id, formats.draft_rows(drafted))
        return _sheet(battle, drafted, user, unit)


def _awaited_from(battle: Battle[Any], user: int) -> set[Seat]:
    """Any GM answers for the units that the first of them is asked about."""
    return {seat for seat in battle.awaited() if battle.may_order(user, seat)}


def _by_post(drafted: Drafts, unit: int) -> dict[str, Draft]:
    return {seat.post: draft for seat, draft in drafted.items() if seat.unit == unit}


def _sheet(battle: Battle[Any], drafted: Drafts, user: int, unit: int | None) -> Sheet[Any, Any]:
    battle.require_playing()
    units = units_of(battle, user)
    if not units:
        raise Refusal("no-units")
    unit = unit if unit is not None and unit in units else units[0]
    seats, own = battle.seats(unit), _by_post(drafted, unit)
    return Sheet(
        battle=battle,
        user=user,
        units=units,
        unit=unit,
        posts=[seat.post for seat in seats if battle.may_order(user, seat)],
        orders=battle.game.orders(battle.state, unit, own),
        automatic=[seat.post for seat in _automatic(battle, drafted, unit)],
    )


def _current_sheet(
    battle: Battle[Any], drafted: Drafts, user: int, unit: int, round: int | None
) -> Sheet[Any, Any]:
    found = _sheet(battle, drafted, user, unit)
    if found.unit != unit or round not in (None, battle.round):
        raise Stale
    return found


async def _save(
    table: Table, battle: Battle[Any], changed: Drafts, ready: set[Seat], owed: list[Owed]
) -> None:
    wake_at = None
    async with table.db.batch() as tx:
        drafts.put(tx, battle.id, formats.draft_rows(changed))
        if ready != battle.ready:
            battle.ready, now = ready, table.now()
            if ready and battle.timer.run_out and battle.seating.auto_resolve:
                timing.restart(battle, now)
            wake_at = timing.wake_at(battle, now)
            owed = [*owed, Owed(battle.channel, Kind.BOARD_EDIT, battle.id)]
            battles.set_ready(tx, battle.id, ready)
            battles.set_timer(tx, battle.id, battle.timer.model_dump_json(), wake_at)
        outbox.add(tx, owed)
    table.committed(owed, wake_at)
