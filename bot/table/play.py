"""A battle's life: opened, started, resolved, undone and ended."""

import secrets

from bot.store import battles, steps
from bot.table import formats, snapshots
from bot.table.announcements import Ended, Started, WentOnWithout
from bot.table.base import Seating
from bot.table.battle import Battle
from bot.table.game import Game
from bot.table.orders import automatic_seats
from bot.table.policy import Requester, Right
from bot.table.record import Undone
from bot.table.step import Step
from bot.table.table import Table
from bot.table.terms import Stage, Stale, StepKind
from bot.table.view import BattleView
from rules.commands import Begin
from rules.dice import seed_hash
from rules.refusal import Refusal
from rules.units import GameState, sides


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
    gm: Requester,
    title: str,
    game: Game,
    state: GameState,
) -> BattleView:
    battle = Battle(
        server=server,
        channel=channel,
        parent=parent,
        game=game,
        title=title,
        seed=secrets.token_bytes(32),
        seating=Seating(gms=[gm.id], names={gm.id: gm.name}),
        state=state,
    )
    id = await battles.insert(table.db, formats.battle_row(battle), gm.id, table.now())
    if id is None:
        raise Refusal("battle-exists")
    battle.id = id
    return battle.seen_by(gm.id)


async def start(table: Table, id: int, who: Requester) -> None:
    async with table.step(id, who, Right.START) as step:
        battle = step.battle
        if battle.stage is not Stage.SETUP:
            raise Refusal("already-started")
        if len(sides(unit for unit in battle.units if unit.active)) < 2:
            raise Refusal("needs-two-sides")
        battle.stage = Stage.PLAYING
        step.announce(Started(who.id, seed_hash(battle.seed)))
        step.apply(Begin())


async def resolve(
    table: Table, id: int, who: Requester, *, whole_turn: bool, force: bool, revision: int | None
) -> None:
    """A button says which `revision` it was drawn for. A command is for the one that it finds."""
    found = (await table.load(id)).revision if revision is None else revision
    async with table.step(id, who, Right.RESOLVE, revision) as step:
        battle = step.battle
        battle.require_playing()
        if found != battle.revision:
            overtaken_by = await table.record(battle, battle.revision)
            if overtaken_by.kind is StepKind.RESOLVE:
                raise Stale
        excused = (who.id, *battle.timer.passed_over)
        missing = [user for user in battle.missing() if user not in excused]
        if missing and battle.outcome is None:
            if not force:
                raise NotReady(missing, battle.revision)
            step.announce(WentOnWithout(missing, by_deadline=False))
            battle.timer.passed_over += missing
        await battle.work(play, step, whole_turn)


def play(step: Step, whole_turn: bool) -> None:
    battle = step.battle
    automatic = automatic_seats(battle, step.drafts)
    left = battle.game.resolve(battle.state, step.drafts, automatic, whole_turn, step.apply)
    step.whole_turn = whole_turn
    _crew_new_units(step)
    if battle.state.turn == step.before.state.turn:
        # An empty draft still keeps the autopilot off its unit for the rest of the turn.
        step.drafts = {seat: {} for seat in step.drafts} | left
    else:
        step.drafts = {seat: draft for seat, draft in left.items() if not battle.on_autopilot(seat)}


def _crew_new_units(step: Step) -> None:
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


async def undo(table: Table, id: int, who: Requester) -> Step:
    async with table.step(id, who, Right.UNDO) as step:
        snapshot = await steps.last_snapshot(table.db, id)
        if snapshot is None:
            raise Refusal("nothing-to-undo", limit=steps.UNDO_DEPTH)
        was = await table.record(step.battle, snapshot.revision)
        snapshots.restore(step, snapshot)
        restored = step.battle.state
        step.undone_labels = was.labels
        step.undoes = Undone.model_construct(
            revision=was.revision,
            kind=was.kind,
            turn=was.turn,
            whole_turn=restored.turn != step.before.state.turn and not restored.under_way,
            announced=was.announced,
            notes=was.notes,
        )
    return step


async def end(table: Table, id: int, who: Requester, revision: int | None = None) -> Step:
    async with table.step(id, who, Right.END, revision) as step:
        battle, outcome = step.battle, step.battle.outcome
        manager = None if who.id in battle.seating.gms else who.id
        if manager:
            battle.seating.names[manager] = who.name
        winner, seed = outcome.winner if outcome else None, battle.seed.hex()
        step.announce(Ended(outcome is not None, winner, manager, seed, battle.dice_drawn))
        battle.stage, battle.ready, step.drafts = Stage.ENDED, set(), {}
    return step
