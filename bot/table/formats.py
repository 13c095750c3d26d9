"""Battles, steps and drafts to and from the rows of the store."""

import json
from collections.abc import Iterable
from typing import Any

from bot.store.battles import BattleRow
from bot.store.drafts import DraftRow
from bot.store.steps import StepRow
from bot.table.battle import Battle, Seating, Stage, Timer
from bot.table.game import Drafts, Game, Seat
from bot.table.games import GAMES
from bot.table.step import Record

# Stored with every document. A new field with a default needs no new format; any other change
# raises this, and is undone here for the documents that have an older one.
FORMAT = 1
_BATCH = 500


def battle_row(battle: Battle[Any]) -> BattleRow:
    return BattleRow(
        id=battle.id or None,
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


def read_battle(row: BattleRow, ready: Iterable[tuple[int, str]]) -> Battle[Any]:
    game = GAMES[row.game]
    return Battle(
        id=row.id or 0,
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
        state=game.state_format.validate_json(row.state),
        ready={Seat(*seat) for seat in ready},
    )


def plain_record(game: Game[Any, Any], record: Record) -> dict[str, Any]:
    plain = record.model_dump(mode="json", exclude={"events"})
    return plain | {"events": game.events_format.dump_python(record.events, mode="json")}


def step_row(game: Game[Any, Any], record: Record) -> StepRow:
    """JSON, with the events last and a batch of them to a line.

    No other thread runs during a call to pydantic, so a long step is written and read in several.
    """
    head = record.model_dump_json(exclude={"events"}).removesuffix("}") + ',"events":['
    batches = (record.events[at : at + _BATCH] for at in range(0, len(record.events), _BATCH))
    events = b",\n".join(game.events_format.dump_json(batch)[1:-1] for batch in batches)
    return StepRow(record.revision, FORMAT, record.undone, f"{head}\n{events.decode()}\n]}}")


def read_record(game: Game[Any, Any], row: StepRow) -> Record:
    head, *lines = row.record.split("\n")
    record = Record.model_validate_json(head + "".join(lines[-1:]))
    record.events = game.events_format.validate_python(record.events)  # an older row is one line
    for batch in lines[:-1]:
        record.events += game.events_format.validate_json(f"[{batch.removesuffix(',')}]")
    record.undone = bool(row.undone)
    return record


def draft_rows(drafts: Drafts) -> list[DraftRow]:
    return [DraftRow(*seat, FORMAT, json.dumps(draft)) for seat, draft in drafts.items()]


def read_drafts(rows: Iterable[DraftRow]) -> Drafts:
    return {Seat(row.unit, row.post): json.loads(row.fields) for row in rows}
