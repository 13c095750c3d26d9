"""The GM's edits to who sits where, for any game."""

from typing import Any

from bot.table.step import Step
from rules.units import Unit


def seat(step: Step[Any], unit: Unit, post: str, user: int | None) -> None:
    """Put a user at a post, or empty it. The unit's drafts go when the step is committed."""
    crew = step.battle.seating.crews.setdefault(unit.id, {})
    if user is None:
        crew.pop(post, None)
    else:
        crew[post] = user
        step.battle.seating.autopilot.pop(unit.id, None)


def set_autopilot(step: Step[Any], unit: Unit, on: bool | None) -> None:
    """Switch a unit's autopilot on or off. Given neither, switch it over."""
    battle = step.battle
    usual = not battle.crew(unit.id)
    if on is None:
        on = not battle.seating.autopilot.get(unit.id, usual)
    if on == usual:
        battle.seating.autopilot.pop(unit.id, None)
    else:
        battle.seating.autopilot[unit.id] = on
    if on:
        step.drafts = {seat: draft for seat, draft in step.drafts.items() if seat.unit != unit.id}
        battle.ready = {seat for seat in battle.ready if seat.unit != unit.id}
    step.note("autopilot-on" if on else "autopilot-off", name=unit.name)
