"""When the autopilot aims, charges or helps an ally."""

from dataclasses import replace

import pytest

from rules.vehicles.actor import Actor
from rules.vehicles.autopilot import autopilot
from rules.vehicles.terms import Mode, System
from tests.rules.vehicles.cases import GUN, act, duel, join, pilot_of, shot

AIM = act("aim", system=System.WEAPONS)


def gunners_list(state, vehicle):
    return autopilot(Actor(state, vehicle, vehicle.crew[1])).actions


@pytest.mark.parametrize(
    ("gunner", "target", "aims"),
    [
        ({}, {}, True),
        ({"ac": 9}, {}, False),
        ({"gunnery": 4}, {}, False),
        ({}, {"damage": 9}, False),
        ({}, {"weapons": []}, False),
    ],
)
def test_a_good_gunner_aims_at_a_damaged_enemys_weapons_with_ac_to_spare(gunner, target, aims):
    own = {"sensors": False, "gunner": {"ac": 10, "gunnery": 6} | gunner}
    state, car, foe = duel(own, {"damage": 10} | target)
    assert gunners_list(state, car) == (shot(foe), *[AIM] * aims, shot(foe))


@pytest.mark.parametrize(
    ("own", "first"),
    [({}, "charge"), ({"sensors": True}, "tail"), ({"pilot": {"ac": 8}}, "tail")],
)
def test_it_charges_what_it_cannot_see_or_lock_if_a_shot_can_follow(own, first):
    state, car, foe = duel({"sensors": False, "multiple": 1} | own, {"unseen": True})
    assert autopilot(pilot_of(state, car)).actions[0] == act(first, foe)


def test_a_crew_with_no_shot_gives_an_ally_advantage_and_spots_for_it():
    state, scout, foe = duel({"weapons": [], "gunner": {}, "multiple": 1}, {"armour": 20})
    ally = join(state, "blue")
    assert autopilot(pilot_of(state, scout)).actions == (act("advantage", foe, ally),)
    assert gunners_list(state, scout) == (act("observe", foe, ally),)


@pytest.mark.parametrize(("damage", "covers"), [(1, True), (0, False)])
def test_an_escort_covers_a_fleeing_ally_that_is_frailer(damage, covers):
    state, escort, _ = duel({"multiple": 1}, mode=Mode.CHASE)
    ward = join(state, "blue", fleeing=True, damage=damage)
    assert (act("cover", ally=ward) in autopilot(pilot_of(state, escort)).actions) is covers


def test_it_fires_the_strongest_weapon_that_reaches():
    short = replace(GUN, name="short", damage=30, near=1, effective=2, maximum=3)
    weapons = [GUN, replace(GUN, name="big", damage=9), short]
    state, car, foe = duel({"weapons": weapons, "gunner": {"ac": 4}}, {"position": 50})
    assert gunners_list(state, car) == (shot(foe, "big"),)
