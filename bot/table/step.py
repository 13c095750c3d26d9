"""A step: one public change to a battle, while it is being made and once it is on record."""

from copy import deepcopy
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic

from pydantic import BaseModel

from bot.table.battle import Battle
from bot.table.game import Billing, Drafts, S
from rules.dice import Dice
from rules.refusal import Fact


class StepKind(StrEnum):
    SETUP = "setup"  # an edit before the start, which nobody is told of
    START = "start"
    RESOLVE = "resolve"
    EDIT = "edit"
    UNDO = "undo"
    END = "end"


class Note(BaseModel):
    """Something that the table announces: the message `note-<what>`, filled in by `facts`."""

    what: str
    facts: dict[str, Fact] = {}


class Undone(BaseModel):
    """Enough about the step that an undo took back to say what it was."""

    revision: int
    kind: StepKind
    turn: int
    notes: list[Note]
    whole_turn: bool = False  # and not just a phase or an action of it


class Record(BaseModel):
    """A step as the history keeps it. All of it is public."""

    revision: int
    kind: StepKind
    actor: int | None  # none for the clock
    at: float
    turn: int
    cast: dict[int, Billing]
    notes: list[Note]
    events: list[Any]
    undone: bool = False
    undoes: Undone | None = None


@dataclass(kw_only=True)
class Step(Generic[S]):
    """Change `battle`, say what happened in `notes` and `events`, and the table commits it."""

    kind: StepKind
    actor: int | None
    battle: Battle[S]
    before: Battle[S]
    dice: Dice
    drafts: Drafts = field(repr=False)
    drafts_before: Drafts = field(init=False, repr=False)
    notes: list[Note] = field(default_factory=list)
    events: list[Any] = field(default_factory=list)
    undoes: Undone | None = None

    def __post_init__(self) -> None:
        self.drafts_before = deepcopy(self.drafts)

    def in_same_hands(self) -> set[int]:
        """The units whose drafts are still seen by those who saw them before the step."""
        battle, before = self.battle, self.before
        return {u.id for u in battle.units if battle.commanders(u.id) == before.commanders(u.id)}

    def note(self, what: str, /, **facts: Fact) -> None:
        self.notes.append(Note(what=what, facts=facts))
