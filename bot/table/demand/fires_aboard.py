"""The GM's steps that start and end a fire aboard a unit, in any game."""

from typing import Any

from bot.table.aboard import FireAboard, FiresAboard
from bot.table.battle import Battle, Stage
from bot.table.demand.dice import loose_dice
from bot.table.demand.fires import require_name_and_room
from bot.table.fleet.fires import FleetFires
from bot.table.step import Step
from bot.table.vehicles.fires import VehicleFires
from rules.fire.action import action_roll
from rules.fire.burning import Fire
from rules.names import clean, pick
from rules.refusal import Refusal

_GAMES: dict[str, FiresAboard[Any]] = {"fleet": FleetFires(), "vehicles": VehicleFires()}


def _fires_of(battle: Battle[Any]) -> FiresAboard[Any]:
    return _GAMES[battle.game.name]


def burning(battle: Battle[Any]) -> list[FireAboard]:
    return _fires_of(battle).burning(battle.state)


def start(
    step: Step[Any],
    typed_unit: str,
    name: str,
    faces: list[int] | None,
    resistance: int | None,
    least_type: int,
) -> None:
    battle, fires, name = step.battle, _fires_of(step.battle), clean(name)
    unit, present = pick(typed_unit, battle.units, fires.unit_kind), burning(battle)
    require_name_and_room(
        name, [one.name for one in present if one.unit.id == unit.id], len(present)
    )
    roll = None
    if faces is None:
        # The log begins at the start, and must hold every die that the seed has given.
        roll = action_roll(loose_dice() if battle.stage is Stage.SETUP else step.dice, "fire")
        faces = roll.faces
    fire = Fire.from_dice(faces, resistance, least_type)
    step.events += fires.start(battle.state, unit.id, name, fire, roll)
    step.note("fire-started", unit=unit.name)


def end(step: Step[Any], chosen: FireAboard, name: str) -> None:
    """`chosen` was read before the step began, and may have gone out since."""
    present = {(one.unit.id, one.id): one for one in burning(step.battle)}
    aboard = present.get((chosen.unit.id, chosen.id))
    if aboard is None:
        raise Refusal("fire-over", name=name)
    _fires_of(step.battle).end(step.battle.state, aboard)
    step.note("fire-ended", name=name)
