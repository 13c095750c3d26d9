"""In a challenge, no name of one side's depends on a name of the other's."""

import random

import pytest

from rules.commands import Begin
from rules.dice import RandomDice
from rules.fleet.apply import apply
from rules.fleet.commands import MeetHeadToHead, Play, Recruit, Reveal
from rules.fleet.orders import Orders
from rules.fleet.state import FleetBattle
from rules.fleet.view import view
from rules.shipyard.stock import STOCK
from rules.viewer import REFEREE, Viewer


def launched(blue, red, known=()):
    """Two carriers, after each has put out a squadron and a pinnace."""
    battle, dice = FleetBattle(), RandomDice(random.Random(1))
    fleets = [("Blue", [Recruit(blue, STOCK["PT"])]), ("Red", [Recruit(red, STOCK["PT"])])]
    for command in (MeetHeadToHead(fleets), Begin(), *map(Reveal, known)):
        apply(battle, command, dice)
    apply(battle, Play({id: Orders(launch=2, pinnaces=1) for id in battle.ships}, True), dice)
    return battle


def names(battle, viewer):
    return [unit.name for unit in view(battle, viewer).units]


@pytest.mark.parametrize("known", [(), (2,)])
@pytest.mark.parametrize("blue", ["Alba", "Alba F1", "Alba PN1"])
def test_a_hidden_namesake_changes_no_name_that_its_rival_sees(blue, known):
    red = Viewer.of_side("Red")
    battle = launched(blue, "Alba", known)
    assert names(battle, red) == names(launched("Brisa", "Alba", known), red)
    assert battle.ships[1].name == blue


def test_the_craft_of_known_namesakes_are_told_apart():
    battle = launched("Alba", "Alba", known=(1, 2))
    assert {"Alba F1", "Alba F1 (Red)", "Alba PN1", "Alba PN1 (Red)"} < set(
        names(battle, Viewer.of_side("Blue"))
    )
    assert len(set(names(battle, REFEREE))) == 6
