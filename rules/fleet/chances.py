"""Exact chances, worked out from the same target numbers that the phases roll against."""

from fractions import Fraction
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

from rules.fleet.phases.armour import faces_through
from rules.fleet.phases.impact import number_to_hit
from rules.fleet.phases.lasers import default_defence, laser_target_number
from rules.fleet.ship import Ship
from rules.fleet.state import FleetBattle, Salvo
from rules.fleet.target_number import TargetNumber
from rules.fleet.terms import ArmourRule, Range, Station


class Defences(NamedTuple):
    """All that stands between a missile which the lasers have missed and a ship's structure."""

    dodge_dice: int
    shield: bool
    size: int
    armour: int
    rule: ArmourRule


def defences(battle: FleetBattle, ship: Ship) -> Defences:
    return Defences(
        ship.manoeuvre_dice, ship.shield_up, ship.design.size, ship.armour, battle.rules.armour
    )


def success_chance(needed: TargetNumber) -> Fraction:
    return Fraction(7 - needed.lowest_face, 6)


@cache
def contest_chance(dice: int, against: int) -> Fraction:
    """Of having one's way in a manoeuvre, ties rolled again. A ship with no dice has no wish."""
    if not dice or not against:
        return Fraction(bool(dice))
    wins, losses = _highest_beats(dice, against), _highest_beats(against, dice)
    return Fraction(wins, wins + losses)


def _highest_beats(dice: int, against: int) -> int:
    """The number of throws in which the first pool has the higher die."""
    return sum(
        (pow(face, dice) - pow(face - 1, dice)) * pow(face - 1, against) for face in range(1, 7)
    )


@lru_cache(maxsize=4096)
def missiles_past_lasers(missiles: int, lasers: int, rating: int = 0) -> Fraction:
    """How many are expected to outlive the default defence. Surplus hits are wasted."""
    dice = default_defence(lasers, missiles)
    hit = success_chance(laser_target_number(True, rating))
    expected = Fraction()
    for hits in range(min(dice + 1, missiles)):
        expected += (missiles - hits) * comb(dice, hits) * hit**hits * (1 - hit) ** (dice - hits)
    return expected


@lru_cache(maxsize=4096)
def damage_chance(target: Defences, range: Range, rating: int = 0) -> Fraction:
    """That a missile which arrives takes a point of structure: past the dodge and the armour."""
    plain, dodged = (
        success_chance(number_to_hit(range, rating, target.shield, target.size, dodge))
        for dodge in (False, True)
    )
    no_six = Fraction(5, 6) ** target.dodge_dice
    through = Fraction(len(faces_through(target.armour, target.rule)), 6)
    return (no_six * plain + (1 - no_six) * dodged) * through


def expected_damage(battle: FleetBattle, salvo: Salvo) -> Fraction:
    """The structure that a salvo takes before any critical, if it is the only one to arrive."""
    target = battle.ships[salvo.target]
    return damage_from(battle, target, salvo.missiles, salvo.range, salvo.rating)


def damage_from(
    battle: FleetBattle, target: Ship, missiles: int, range: Range, rating: int = 0
) -> Fraction:
    """The same, for missiles that have yet to be launched."""
    lasers = target.firing_lasers if target.active else 0
    arriving = missiles_past_lasers(missiles, lasers, target.rating(Station.GUNS))
    return arriving * damage_chance(defences(battle, target), range, rating)
