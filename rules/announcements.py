"""What a step has to say beyond its dice: typed facts, worded only when they are shown."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from rules.refusal import Fact

Names: TypeAlias = Mapping[int, str]  # of units, as the reader knows them


@dataclass(slots=True, frozen=True)
class Note:
    """A line to be worded: the message `note-<what>`, filled in by `facts`."""

    what: str
    facts: dict[str, Fact] = field(default_factory=dict)


def note(what: str, /, **facts: Fact) -> Note:
    return Note(what, facts)


class Announcement(ABC):
    """Its fields are what is stored, so its wording can change in any release."""

    @abstractmethod
    def notes(self, names: Names) -> Iterator[Note]: ...


class Ruling(Announcement):
    """An announcement that comes of a command, and so comes again when that is replayed."""


@dataclass
class Joined(Ruling):
    units: list[int]
    side: str
    kind: Literal["joined"] = "joined"

    def notes(self, names: Names) -> Iterator[Note]:
        first, last = names[self.units[0]], names[self.units[-1]]
        yield note("joined", count=len(self.units), first=first, last=last, side=self.side)


@dataclass
class Removed(Ruling):
    unit: int
    kind: Literal["removed"] = "removed"

    def notes(self, names: Names) -> Iterator[Note]:
        yield note("removed", name=names[self.unit])


@dataclass
class FireLit(Ruling):
    unit: int
    kind: Literal["fire_lit"] = "fire_lit"

    def notes(self, names: Names) -> Iterator[Note]:
        yield note("fire-started", unit=names[self.unit])


@dataclass
class FireEnded(Ruling):
    unit: int
    name: str
    kind: Literal["fire_ended"] = "fire_ended"

    def notes(self, names: Names) -> Iterator[Note]:
        yield note("fire-ended", name=self.name)


@dataclass
class RuleSet(Ruling):
    rule: str
    value: bool | str
    kind: Literal["rule_set"] = "rule_set"

    def notes(self, names: Names) -> Iterator[Note]:
        yield note(f"rule-{self.rule}", value=str(self.value).lower())


@dataclass
class Briefed(Ruling):
    text: str
    kind: Literal["briefed"] = "briefed"

    def notes(self, names: Names) -> Iterator[Note]:
        yield note("briefing", text=self.text)


SharedRuling: TypeAlias = Briefed | Joined | Removed | FireLit | FireEnded | RuleSet
