"""What each crew action would do now, in a line short enough for a menu."""

from fractions import Fraction
from functools import cached_property

from bot.locales.markup import Text
from bot.locales.words import Words
from bot.table.view import OrderSheet
from bot.views.fleet.crew_story import repairs_listed
from bot.views.odds.figures import percent
from rules.fleet import crew
from rules.fleet.actions import Action, CrewOrder
from rules.fleet.orders import Orders
from rules.fleet.outlook import Outlook, Shot
from rules.fleet.phases.crew_actions import rally_jobs, rapid_salvo
from rules.fleet.phases.impact import DODGES_ON, EVADES_ON
from rules.fleet.phases.lasers import OVERCHARGED, laser_target_number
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
            what = repairs_listed(rally_jobs(self._ship), words, "brief-repaired.{}")
            return words("would-rally", what=what) if what else words("would-idle.rally")
        if action is Action.SCAN:
            return self._scan(self._state.ships[order.target or 0])
        if not crew.weapons_free(self._state):
            return words("would-idle.no-shooting")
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
                key = "would-point_defence" if ship.shield_up else "would-point_defence.overcharged"
                return words(key, count=ship.firing_lasers, was=usual, now=best, each=OVERCHARGED)
            case Action.RAPID_FIRE:
                best, worst = (rapid_salvo(ship, ship.salvo, works) for works in (True, False))
                return words("would-rapid_fire", was=ship.salvo, now=best, worst=worst)
        return words(f"would-{order.action}")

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
        if not shot.attacker.mask and shot.needs() == shot.needs(dodged=True):
            return self._words("would-idle.no-gain", needed=shot.needs())
        was, now = (
            percent(1 - Fraction(face - 1, 6) ** self._ship.manoeuvre_dice, self._words)
            for face in (DODGES_ON, EVADES_ON)
        )
        return self._words("would-evade", was=was, now=now)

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
