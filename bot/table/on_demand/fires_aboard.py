"""The GM's steps that start and end a fire aboard a unit, in any game."""

from bot.table.game import FireAboard
from bot.table.on_demand.fires import require_name_and_room
from bot.table.step import Step
from rules.commands import EndFire, StartFire
from rules.names import clean, pick
from rules.refusal import Refusal
from rules.viewer import Cover


def start(
    step: Step,
    typed_unit: str,
    name: str,
    faces: list[int] | None,
    resistance: int | None,
    least_type: int,
) -> None:
    game, name = step.battle.game, clean(name)
    if cover := Cover.called(typed_unit):
        labels = game.labels(step.view, ()).values()
        typed_unit = next((label.name for label in labels if label.cover == cover), typed_unit)
    unit, burning = pick(typed_unit, game.units(step.view), game.unit_kind), game.fires(step.view)
    aboard = [one.name for one in burning if one.unit.id == unit.id]
    require_name_and_room(name, aboard, len(burning))
    step.apply(StartFire(unit.id, name, faces, resistance, least_type))


def end(step: Step, chosen: FireAboard, name: str) -> None:
    """`chosen` was read before the step began, and may have gone out since."""
    burning = {(one.unit.id, one.id) for one in step.battle.game.fires(step.view)}
    if (chosen.unit.id, chosen.id) not in burning:
        raise Refusal("fire-over", name=name)
    step.apply(EndFire(chosen.unit.id, chosen.id, name))
