"""The exact chances that the order panel puts beside its choices."""

from bot.locales.markup import Text
from bot.locales.words import Words
from bot.views.odds.figures import decimal, percent
from rules.fleet.chances import contest_chance, expected_damage
from rules.fleet.orders import Mission
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle, Salvo
from rules.fleet.terms import Range, Station
from rules.shipyard.design import FIGHTER_MISSILES


def chase_chance(ship: Ship, quarry: Ship, words: Words) -> Text | None:
    if quarry.side == ship.side or not quarry.active:
        return None
    chance = contest_chance(ship.manoeuvre_dice, quarry.manoeuvre_dice)
    return words("chance-chase", chance=percent(chance, words))


def salvo_damage(
    state: FleetBattle, ship: Ship, target: Ship, missiles: int, words: Words
) -> Text | None:
    """From the present range. At sighting, from the first range at which the salvo could leave."""
    range, key = ship.range_to(target), "chance-damage"
    if range is Range.SIGHTING:
        range, key = Range.LONG, "chance-damage-at-long"
    salvo = Salvo(ship.id, target.id, missiles, range, rating=ship.rating(Station.GUNS))
    return _damage(key, state, salvo, words)


def strike_damage(
    state: FleetBattle, carrier: Ship, target: Ship, armed: int, mission: Mission, words: Words
) -> Text | None:
    """Of the missiles of that many fighters, from the range that their mission has now."""
    missiles, rating = FIGHTER_MISSILES * armed, carrier.rating(Station.FLIGHT)
    salvo = Salvo(carrier.id, target.id, missiles, mission.range, rating=rating)
    return _damage("chance-damage", state, salvo, words)


def _damage(key: str, state: FleetBattle, salvo: Salvo, words: Words) -> Text | None:
    if not salvo.missiles:
        return None
    return words(key, damage=decimal(expected_damage(state, salvo), words))
