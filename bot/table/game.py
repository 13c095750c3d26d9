"""What the table asks of a game. `S` is its public state, and `O` one unit's orders."""

from collections.abc import Hashable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from pydantic import TypeAdapter

from rules.dice import Dice
from rules.units import GameState, Outcome, Unit

S = TypeVar("S", bound=GameState)
O_co = TypeVar("O_co", covariant=True)


class Seat(NamedTuple):
    """A place from which orders are given: a ship's station, or one of a vehicle's crew."""

    unit: int
    post: str


# A seat's unrevealed orders: plain JSON, laid over whatever would stand without them.
Draft: TypeAlias = dict[str, Any]
Drafts: TypeAlias = dict[Seat, Draft]


@dataclass(slots=True)
class Billing:
    """How a unit is named in the report of a step, whatever becomes of it later."""

    name: str
    side: str
    characters: dict[str, str] = field(default_factory=dict)  # by post


class Resolution(NamedTuple):
    events: list[Any]
    unrevealed: Drafts


class Game(Protocol[S, O_co]):
    @property
    def name(self) -> str: ...

    @property
    def state_format(self) -> TypeAdapter[S]: ...

    @property
    def events_format(self) -> TypeAdapter[list[Any]]: ...

    @property
    def deputy(self) -> str | None:
        """The post whose holder gives the orders of any empty one, if the game has such a post."""

    def units(self, state: S) -> Sequence[Unit]:
        """The units that can have a crew, in the order in which they joined."""

    def posts(self, state: S, unit: int) -> Sequence[str]:
        """The posts from which this unit can be given orders now."""

    def parent(self, state: S, unit: int) -> Seat | None:
        """The seat whose holder takes command of a unit that a resolution brought in."""

    def outcome(self, state: S) -> Outcome | None: ...

    def workload(self, state: S) -> int:
        """Roughly what it costs to play a turn and tell it, where firing one missile costs 1."""

    def begin(self, state: S, dice: Dice) -> list[Any]:
        """Get ready to play, with the events of it. Refuses a battle that cannot start."""

    def orders(self, state: S, unit: int, drafts: Mapping[str, Draft]) -> O_co:
        """What the unit will do, given its drafts by post."""

    def takes_orders(self, state: S, seat: Seat) -> bool:
        """Whether any of the seat's orders for this turn has yet to be revealed."""

    def intent(self, state: S, seat: Seat, draft: Draft) -> object:
        """What the seat's unrevealed orders come to with what the unit has, for comparing."""

    def options(self, state: S, seat: Seat) -> Set[Hashable]:
        """Every public fact that an order from this seat could rest on."""

    def check(
        self, state: S, unit: int, drafts: Mapping[str, Draft], post: str, change: Draft
    ) -> None:
        """Refuse a change to one post's draft unless it is legal now."""

    def resolve(
        self, state: S, drafts: Drafts, automatic: Set[Seat], dice: Dice, whole_turn: bool
    ) -> Resolution:
        """Play the rest of the turn, or its next part. The autopilot takes `automatic`."""

    def tidy(self, before: S, after: S, drafts: Drafts) -> Drafts:
        """The drafts, less whatever a GM's edit has made meaningless."""

    def cast(self, state: S, events: Sequence[Any]) -> dict[int, Billing]:
        """Every unit in the state, and any other that the events bring in and take away."""
