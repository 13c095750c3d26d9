"""Movement manoeuvres, evasions and obstacles: everything that is a handling roll."""

from collections.abc import Iterator

from rules.dice import Dice
from rules.vehicles import attempts, numbers
from rules.vehicles.actor import Actor
from rules.vehicles.events import Deed, Event, LockLost, Manoeuvred, ObstacleMet
from rules.vehicles.orders import Action
from rules.vehicles.rolls import Attempt, Result, Throw
from rules.vehicles.state import Skirmish
from rules.vehicles.terms import Manoeuvre
from rules.vehicles.vehicle import Vehicle


def move(actor: Actor, deed: Deed, dice: Dice) -> Iterator[Event]:
    state, vehicle, _ = actor
    action = deed.action
    result = attempts.movement(actor, action).make(dice, "handling")
    if shake_off := attempts.waiting_shake_off(actor, action):
        target = actor.target(action)
        assert target.pilot
        Actor(state, target, target.pilot).take(shake_off)
    amount = _succeed(actor, action, result) if result.success else 0
    if action.manoeuvre is Manoeuvre.CHARGE:
        amount = vehicle.charge_penalty = numbers.charge_penalty(result.total)
    yield Manoeuvred(deed, result, vehicle.multiple, vehicle.speed, amount, bool(shake_off))
    yield from outrun_locks(state, vehicle)
    if result.opposition:
        yield from outrun_locks(state, actor.target(action))


def _succeed(actor: Actor, action: Action, result: Result) -> int:
    """Gives the advantage gained, if any."""
    state, vehicle, _ = actor
    match action.manoeuvre:
        case Manoeuvre.ACCELERATE:
            gained = numbers.multiples_gained(result.total, state.rules)
            vehicle.multiple = min(vehicle.top_multiple, vehicle.multiple + gained)
        case Manoeuvre.BRAKE:
            vehicle.multiple = max(0, vehicle.multiple - numbers.multiples_shed(result.margin))
        case Manoeuvre.TAIL:
            target = actor.target(action)
            vehicle.tailing, vehicle.tail_total = target.id, result.total
            if target.tailing == vehicle.id:
                target.tailing = None
        case Manoeuvre.SHAKE_OFF:
            actor.target(action).tailing = None
        case Manoeuvre.CHARGE:
            vehicle.charging.append(actor.target(action).id)
        case Manoeuvre.COVER:
            actor.beneficiary(action).protector = vehicle.id
        case Manoeuvre.ADVANTAGE:
            held, enemy = actor.beneficiary(action).advantage, actor.target(action).id
            held[enemy] = max(held.get(enemy, 0), numbers.advantage_gained(result.total))
            return held[enemy]
    return 0


def evade(state: Skirmish, vehicle: Vehicle, attacker: Vehicle, dice: Dice) -> Throw | None:
    """The reaction to a shot that would hit, if the pilot is willing and can pay."""
    pilot, cost = vehicle.pilot, state.rules.evade_cost
    check = attempts.evasion(state, vehicle, attacker.id)
    if not (check and pilot and pilot.declared and pilot.declared.evade and pilot.spare >= cost):
        return None
    pilot.spare -= cost
    vehicle.advantage.pop(attacker.id, None)
    return check.throw(dice, "evasion")


def outrun_locks(state: Skirmish, vehicle: Vehicle) -> Iterator[Event]:
    """After any handling roll, a vehicle slips the lock of whoever is slower."""
    for other in state.vehicles.values():
        if other.lock and other.lock.target == vehicle.id and vehicle.speed > other.speed:
            other.lock = None
            yield LockLost(other.id, vehicle.id)


def obstacle(state: Skirmish, difficulty: int, dice: Dice) -> list[Event]:
    """A free handling roll for every moving vehicle."""
    moving = [vehicle for vehicle in state.active if vehicle.speed]
    events: list[Event] = []
    for vehicle in moving:
        check = attempts.handling(state, vehicle)
        result = Attempt(check, difficulty).make(dice, "obstacle") if check else None
        if not (result and result.success):
            vehicle.multiple -= 1
        events.append(ObstacleMet(vehicle.id, result, vehicle.multiple, vehicle.speed))
    # All meet it at once, so speeds are compared only when all have rolled.
    for vehicle in moving:
        events += outrun_locks(state, vehicle) if vehicle.pilot else ()
    return events
