"""Checking the dice of a log against its seed."""

import dataclasses
from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from bot.files.log import Head, Log, place_of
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
    head = log.head
    if head.game not in GAMES:
        raise Refusal("log-other-game", game=head.game[:40])
    if head.seed is None:
        raise Refusal("log-unfinished")
    seed = bytes.fromhex(head.seed)
    if seed_hash(seed) != head.seed_hash.lower():
        raise Mismatch("log-wrong-seed")
    if posted_hash not in (None, seed_hash(seed)):
        raise Mismatch("log-wrong-hash", hash=seed_hash(seed))
    drawn = rolls = undone = 0
    sequence = _Sequence()
    for step in log.steps():
        for roll in rolls_in(_events(head, step)):
            _check_roll(roll, seed, drawn, step)
            drawn, rolls = drawn + len(roll.faces), rolls + bool(roll.faces)
            undone += len(roll.faces) * step.undone
        sequence.follow(step)
    if drawn != head.dice:
        raise Mismatch("log-wrong-total", found=drawn, stated=head.dice)
    sequence.check(head, seed)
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


def _events(head: Head, step: Record) -> list[Any]:
    # Typed, because the order of an event's fields is the game's and not the file's.
    try:
        return GAMES[head.game].events_format.validate_python(step.events)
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


class _Sequence:
    """Sees that no step is missing, and that the log agrees with what its steps announced."""

    def __init__(self) -> None:
        self._first: Record | None = None
        self._last: Record | None = None
        self._awaiting_undo: dict[int, dict[str, str]] = {}  # where each is, by its revision
        self._fault: Mismatch | None = None

    def follow(self, step: Record) -> None:
        if self._last and step.revision != self._last.revision + 1:
            self._note(Mismatch("log-step-missing", step=str(self._last.revision + 1)))
        self._first, self._last = self._first or step, step
        if (undone := step.undoes) and not self._awaiting_undo.pop(undone.revision, None):
            self._note(Mismatch("log-wrong-undo", step=str(undone.revision), turn=str(undone.turn)))
        if step.undone:
            self._awaiting_undo[step.revision] = _at(step)

    def _note(self, fault: Mismatch) -> None:
        """Kept for the end, because a wrong die says more."""
        self._fault = self._fault or fault

    def check(self, head: Head, seed: bytes) -> None:
        first, last = self._first, self._last
        if not (first and last and first.kind is StepKind.START and last.kind is StepKind.END):
            raise Mismatch("log-cut-short")
        if self._fault:
            raise self._fault
        if never_undone := next(iter(self._awaiting_undo.values()), None):
            raise Mismatch("log-wrong-undo", **never_undone)
        announced = {note.what: note.facts for note in (*first.notes, *last.notes)}
        opening, closing = announced.get("started", {}), announced.get("seed", {})
        if (opening.get("hash"), closing.get("seed")) != (seed_hash(seed), seed.hex()):
            raise Mismatch("log-wrong-seed")
        if (stated := closing.get("dice")) != head.dice:
            raise Mismatch("log-wrong-total", found=head.dice, stated=str(stated)[:20])
