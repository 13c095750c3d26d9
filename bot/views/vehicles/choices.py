"""What each choice on a crew member's panel does to their list."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from bot.table.game import Draft, Seat
from bot.table.terms import Stale
from bot.table.vehicles.game import actor_at, drafted
from bot.table.view import OrderSheet
from bot.views.controls import HOME, Place
from rules.refusal import Refusal
from rules.vehicles import legality
from rules.vehicles.actor import Actor
from rules.vehicles.autopilot import autopilot
from rules.vehicles.orders import Action, CrewOrders, Orders
from rules.vehicles.view import SkirmishView

CrewSheet: TypeAlias = OrderSheet[SkirmishView, CrewOrders]

ADD_MOVEMENT, ADD_COMBAT, ADD_HELP = "movement", "combat", "help"
REPEAT, SUGGEST, REMOVE_LAST, CLEAR, EVADE = "repeat", "suggest", "remove", "clear", "evade"
_HELPING = "ally-"  # and the crew member's id: on that page, the item is the ally


def actors(sheet: CrewSheet, posts: Sequence[str]) -> list[Actor]:
    found = (actor_at(sheet.battle.state, Seat(sheet.unit, post)) for post in posts)
    return [actor for actor in found if actor]


def helping_page(actor: Actor) -> str:
    return f"{_HELPING}{actor.member.id}"


def actor_of(sheet: CrewSheet, place: Place) -> Actor:
    """Whose list the page is about."""
    post = str(place.item) if place.page == HOME else place.page.removeprefix(_HELPING)
    return actors(sheet, [post if post in sheet.posts else sheet.posts[0]])[0]


def ally_of(actor: Actor, place: Place) -> int | None:
    allies = [ally.id for ally in actor.state.allies(actor.vehicle)]
    if place.page == HOME or not allies:
        return None
    return place.item if place.item in allies else allies[0]


def orders_of(sheet: CrewSheet, actor: Actor) -> Orders:
    automatic = str(actor.member.id) in sheet.automatic
    return autopilot(actor) if automatic else sheet.orders[actor.member.id]


def value_of(action: Action) -> str:
    parts = (
        action.manoeuvre,
        action.target,
        action.ally,
        action.system,
        action.fire,
        action.weapon,
    )
    return ".".join(str(part or "") for part in parts)


def choose(
    sheet: CrewSheet, place: Place, control: str, values: Sequence[str]
) -> Mapping[str, Draft]:
    if sheet.battle.state.under_way:
        raise Refusal("lists-revealed")
    actor = actor_of(sheet, place)
    # Taking over from the autopilot takes the whole vehicle, so the others keep its lists.
    taken = actors(sheet, [post for post in sheet.posts if post in sheet.automatic])
    lists = {one.member.id: autopilot(one) for one in taken}
    if control == SUGGEST:
        lists |= _for_the_idle(sheet)
    lists[actor.member.id] = _changed(actor, orders_of(sheet, actor), place, control, values[0])
    return {str(id): drafted(orders) for id, orders in lists.items()}


def _for_the_idle(sheet: CrewSheet) -> dict[int, Orders]:
    """A suggestion for each of the user's lists that is empty, or their gunner would sit idle."""
    own = [(actor, orders_of(sheet, actor)) for actor in actors(sheet, sheet.posts)]
    return {one.member.id: _suggested(one, orders) for one, orders in own if not orders.actions}


def _suggested(actor: Actor, orders: Orders) -> Orders:
    return replace(orders, actions=autopilot(actor).actions)


def _changed(actor: Actor, orders: Orders, place: Place, control: str, value: str) -> Orders:
    if control == SUGGEST:
        return _suggested(actor, orders)
    if control == REPEAT:
        last = actor.member.last or Orders()
        return replace(last, actions=legality.still_allowed(actor, last.actions))
    if control == EVADE:
        return replace(orders, evade=value == "on")
    if control in (REMOVE_LAST, CLEAR):
        # The button says how many to keep, so that a double click removes only one.
        return replace(orders, actions=orders.actions[: int(value)])
    for action in legality.additions(actor, orders.actions, ally_of(actor, place)):
        if value_of(action) == value:
            return replace(orders, actions=(*orders.actions, action))
    raise Stale
