"""The one error that a user is meant to see."""

from typing import TypeAlias

Fact: TypeAlias = str | int | list[str]


class Term(str):
    """A fact that is the key of a message, for a place where a user's own words may stand too."""


class Refusal(Exception):
    """A request that cannot be met. It has changed nothing.

    `reason` names the message `refusal-<reason>` in the locales, and `facts` fill it in.
    """

    def __init__(self, reason: str, /, **facts: Fact) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts
