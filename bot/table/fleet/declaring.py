"""A whole order in one line."""

from typing import Any

from bot.table.fleet.drafts import drafted
from bot.table.game import Draft
from bot.table.view import OrderSheet
from rules.fleet.legality import missile_targets
from rules.fleet.muster import ship_named
from rules.fleet.orders import Orders
from rules.fleet.terms import Move, Station, System
from rules.fleet.view import FleetView
from rules.refusal import Refusal


def declaration(
    sheet: OrderSheet[FleetView, Orders],
    move: Move,
    target: str | None,
    fire_at: str | None,
    aim: System | None,
) -> dict[str, Draft]:
    """The helm's and the guns' orders, for those of the two that the user holds."""
    state = sheet.battle.state
    ship = state.ships[sheet.unit]
    if not ship.active:
        raise Refusal("not-active", name=ship.name, status_term=f"status-{ship.status}")
    orders: dict[str, Any] = {}
    if Station.HELM in sheet.posts or move is not Move.HOLD or target:
        orders = {"move": move, "target": ship_named(state, target).id if target else None}
        if move is Move.APPROACH and not target:
            orders["target"] = _obvious_target(sheet, fire_at)
    if Station.GUNS in sheet.posts or fire_at or aim:
        salvo = {ship_named(state, fire_at).id: ship.design.tubes} if fire_at else {}
        orders |= {"missiles": salvo, "aim": aim}
    return drafted(**orders)


def _obvious_target(sheet: OrderSheet[FleetView, Orders], fire_at: str | None) -> int | None:
    state = sheet.battle.state
    if fire_at:
        return ship_named(state, fire_at).id
    enemies = [ship for ship in missile_targets(state, state.ships[sheet.unit]) if ship.active]
    return enemies[0].id if len(enemies) == 1 else None
