"""What is kept of the moment before a step, and how an undo goes back to it."""

import json
from typing import Any

from bot.store.drafts import DraftRow
from bot.store.steps import SnapshotRow
from bot.table import formats
from bot.table.battle import Seating
from bot.table.game import Drafts
from bot.table.step import Step


def snapshot(step: Step[Any], drafts_before: Drafts) -> SnapshotRow:
    spent = {
        seat: {
            name: order
            for name, order in draft.items()
            if (name, order) not in step.drafts.get(seat, {}).items()
        }
        for seat, draft in drafts_before.items()
    }
    drafts = {"all": formats.draft_rows(drafts_before), "spent": formats.draft_rows(spent)}
    row = formats.battle_row(step.before)
    return SnapshotRow(step.battle.revision, row.format, row.seating, row.state, json.dumps(drafts))


def restore(step: Step[Any], row: SnapshotRow) -> None:
    battle, undone = step.battle, step.before
    battle.seating = Seating.model_validate_json(row.seating)
    battle.seating.names |= undone.seating.names
    battle.state = battle.game.state_format.validate_json(row.state)
    battle.state.next_id = undone.state.next_id  # an id is never used twice
    saved = {
        name: formats.read_drafts(DraftRow(*draft) for draft in rows)
        for name, rows in json.loads(row.drafts).items()
    }
    if battle.state.turn != undone.state.turn:
        step.drafts = saved["all"]
        return
    # Within a turn, a choice made since the step is not the undo's to take back, unless it was
    # made by someone who now loses the seat.
    same = {u.id for u in battle.units if battle.commanders(u.id) == undone.commanders(u.id)}
    drafts = {seat: draft for seat, draft in step.drafts.items() if seat.unit in same}
    for seat, draft in saved["all"].items():
        kept = seat.unit in same
        drafts[seat] = drafts.get(seat, {}) | saved["spent"][seat] if kept else draft
    step.drafts = battle.game.tidy(battle.state, battle.state, drafts)
