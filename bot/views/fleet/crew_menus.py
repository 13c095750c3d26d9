"""Crew actions on a ship's panel: the menus, what each choice would do now, and the read-back."""

from bot.locales.markup import Text, join, small
from bot.locales.words import Words
from bot.table.fleet.drafts import drafted
from bot.table.game import Draft
from bot.table.terms import Stale
from bot.table.view import OrderSheet
from bot.views.controls import PICK, Menu, Option, Page
from bot.views.fleet.crew_effects import Effects
from bot.views.fleet.crew_story import mark
from rules.fleet import crew
from rules.fleet.actions import ACTION_ORDER, CrewOrder
from rules.fleet.legality import still_open
from rules.fleet.orders import Orders
from rules.fleet.phases.crew_actions import action_target_number
from rules.fleet.terms import Station
from rules.fleet.view import FleetView

ACTION = "action"
NO_ACTION = "none"
MOST_MENUS = 4


def chosen_action(sheet: OrderSheet[FleetView, Orders], post: str, value: str) -> dict[str, Draft]:
    state = sheet.battle.state
    for station in _own_stations(sheet):
        for order in (None, *crew.choices(state, state.ships[sheet.unit], station)):
            if (station, _value(order)) == (post, value):
                return drafted(**{ACTION_ORDER[station]: order})
    raise Stale


def _own_stations(sheet: OrderSheet[FleetView, Orders]) -> list[Station]:
    """Those whose characters this user plays. A captain does not play the ones that they cover."""
    state, players = sheet.battle.state, sheet.battle.crew(sheet.unit)
    actors = crew.actors(state, state.ships[sheet.unit])
    return [station for station in actors if players.get(station) == sheet.user]


def _value(order: CrewOrder | None) -> str:
    if order is None:
        return NO_ACTION
    whom = order.target or order.crewmate
    return f"{order.action}.{whom}" if whom else order.action


class CrewMenus:
    def __init__(self, sheet: OrderSheet[FleetView, Orders], words: Words) -> None:
        self._sheet, self._words = sheet, words
        self._state = sheet.battle.state
        self._ship = self._state.ships[sheet.unit]
        self._open = still_open(self._state, "captain_action")
        self._effects = Effects(sheet, words)

    def _character(self, station: Station) -> str:
        return self._ship.officers[station].name or self._words(f"station-{station}")

    def _title(self, order: CrewOrder) -> Text:
        target = self._state.ships[order.target].name if order.target else ""
        target = self._character(order.crewmate) if order.crewmate else target
        return self._words(f"action-{order.action}.doing", target=target)

    def menus(self) -> list[Menu]:
        return [self._menu(station) for station in _own_stations(self._sheet) if self._open]

    def _menu(self, station: Station) -> Menu:
        words, name = self._words, self._character(station)
        chosen = crew.action_of(self._sheet.orders, station)
        needed = action_target_number(self._ship.officers[station].rating).value
        options = [Option(NO_ACTION, words("option-no-action", character=name), chosen is None)]
        for order in crew.choices(self._state, self._ship, station):
            text = words("option-action", action=self._title(order), needed=needed)
            options.append(Option(_value(order), text, order == chosen, self._effects.of(order)))
        return Menu(f"{ACTION}.{station}", words("menu-action", character=name), options)

    def page(self, item: int) -> Page:
        menus = self.menus()
        if len(menus) > MOST_MENUS:  # one player at every station
            item %= len(menus)
            names = enumerate(map(self._character, _own_stations(self._sheet)))
            picks = [Option(str(index), join([name]), index == item) for index, name in names]
            menus = [Menu(PICK, self._words("panel-crew"), picks), menus[item]]
        return Page(hint=self._words("hint-actions"), menus=menus)

    def read_back(self) -> list[Text]:
        """Every player's action, since crewmates see each other's choices."""
        sheet, words = self._sheet, self._words
        players, lines, unplayed = sheet.battle.crew(sheet.unit), [], []
        for station in crew.actors(self._state, self._ship) if self._open else ():
            name, order = self._character(station), crew.action_of(sheet.orders, station)
            if station not in players or station in sheet.automatic:
                unplayed.append(name)
            elif crew.at_a_fire(self._ship, sheet.orders, station):
                lines.append(words("order-at-a-fire", character=name))
            elif order is None:
                lines.append(words("order-no-action", character=name))
            else:
                lines.append(words("order-action", character=name, action=self._title(order)))
                if players[station] == sheet.user:
                    lines.append(small(self._effects.of(order)))
        if unplayed:
            lines.append(small(words("order-unplayed", names=words.listing(unplayed))))
        return lines + self._in_effect()

    def _in_effect(self) -> list[Text]:
        ship, words, lines = self._ship, self._words, []
        for attempt in ship.attempts:
            target = self._state.ships.get(attempt.target or 0)
            about = f" ({target.name})" if target else ""
            lines.append(
                join(
                    [join([words(f"action-{attempt.action}"), about], ""), mark(attempt.works)], " "
                )
            )
        lines = [words("order-rolled", actions=join(lines))] if lines else []
        if scanned := self._state.unit(ship.scanned):
            lines.append(small(words("order-scanned", target=scanned.name)))
        return lines
