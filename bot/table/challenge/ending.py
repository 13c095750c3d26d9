"""How a challenge ends short of a victory, and what takes both of its players."""

from bot.store import battles, steps
from bot.table import formats, policy, timing
from bot.table.battle import Battle
from bot.table.challenge.announcements import CalledOff, FleetShown, GaveUp, Stalemate
from bot.table.challenge.terms import MISSES_TO_FORFEIT, Offer, Proposal
from bot.table.policy import Requester, Right
from bot.table.step import Step
from bot.table.table import Table
from rules.fleet.challenge import LAST_TURN
from rules.fleet.commands import Concede
from rules.refusal import Refusal


async def offer(table: Table, id: int, who: Requester, proposal: Proposal) -> Battle:
    async with table.lock(id):
        battle = await table.load(id)
        policy.require(battle, who, Right.CONCEDE)
        if proposal is Proposal.UNDO and await steps.last_snapshot(table.db, id) is None:
            raise Refusal("nothing-to-undo", limit=steps.UNDO_DEPTH)
        made = Offer(proposal=proposal, by=who.id, revision=battle.revision)
        standing = [one for one in battle.challenge.offers if one.revision == made.revision]
        if made in standing:
            raise Refusal("challenge-offer-stands")
        battle.challenge.offers = [*standing, made]
        async with table.db.batch() as tx:
            now = table.now()
            battles.update(tx, formats.battle_row(battle), timing.wake_at(battle, now), now)
    return battle


def concede(step: Step, user: int) -> None:
    step.announce(GaveUp("conceded", [user]))
    step.apply(Concede(step.battle.challenge.of(user).side))


def forfeiters(battle: Battle) -> list[int]:
    """As a deadline falls: who is about to miss one too many."""
    missed = {user: battle.challenge.of(user).missed + 1 for user in battle.missing()}
    return [user for user, count in missed.items() if count >= MISSES_TO_FORFEIT]


def forfeit(step: Step, users: list[int]) -> None:
    """If both do, it is a draw."""
    step.announce(GaveUp("forfeited", users))
    step.apply(Concede(step.battle.challenge.of(users[0]).side if len(users) == 1 else None))


def count_misses(step: Step, missing: list[int]) -> None:
    for one in step.battle.challenge.contenders:
        one.missed = one.missed + 1 if one.user in missing else 0


def call_off(step: Step) -> None:
    challenge, actor = step.battle.challenge, step.actor
    if actor is None:
        step.announce(CalledOff("lapsed"))
    else:
        declines = actor in challenge.players and not challenge.of(actor).accepted
        step.announce(CalledOff("declined" if declines else "withdrawn", actor))


def draw_if_agreed(step: Step) -> None:
    """The policy lets a player end an undecided challenge only once their rival has agreed."""
    players = step.battle.challenge.players
    if step.actor in players and step.battle.outcome is None:
        step.announce(GaveUp("agreed", players))
        step.apply(Concede(None))


def explain_stalemate(step: Step) -> None:
    """A draw that the battle came to by itself, with both sides still standing."""
    battle, outcome = step.before, step.before.outcome
    if outcome and not (outcome.winner or outcome.last_standing):
        step.announce(Stalemate("turns" if battle.state.turn > LAST_TURN else "ordnance"))


def show_fleets(step: Step) -> None:
    for one in step.battle.challenge.contenders:
        step.announce(FleetShown(one.side, one.fleet))
