"""What an aimed salvo is likely to do, with the criticals that come of it."""

from collections import defaultdict
from functools import lru_cache
from math import comb
from typing import NamedTuple

from rules.fleet.chances import Defences, defences, success_chance
from rules.fleet.phases.armour import faces_through
from rules.fleet.phases.criticals import system_hit
from rules.fleet.phases.impact import number_to_hit
from rules.fleet.phases.lasers import default_defence, laser_target_number
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle
from rules.fleet.terms import AIMS, Range, Station, System

AVERAGE_DIE = 3.5
# Criticals add about this much to each point of damage, whatever the ship's size.
WITH_CRITICALS = 1.9
CRIPPLED = 1 / 3


class Forecast(NamedTuple):
    damage: float  # the mean
    system_hit: float  # the chance that a critical strikes the system aimed at


class _Target(NamedTuple):
    defences: Defences
    lasers: int
    guns_rating: int
    structure: int
    counted: int
    threshold: int
    cargo_structure: int
    systems: tuple[int, ...]  # what each of `AIMS` has left to lose


def blast_could_cripple(source: Ship, ship: Ship) -> bool:
    """An average blast, with its criticals, would leave it a third of its structure or less."""
    blast = WITH_CRITICALS * AVERAGE_DIE * source.design.size
    return ship.structure - blast <= CRIPPLED * ship.design.structure


def forecasts(
    battle: FleetBattle, target: Ship, missiles: int, range: Range, rating: int = 0
) -> dict[System | None, Forecast]:
    """For each aim, and for none, if this is the only salvo to arrive."""
    left = {
        System.TUBES: target.tubes,
        System.LASERS: target.lasers,
        System.GENERATOR: target.power,
        System.SHIELD: target.shield_up + target.armour,
        System.BAYS: target.bays,
    }
    values = _Target(
        defences(battle, target),
        target.firing_lasers if target.active else 0,
        target.rating(Station.GUNS),
        max(target.structure, 0),
        target.damage_counted,
        target.design.critical_threshold,
        target.cargo_structure,
        tuple(left[system] for system in AIMS),
    )
    return _forecasts(values, missiles, range, rating)


@lru_cache(maxsize=1024)
def _forecasts(
    target: _Target, missiles: int, range: Range, rating: int
) -> dict[System | None, Forecast]:
    direct = 0.0
    criticals: dict[int, float] = defaultdict(float)
    for points, chance in _damage(target, missiles, range, rating).items():
        direct += chance * points
        criticals[(target.counted + min(points, target.structure)) // target.threshold] += chance
    found = {}
    for aim in (None, *AIMS):
        effects = [(chance, _criticals(target, count, aim)) for count, chance in criticals.items()]
        found[aim] = Forecast(
            direct + sum(chance * effect.damage for chance, effect in effects),
            sum(chance * effect.system_hit for chance, effect in effects),
        )
    return found


def _binomial(dice: int, chance: float) -> list[float]:
    return [comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(dice + 1)]


def _damage(target: _Target, missiles: int, range: Range, rating: int) -> dict[int, float]:
    """The chance of each number of points getting past the lasers, the dodge and the armour."""
    hull = target.defences
    through = len(faces_through(hull.armour, hull.rule)) / 6
    no_six = (5 / 6) ** hull.dodge_dice
    laser_hit = float(success_chance(laser_target_number(True, target.guns_rating)))
    shot_down = _binomial(default_defence(target.lasers, missiles), laser_hit)
    damage: dict[int, float] = defaultdict(float)
    for dodged, of_dodge in ((False, no_six), (True, 1 - no_six)):
        hit = float(success_chance(number_to_hit(range, rating, hull.shield, hull.size, dodged)))
        for downed, of_lasers in enumerate(shot_down):
            for points, chance in enumerate(_binomial(max(missiles - downed, 0), hit * through)):
                damage[points] += of_dodge * of_lasers * chance
    return damage


def _criticals(target: _Target, count: int, aim: System | None) -> Forecast:
    """Each is a run of explosions that ends on a system. Running out of power is approximated."""
    left = dict(zip(AIMS, target.systems, strict=True))
    faces = [system_hit(face, aim) for face in range(1, 7)]
    explodes = (
        {System.EXPLOSION} if left[System.GENERATOR] else {System.EXPLOSION, System.GENERATOR}
    )
    endings = [system for system in faces if system not in explodes]
    explosions = count * (len(faces) - len(endings)) / len(endings)
    extra = 0.0
    for system in dict.fromkeys(endings):
        struck = _binomial(count, endings.count(system) / len(endings))
        wasted = sum(chance * max(times - left[system], 0) for times, chance in enumerate(struck))
        if system is System.GENERATOR:
            explosions += wasted
        else:
            extra += wasted
    damage = explosions * target.defences.size + max(extra - target.cargo_structure, 0)
    on_aim = endings.count(aim) / len(endings) if aim and left[aim] else 0
    return Forecast(damage, 1 - (1 - on_aim) ** count)
