"""When a battle played by post next needs the clock."""

from bot.table.base import Timer
from bot.table.battle import Battle
from bot.table.terms import Stage

REMINDER_AT = 0.75  # of the way to the deadline


def running(battle: Battle) -> bool:
    """The clock stands still with nobody to wait for, so that no battle plays itself out."""
    return bool(battle.manned()) and battle.outcome is None


def terms(battle: Battle) -> tuple[int | None, bool] | None:
    """What the timer was set by. When this changes, it starts again."""
    return (battle.seating.deadline, battle.seating.auto_resolve) if running(battle) else None


def restart(battle: Battle, now: float) -> None:
    deadline = battle.seating.deadline
    if deadline and running(battle):
        battle.timer = Timer(due_at=now + deadline, remind_at=now + REMINDER_AT * deadline)
    else:
        battle.timer = Timer()


def all_in(battle: Battle) -> bool:
    if not battle.seating.auto_resolve or battle.outcome:
        return False
    answers = battle.answers()
    return bool(answers) and all(answers.values())


def ends_by_itself(battle: Battle) -> bool:
    """With no GM, nobody could bring reinforcements to a battle that has been decided."""
    return not battle.refereed and battle.stage is Stage.PLAYING and battle.outcome is not None


def wake_at(battle: Battle, now: float) -> float | None:
    if all_in(battle) or ends_by_itself(battle):
        return now
    return battle.timer.remind_at or battle.timer.due_at
