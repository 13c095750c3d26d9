"""A battle's settings: the clock, for any game, and a fleet battle's house rules."""

from dataclasses import asdict
from typing import Any

from bot.table import durations
from bot.table.battle import Battle
from bot.table.fleet import edits
from bot.table.fleet.game import FLEET
from bot.table.step import Note, Step
from rules.refusal import Refusal


def described(battle: Battle[Any]) -> list[Note]:
    """Every setting, as the note that announces its present value."""
    seating = battle.seating
    notes = [
        Note(what="deadline", facts={"time": durations.spell(seating.deadline)})
        if seating.deadline
        else Note(what="no-deadline"),
        _switch("auto_resolve", seating.auto_resolve),
    ]
    if battle.game.name == FLEET.name:
        notes += [_switch(*rule) for rule in asdict(battle.of(FLEET).state.rules).items()]
    return notes


def _switch(name: str, value: object) -> Note:
    return Note(what=f"rule-{name}", facts={"value": str(value).lower()})


def change(step: Step[Any], deadline: str | None, auto_resolve: bool | None, **rules: Any) -> None:
    """Whatever is None stays as it is."""
    seating = step.battle.seating
    if deadline is not None:
        seating.deadline = durations.parse(deadline)
    if auto_resolve is not None:
        seating.auto_resolve = auto_resolve
    for name, value in rules.items():
        if value is not None:
            setattr(step.battle.of(FLEET).state.rules, name, value)
    if rules.get("escort_fire") is False:
        edits.end_escorts(step)
    before = described(step.before)
    step.notes += [note for note in described(step.battle) if note not in before]
    if not step.notes:
        raise Refusal("no-change")
