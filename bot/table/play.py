"""A battle's life: opened, started, resolved, undone and ended."""

import secrets
from typing import Any

from bot.store import battles, steps
from bot.table import formats, snapshots
from bot.table.battle import Battle, Seating, Stage
from bot.table.game import Game, S
from bot.table.orders import automatic_seats
from bot.table.step import Step, StepKind, Undone
from bot.table.table import Stale, Table
from rules.dice import seed_hash
from rules.refusal import Refusal
from rules.units import sides


class NotReady(Refusal):
    """Someone has not answered. The GM may go on regardless, at this revision."""

    def __init__(self, missing: list[int], revision: int) -> None:
        super().__init__("not-ready", missing_users=[str(user) for user in missing])
        self.revision = revision


async def create(
    table: Table,
    *,
    server: int,
    channel: int,
    parent: int | None,
    gm: int,
    gm_name: str,
    title: str,
    game: Game[S, Any],
    state: S,
) -> Battle[S]:
    battle = Battle(
        server=server,
        channel=channel,
        parent=parent,
        game=game,
        title=title,
        seed=secrets.token_bytes(32),
        seating=Seating(gms=[gm], names={gm: gm_name}),
        state=state,
    )
    id = await battles.insert(table.db, formats.battle_row(battle), gm, table.now())
    if id is None:
        raise Refusal("battle-exists")
    battle.id = id
    return battle


async def start(table: Table, id: int, gm: int) -> Battle[Any]:
    async with table.step(id, gm, StepKind.START) as step:
        battle = step.battle
        if battle.stage is not Stage.SETUP:
            raise Refusal("already-started")
        if len(sides(unit for unit in battle.units if unit.active)) < 2:
            raise Refusal("needs-two-sides")
        battle.stage = Stage.PLAYING
        step.note("started", gm_user=str(gm), hash=seed_hash(battle.seed))
        step.events += battle.game.begin(battle.state, step.dice)
    return battle


async def resolve(
    table: Table, id: int, gm: int, *, whole_turn: bool, force: bool, revision: int | None
) -> Battle[Any]:
    """A button says which `revision` it was drawn for. A command is for the one that it finds."""
    found = (await table.load(id)).revision if revision is None else revision
    async with table.step(id, gm, StepKind.RESOLVE, revision) as step:
        battle = step.battle
        battle.require_playing()
        if found != battle.revision:
            overtaken_by = await table.record(battle, battle.revision)
            if overtaken_by.kind is StepKind.RESOLVE:
                raise Stale
        excused = (gm, *battle.timer.passed_over)
        missing = [user for user in battle.missing() if user not in excused]
        if missing and battle.outcome is None:
            if not force:
                raise NotReady(missing, battle.revision)
            step.note("forced", missing_users=[str(user) for user in missing])
            battle.timer.passed_over += missing
        await battle.work(play, step, whole_turn)
    return battle


def play(step: Step[Any], whole_turn: bool) -> None:
    battle = step.battle
    automatic = automatic_seats(battle, step.drafts)
    events, left = battle.game.resolve(battle.state, step.drafts, automatic, step.dice, whole_turn)
    step.events += events
    _crew_new_units(step)
    if battle.state.turn == step.before.state.turn:
        # An empty draft still keeps the autopilot off its unit for the rest of the turn.
        step.drafts = {seat: {} for seat in step.drafts} | left
    else:
        step.drafts = {seat: draft for seat, draft in left.items() if not battle.on_autopilot(seat)}


def _crew_new_units(step: Step[Any]) -> None:
    battle, known = step.battle, {unit.id for unit in step.before.units}
    seating = battle.seating
    for unit in battle.units:
        parent = None if unit.id in known else battle.game.parent(battle.state, unit.id)
        if parent is None:
            continue
        player = battle.player_at(parent)
        if player and battle.game.deputy:
            seating.crews[unit.id] = {battle.game.deputy: player}
        if parent.unit in seating.autopilot:
            seating.autopilot[unit.id] = seating.autopilot[parent.unit]
        if parent in battle.ready:
            battle.ready.update(battle.seats(unit.id))


async def undo(table: Table, id: int, gm: int) -> Step[Any]:
    async with table.step(id, gm, StepKind.UNDO) as step:
        snapshot = await steps.last_snapshot(table.db, id)
        if snapshot is None:
            raise Refusal("nothing-to-undo", limit=steps.UNDO_DEPTH)
        was = await table.record(step.battle, snapshot.revision)
        snapshots.restore(step, snapshot)
        restored = step.battle.state
        whole_turn = restored.turn != step.before.state.turn and not restored.under_way
        step.undoes = Undone(
            revision=was.revision,
            kind=was.kind,
            turn=was.turn,
            notes=was.notes,
            whole_turn=whole_turn,
        )
    return step


async def end(
    table: Table, id: int, actor: int, revision: int | None = None, *, manager: str | None = None
) -> Step[Any]:
    """`manager` is the actor's name if they have Manage Server, and so need be no GM."""
    async with table.step(id, actor, StepKind.END, revision, gm_only=manager is None) as step:
        battle = step.battle
        outcome = battle.outcome
        by_gm = actor in battle.seating.gms
        if manager is not None and not by_gm:
            battle.seating.names[actor] = manager
            step.note("closed-by-manager", manager_user=str(actor))
        if outcome and outcome.winner:
            step.note("won", side=outcome.winner)
        elif outcome:
            step.note("drawn")
        elif by_gm:
            step.note("ended")
        step.note("seed", seed=battle.seed.hex(), dice=battle.dice_drawn)
        battle.stage, battle.ready, step.drafts = Stage.ENDED, set(), {}
    return step
