"""The menus and buttons of a crew member's panel. They offer only what can be paid for."""

from bot.locales.markup import Text, escape
from bot.locales.words import Words
from bot.views import controls
from bot.views.controls import PICK, Link, Menu, Option, Page, Place
from bot.views.vehicles import choices
from bot.views.vehicles.briefing import prospects
from bot.views.vehicles.choices import CrewSheet
from bot.views.vehicles.wording import action_name, names_in
from rules.vehicles import legality
from rules.vehicles.actor import Actor
from rules.vehicles.orders import Action, Orders
from rules.vehicles.terms import MOVEMENT


def page(sheet: CrewSheet, place: Place, words: Words) -> Page:
    if sheet.battle.state.under_way:
        return Page()
    actor = choices.actor_of(sheet, place)
    orders = choices.orders_of(sheet, actor)
    if ally := choices.ally_of(actor, place):
        return _helping(actor, orders, ally, words)
    offered = legality.additions(actor, orders.actions)
    movement = [action for action in offered if action.manoeuvre in MOVEMENT]
    combat = [action for action in offered if action.manoeuvre not in MOVEMENT]
    menus = [
        _crew_menu(sheet, actor, words),
        _menu(choices.ADD_MOVEMENT, actor, orders, movement, words),
        _menu(choices.ADD_COMBAT, actor, orders, combat, words),
    ]
    last = actor.member.last
    repeat = _button(choices.REPEAT, words) if last and last.actions else None
    return Page(menus=menus, buttons=_buttons(actor, orders, words), beside_ready=repeat)


def _crew_menu(sheet: CrewSheet, chosen: Actor, words: Words) -> Menu:
    crew = [actor.member for actor in choices.actors(sheet, sheet.posts)]
    options = [
        Option(str(one.id), words("vehicle-list-of", name=one.name), one is chosen.member)
        for one in crew
    ]
    return Menu(PICK, words("panel-crew"), options if len(options) > 1 else [])


def _menu(control: str, actor: Actor, orders: Orders, offered: list[Action], words: Words) -> Menu:
    def option(action: Action) -> Option:
        listed = [*orders.actions, action]
        name = action_name(action, names_in(actor.state.vehicles), words)
        description = prospects(actor, listed, len(listed) - 1, words)
        return Option(choices.value_of(action), name, description=description)

    return Menu(control, words(f"vehicle-add-{control}"), list(map(option, offered)))


def _button(control: str, words: Words, value: str = "on") -> controls.Action:
    return controls.Action(words(f"vehicle-button.{control}", value=value), control, value)


def _buttons(actor: Actor, orders: Orders, words: Words) -> list[Link | controls.Action]:
    buttons: list[Link | controls.Action] = [_button(choices.SUGGEST, words)]
    if orders.actions:
        buttons.append(_button(choices.REMOVE_LAST, words, str(len(orders.actions) - 1)))
    if len(orders.actions) > 1:
        buttons.append(_button(choices.CLEAR, words, "0"))
    if actor.member.at_controls:
        buttons.append(_button(choices.EVADE, words, "off" if orders.evade else "on"))
    if actor.state.allies(actor.vehicle):
        buttons.append(Link(words("vehicle-button.ally"), choices.helping_page(actor)))
    return buttons


def _helping(actor: Actor, orders: Orders, ally: int, words: Words) -> Page:
    allies = [
        Option(str(one.id), escape(one.name), one.id == ally)
        for one in actor.state.allies(actor.vehicle)
    ]
    offered = legality.additions(actor, orders.actions, ally)
    hint: Text = words("vehicle-helping" if offered else "vehicle-cannot-help")
    menus = [
        Menu(PICK, words("vehicle-button.ally"), allies if len(allies) > 1 else []),
        _menu(choices.ADD_HELP, actor, orders, offered, words),
    ]
    return Page(hint=hint, menus=menus)
