"""Who is looking at a battle, and what they are told of a step."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from rules.announcements import Announcement

E_co = TypeVar("E_co", covariant=True)


@dataclass(slots=True, frozen=True)
class Viewer:
    sides: frozenset[str] = frozenset()  # whose secrets they share
    knows_all: bool = False

    @classmethod
    def of_side(cls, side: str) -> "Viewer":
        return cls(frozenset({side}))


PUBLIC = Viewer()
REFEREE = Viewer(knows_all=True)


@dataclass(slots=True)
class UnitLabel:
    """How a unit is named in the report of a step, whatever becomes of it later."""

    name: str
    side: str
    characters: dict[str, str] = field(default_factory=dict)  # by post


@dataclass(slots=True, frozen=True)
class Account(Generic[E_co]):
    """All that happened in a step."""

    announced: Sequence[Announcement]
    events: Sequence[E_co]
    labels: Mapping[int, UnitLabel]


class AccountView(Account[E_co]):
    """As much of an account as one viewer may know."""

    @classmethod
    def whole(cls, account: Account[E_co]) -> "AccountView[E_co]":
        return cls(account.announced, account.events, account.labels)
