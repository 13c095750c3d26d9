"""Steps of which the public may know nothing, not even that they were made."""

from collections.abc import Set

from bot.store.outbox import Kind, OutboxEntry
from bot.table.game import Seat
from bot.table.record import Record
from bot.table.step import Step
from bot.table.terms import Stage, StepKind
from rules.viewer import PUBLIC, Viewer


def note_secrets(step: Step, record: Record) -> bool:
    """Keep what the numbering has to hide, and give whether this step is a secret one."""
    secrets, secret = step.battle.seating.secrets, _is_secret(step, record)
    if secret:
        secrets.steps.append(step.battle.revision)
    if step.kind is not StepKind.SETUP and any(label.cover for label in record.labels.values()):
        secrets.dice = True
    return secret


def _is_secret(step: Step, record: Record) -> bool:
    if step.undoes:
        return step.undoes.revision in step.before.seating.secrets.steps and not step.announced
    if step.kind not in (StepKind.SETUP, StepKind.EDIT) or not step.announced:
        return False
    told = step.battle.record_seen_by(record, PUBLIC)
    return not (told.notes or told.events)


def owed_in_secret(step: Step, upset: Set[Seat], holders: Set[int]) -> list[OutboxEntry]:
    """Nothing, but to those for whom the battle now looks different."""
    battle, before = step.battle, step.before
    if battle.stage is not Stage.PLAYING:
        return []

    def changed_for(viewer: Viewer | int) -> bool:
        return battle.seen_by(viewer).state != before.seen_by(viewer).state

    board = OutboxEntry(battle.channel, Kind.BOARD_EDIT, battle.id)
    owed = [board] if changed_for(PUBLIC) else []
    for user in sorted(filter(changed_for, holders | set(before.manned().values()))):
        if any(before.may_order(user, seat) for seat in upset):
            owed.append(OutboxEntry(user, Kind.PANEL, battle.id, battle.revision))
        else:
            owed.append(OutboxEntry(user, Kind.PANEL_EDIT, battle.id))
    return owed
