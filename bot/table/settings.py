"""A battle's settings: the table's own, and its game's house rules."""

from bot.table import durations
from bot.table.announcements import DeadlineSet, SettingSet
from bot.table.base import BattleBase
from bot.table.game import Details
from bot.table.step import Step
from rules.announcements import Announcement, Note, RuleSet
from rules.commands import SetRule
from rules.refusal import Refusal

OWN = ("auto_resolve", "cover_absent", "reports")  # fields of the seating


def described(battle: BattleBase) -> list[Note]:
    """Every setting, as the note that announces its present value."""
    present: list[Announcement] = [DeadlineSet(battle.seating.deadline)]
    present += [SettingSet(name, getattr(battle.seating, name)) for name in OWN]
    present += [RuleSet(*rule) for rule in battle.game.house_rules(battle.state).items()]
    return [note for setting in present for note in setting.notes({})]


def change(step: Step, deadline: str | None, values: Details) -> None:
    battle, seating = step.battle, step.battle.seating
    if deadline is not None and (seconds := durations.parse(deadline)) != seating.deadline:
        seating.deadline = seconds
        step.announce(DeadlineSet(seconds))
    house_rules = battle.game.house_rules(battle.state)
    for name, value in values.items():
        assert isinstance(value, bool | str)
        if name in OWN:
            if value != getattr(seating, name):
                setattr(seating, name, value)
                step.announce(SettingSet(name, value))
        elif name not in house_rules:
            raise Refusal("other-game", game_term=f"game-{battle.game.name}")
        elif value != house_rules[name]:
            step.apply(SetRule(name, value))
    if not step.announced:
        raise Refusal("no-change")
