"""The slash commands that the bot registered, as one person sees them in one place."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from discord import AppCommandOptionType as Kind

from bot.sandbox.page.room import Client, Place, Room
from bot.sandbox.simulation import LOCALES
from rules.names import fold

Payload = Mapping[str, Any]  # a command, an option or a choice, as Discord takes it
Scalar = str | int | float

_NESTING = (Kind.subcommand.value, Kind.subcommand_group.value)


@dataclass(frozen=True)
class Name:
    registered: str
    shown: str  # in the page's language
    spellings: tuple[str, ...]  # folded, in every language

    def is_called(self, typed: str) -> bool:
        return fold(typed) in self.spellings

    def contains(self, typed: str) -> bool:
        return any(fold(typed) in spelling for spelling in self.spellings)

    def starts_with(self, typed: str) -> bool:
        return any(spelling.startswith(fold(typed)) for spelling in self.spellings)


@dataclass(frozen=True)
class Choice:
    name: Name
    value: Scalar


@dataclass(frozen=True)
class Option:
    name: Name
    description: str
    kind: Kind
    required: bool
    autocomplete: bool
    choices: tuple[Choice, ...]
    least: float | None  # of a number, or of a text's length
    most: float | None


@dataclass(frozen=True)
class Command:
    name: Name  # with its groups: "battle new"
    description: str
    options: tuple[Option, ...]

    def option(self, typed: str) -> Option | None:
        """The page's own language wins where one word names two options."""
        shown = [one for one in self.options if fold(one.name.shown) == fold(typed)]
        return next(iter(shown or [o for o in self.options if o.name.is_called(typed)]), None)


def commands(room: Room, client: Client, place: Place) -> list[Command]:
    locale = LOCALES[room.simulation.language]
    visible = room.simulation.env.backend.visible_commands(
        user_id=client.person.id, channel_id=room.channel(client, place).id
    )
    found = [command for root in visible for command in _leaves([root], locale)]
    return sorted(found, key=lambda command: fold(command.name.shown))


def _leaves(path: list[Payload], locale: str) -> Iterator[Command]:
    options = path[-1].get("options") or []
    if options and options[0]["type"] in _NESTING:
        for child in options:
            yield from _leaves([*path, child], locale)
        return
    yield Command(
        _name(path, locale),
        _localised(path[-1], "description", locale),
        tuple(_option(option, locale) for option in options),
    )


def _option(option: Payload, locale: str) -> Option:
    return Option(
        name=_name([option], locale),
        description=_localised(option, "description", locale),
        kind=Kind(option["type"]),
        required=bool(option.get("required")),
        autocomplete=bool(option.get("autocomplete")),
        choices=tuple(Choice(_name([c], locale), c["value"]) for c in option.get("choices") or ()),
        least=option.get("min_value", option.get("min_length")),
        most=option.get("max_value", option.get("max_length")),
    )


def _name(path: Sequence[Payload], locale: str) -> Name:
    def spelt(locale: str) -> str:
        return " ".join(_localised(node, "name", locale) for node in path)

    spellings = tuple(fold(spelt(one)) for one in LOCALES.values())
    return Name(" ".join(node["name"] for node in path), spelt(locale), spellings)


def _localised(node: Payload, field: str, locale: str) -> str:
    return str((node.get(f"{field}_localizations") or {}).get(locale, node[field]))
