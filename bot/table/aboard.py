"""What `/fire` asks of a game: to start, list and end the fires aboard its units.

Such a fire is part of the game's state, and the game burns it with the turn.
"""

from typing import Any, NamedTuple, Protocol, TypeVar

from rules.dice import Roll
from rules.fire.burning import Fire
from rules.units import GameState, Unit

S_contra = TypeVar("S_contra", bound=GameState, contravariant=True)


class FireAboard(NamedTuple):
    id: int  # no other fire aboard that unit has it
    unit: Unit
    name: str
    fire: Fire
    place_term: str | None = None  # the message that names a fire which nobody named


class FiresAboard(Protocol[S_contra]):
    @property
    def unit_kind(self) -> str:
        """Picks the refusal `unknown-<kind>`, for a name that is no unit's."""

    def burning(self, state: S_contra) -> list[FireAboard]:
        """Every fire that still burns."""

    def start(
        self, state: S_contra, unit: int, name: str, fire: Fire, roll: Roll | None
    ) -> list[Any]:
        """Put a fire aboard, or refuse. The events of it must hold `roll`, if there is one.

        `fire.resistance` is what the GM gave, if anything. The name is clean and free.
        """

    def end(self, state: S_contra, aboard: FireAboard) -> None:
        """Take away a fire that `burning` listed."""
