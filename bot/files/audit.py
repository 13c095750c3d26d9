"""Checking the dice of a log against its seed."""

import dataclasses
from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from bot.files.log import Log, place_of
from bot.table.games import GAMES
from bot.table.step import Record, StepKind
from rules.dice import Roll, seed_hash, seeded_face
from rules.refusal import Refusal


class Mismatch(Refusal):
    """The file is a log, but not the one that the battle wrote."""


class Audit(NamedTuple):
    dice: int
    rolls: int
    undone_dice: int


def audit(log: Log, posted_hash: str | None = None) -> Audit:
    """Recompute every die, or raise `Mismatch` at the first thing that is wrong."""
    if log.game not in GAMES:
        raise Refusal("log-other-game", game=log.game[:40])
    if log.seed is None:
        raise Refusal("log-unfinished")
    seed = bytes.fromhex(log.seed)
    if seed_hash(seed) != log.seed_hash.lower():
        raise Mismatch("log-wrong-seed")
    if posted_hash not in (None, seed_hash(seed)):
        raise Mismatch("log-wrong-hash", hash=seed_hash(seed))
    drawn = rolls = undone = 0
    for step in log.steps:
        for roll in rolls_in(_events(log, step)):
            _check_roll(roll, seed, drawn, step)
            drawn, rolls = drawn + len(roll.faces), rolls + bool(roll.faces)
            undone += len(roll.faces) * step.undone
    if drawn != log.dice:
        raise Mismatch("log-wrong-total", found=drawn, stated=log.dice)
    _check_steps(log, seed)
    return Audit(drawn, rolls, undone)


def rolls_in(thing: object) -> Iterator[Roll]:
    """Every roll in any game's events, which hold them in the order in which they were drawn."""
    if isinstance(thing, Roll):
        yield thing
        return
    for part in _parts(thing):
        yield from rolls_in(part)


def _parts(thing: object) -> list[Any]:
    if isinstance(thing, list | tuple):
        return list(thing)
    if isinstance(thing, dict | BaseModel):
        return list(dict(thing).values())
    if dataclasses.is_dataclass(thing):
        return [getattr(thing, field.name) for field in dataclasses.fields(thing)]
    return []


def _events(log: Log, step: Record) -> list[Any]:
    # Typed, because the order of an event's fields is the game's and not the file's.
    try:
        return GAMES[log.game].events_format.validate_python(step.events)
    except ValidationError as invalid:
        raise Mismatch("log-bad-event", place=f"events{place_of(invalid)}", **_at(step)) from None


def _at(step: Record) -> dict[str, str]:
    return {"step": str(step.revision), "turn": str(step.turn)}


def _check_roll(roll: Roll, seed: bytes, drawn: int, step: Record) -> None:
    facts = _at(step) | {"purpose": roll.purpose[:40]}
    if roll.first != drawn:
        raise Mismatch("log-out-of-place", first=str(roll.first), due=str(drawn), **facts)
    if roll.sides < 2:
        raise Mismatch("log-bad-event", place="sides", **_at(step))
    for counter, face in enumerate(roll.faces, drawn):
        if face != (true := seeded_face(seed, counter, roll.sides)):
            raise Mismatch("log-altered", die=str(counter), face=str(face), true=true, **facts)


def _check_steps(log: Log, seed: bytes) -> None:
    """No step is missing, and the log agrees with what its first, last and undos announced."""
    steps = log.steps
    if not steps or steps[0].kind is not StepKind.START or steps[-1].kind is not StepKind.END:
        raise Mismatch("log-cut-short")
    for revision, step in enumerate(steps, steps[0].revision):
        if step.revision != revision:
            raise Mismatch("log-step-missing", step=str(revision))
    taken_back = {step.undoes.revision for step in steps if step.undoes}
    for step in steps:
        if step.undone != (step.revision in taken_back):
            raise Mismatch("log-wrong-undo", **_at(step))
    announced = {note.what: note.facts for step in (steps[0], steps[-1]) for note in step.notes}
    opening, closing = announced.get("started", {}), announced.get("seed", {})
    if (opening.get("hash"), closing.get("seed")) != (seed_hash(seed), seed.hex()):
        raise Mismatch("log-wrong-seed")
    if (stated := closing.get("dice")) != log.dice:
        raise Mismatch("log-wrong-total", found=log.dice, stated=str(stated)[:20])
