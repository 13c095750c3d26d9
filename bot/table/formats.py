"""Battles, steps and drafts to and from the rows of the store."""

import json
from collections.abc import Iterable

from bot.store.battles import BattleRow
from bot.store.drafts import DraftRow
from bot.store.steps import StepRow
from bot.table.base import Seating, Timer
from bot.table.battle import Battle
from bot.table.game import Drafts, Game, Seat
from bot.table.record import Record
from bot.table.terms import Stage
from rules.refusal import Refusal

# Stored with every document. A new field with a default needs no new format; any other change
# raises this, and is undone here for the documents that have an older one.
FORMAT = 2
_BATCH = 500


def readable(document: str, format: int, known: int = FORMAT) -> str:
    """A later release may have stored things that this one would drop without a word."""
    if format > known:
        raise Refusal("stored-by-newer")
    return document


def battle_row(battle: Battle) -> BattleRow:
    return BattleRow(
        id=battle.id,
        server=battle.server,
        channel=battle.channel,
        parent=battle.parent,
        game=battle.game.name,
        title=battle.title,
        seed=battle.seed,
        format=FORMAT,
        stage=battle.stage,
        revision=battle.revision,
        round=battle.round,
        dice_drawn=battle.dice_drawn,
        board_message=battle.board_message,
        timer=battle.timer.model_dump_json(),
        seating=battle.seating.model_dump_json(),
        state=battle.game.state_format.dump_json(battle.state).decode(),
    )


def read_battle(game: Game, row: BattleRow, ready: Iterable[tuple[int, str]]) -> Battle:
    state = game.state_format.validate_json(readable(row.state, row.format))
    return Battle(
        id=row.id,
        server=row.server,
        channel=row.channel,
        parent=row.parent,
        game=game,
        title=row.title,
        seed=row.seed,
        stage=Stage(row.stage),
        revision=row.revision,
        round=row.round,
        dice_drawn=row.dice_drawn,
        board_message=row.board_message,
        timer=Timer.model_validate_json(row.timer),
        seating=Seating.model_validate_json(row.seating),
        state=state,
        ready={Seat(*seat) for seat in ready},
    )


def step_row(game: Game, record: Record) -> StepRow:
    """JSON, with the events last and a batch of them to a line.

    No other thread runs during a call to pydantic, so a long step is written and read in several.
    """
    but_events = record.model_dump_json(exclude={"events"}, by_alias=True)
    head = but_events.removesuffix("}") + ',"events":['
    batches = (list(record.events[at : at + _BATCH]) for at in range(0, len(record.events), _BATCH))
    events = b",\n".join(game.events_format.dump_json(batch)[1:-1] for batch in batches)
    return StepRow(record.revision, FORMAT, record.undone, f"{head}\n{events.decode()}\n]}}")


def read_record(game: Game, row: StepRow) -> Record:
    head, *lines = readable(row.record, row.format).split("\n")
    record = game.record_format.model_validate_json(head + "".join(lines[-1:]))
    events = list(record.events)  # an older row is one line
    for batch in lines[:-1]:
        events += game.events_format.validate_json(f"[{batch.removesuffix(',')}]")
    record.events = events
    record.undone = bool(row.undone)
    return record


def draft_rows(drafts: Drafts) -> list[DraftRow]:
    return [DraftRow(*seat, FORMAT, json.dumps(draft)) for seat, draft in drafts.items()]


def read_drafts(rows: Iterable[DraftRow]) -> Drafts:
    return {Seat(row.unit, row.post): json.loads(readable(row.fields, row.format)) for row in rows}
