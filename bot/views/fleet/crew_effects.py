"""What each crew action would do now, in a line short enough for a menu."""

from functools import cached_property

from bot.locales.markup import Text
from bot.locales.words import Words
from bot.table.view import OrderSheet
from rules.fleet import crew
from rules.fleet.actions import Action, CrewOrder
from rules.fleet.orders import Orders
from rules.fleet.outlook import Outlook, Shot
from rules.fleet.phases.crew_actions import RALLIED_TEAMS, extra_missiles, tubes_at_risk
from rules.fleet.phases.lasers import laser_target_number
from rules.fleet.phases.repairs import broken
from rules.fleet.ship import Ship
from rules.fleet.terms import Station
from rules.fleet.view import FleetView


class Effects:
    def __init__(self, sheet: OrderSheet[FleetView, Orders], words: Words) -> None:
        self._sheet, self._words, self._state = sheet, words, sheet.battle.state
        self._ship = self._state.ships[sheet.unit]

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(self._state, self._ship, self._sheet.orders)

    def of(self, order: CrewOrder) -> Text:
        action, words = order.action, self._words
        if order.crewmate:
            return self._lead(order.crewmate)
        if action is Action.RALLY:
            faults = sum(broken(self._ship).values())
            return words("would-rally", teams=RALLIED_TEAMS, faults=faults)
        if action is Action.SCAN:
            return self._scan(self._state.ships[order.target or 0])
        if not crew.weapons_free(self._state):
            return words("would-idle.no-shooting", effect=words(f"action-{action}.works"))
        if not crew.has_the_means(self._ship, action):
            return words(f"would-idle.{action}")
        return self._in_combat(order)

    def _in_combat(self, order: CrewOrder) -> Text:
        ship, words = self._ship, self._words
        match order.action:
            case Action.EVADE:
                return self._evade()
            case Action.ATTACK_RUN:
                return self._attack_run()
            case Action.JAM:
                return self._jam(self._state.ships[order.target or 0])
            case Action.POINT_DEFENCE:
                rating = ship.rating(Station.GUNS)
                usual, best = (laser_target_number(True, rating, on).value for on in (False, True))
                return words("would-point_defence", count=ship.firing_lasers, was=usual, now=best)
            case Action.RAPID_FIRE:
                fired = ship.salvo + extra_missiles(ship, ship.salvo)
                return words(
                    "would-rapid_fire", was=ship.salvo, now=fired, tubes=tubes_at_risk(ship)
                )
        return words(f"would-{order.action}", damage=ship.design.size)

    def _lead(self, crewmate: Station) -> Text:
        sheet = self._sheet
        if crewmate not in sheet.battle.crew(sheet.unit) or crewmate in sheet.automatic:
            return self._words("would-lead.unplayed")
        theirs = crew.action_of(sheet.orders, crewmate)
        if theirs is None:
            return self._words("would-lead.nothing")
        return self._words("would-lead", action=self._words(f"action-{theirs.action}"))

    def _scan(self, target: Ship) -> Text:
        return self._words("would-scan.contact" if target.mask else "would-scan")

    def _evade(self) -> Text:
        shot = self._outlook.incoming
        if shot is None:
            return self._words("would-idle.no-threat")
        return self._changed("would-evade", shot, shot.needs(dodged=True))

    def _attack_run(self) -> Text:
        shot = self._outlook.outgoing
        if shot is None:
            return self._words("would-attack_run.no-target")
        if not shot.target.shield_up:
            return self._words("would-attack_run.no-shield")
        return self._changed("would-attack_run", shot, shot.needs(Action.ATTACK_RUN))

    def _jam(self, enemy: Ship) -> Text:
        shot = self._outlook.threat_from(enemy)
        if shot is None:
            return self._words("would-idle.cannot-reach")
        return self._changed("would-jam", shot, shot.needs(Action.JAM))

    def _changed(self, key: str, shot: Shot, now: int) -> Text:
        if shot.attacker.mask or shot.target.mask:
            return self._words(f"{key}.contact")
        if now == shot.needs():
            return self._words("would-idle.no-gain", needed=now)
        return self._words(key, was=shot.needs(), now=now)
