"""From the text of a command's options to their values, with the checks that Discord makes."""

import math

import simcord
from discord import AppCommandOptionType as Kind

from bot.sandbox.page.commands import Option, Scalar
from bot.sandbox.page.requests import Line
from bot.sandbox.page.room import Room
from bot.sandbox.page.typed import Typed, excerpt
from rules.names import fold
from rules.refusal import Refusal

Argument = Scalar | simcord.MemberActor | simcord.ChannelHandle | tuple[str, bytes]

_YES, _NO = ("true", "yes", "si", "verdadero"), ("false", "no", "falso")
_LARGEST_NUMBER = 2**53 - 1
_LONGEST_TEXT = 6000


def arguments(room: Room, typed: Typed, line: Line) -> dict[str, Argument]:
    texts = _texts(typed, line)
    for option in typed.command.options:
        if option.required and option not in texts:
            name, description = option.name.shown, option.description.rstrip(".")
            raise Refusal("sandbox-option-needed", option=name, description=description)
    return {one.name.registered: argument(room, one, text, line) for one, text in texts.items()}


def _texts(typed: Typed, line: Line) -> dict[Option, str]:
    command, texts = typed.command, dict[Option, str]()
    for field in typed.fields:
        if field.option in texts:
            raise Refusal("sandbox-option-twice", option=field.option.name.shown)
        texts[field.option] = field.text
    if line.file:
        takers = [option for option in command.options if option.kind is Kind.attachment]
        if not takers:
            raise Refusal("sandbox-takes-no-file", command=command.name.shown)
        texts[next((option for option in takers if option in texts), takers[0])] = line.file.name
    if typed.loose:
        texts[_takes_loose_text(typed, texts)] = typed.loose
    return texts


def _takes_loose_text(typed: Typed, given: dict[Option, str]) -> Option:
    """`/roll 2d6` means the option that cannot be left out, or the only one there is."""
    options = typed.command.options
    if not options:
        raise Refusal("sandbox-no-options", command=typed.command.name.shown)
    for option in options:
        if option not in given and (option.required or len(options) == 1):
            return option
    names = [option.name.shown for option in options]
    raise Refusal("sandbox-unnamed-option", typed=excerpt(typed.loose), options=names)


def argument(room: Room, option: Option, text: str, line: Line) -> Argument:
    name = option.name.shown
    if option.kind is Kind.attachment:
        if not line.file:
            raise Refusal("sandbox-file-needed", option=name)
        return line.file.name, line.file.data
    if not text:
        raise Refusal("sandbox-option-empty", option=name)
    for pick in line.picks:
        if (pick.option, pick.text) == (option.name.registered, text):
            return pick.value
    if option.choices:
        return _choice(option, text)
    if option.kind is Kind.string:
        return _text(option, text)
    if option.kind in (Kind.integer, Kind.number):
        return _number(option, text)
    if option.kind is Kind.boolean and fold(text) in _YES + _NO:
        return fold(text) in _YES
    offered = fixed_values(room, option)
    for label, value in offered.items():
        if fold(label).lstrip("@#") == fold(text).lstrip("@#"):
            return value
    raise Refusal("sandbox-not-among", option=name, typed=excerpt(text), options=list(offered))


def fixed_values(room: Room, option: Option) -> dict[str, Argument]:
    """What an option can be, by label, where it is not for the bot or the user to say."""
    if option.kind is Kind.boolean:
        return {room.words("sandbox.yes"): True, room.words("sandbox.no"): False}
    if option.kind in (Kind.user, Kind.mentionable):
        return {f"@{person.name}": person.member for person in room.people}
    if option.kind is Kind.channel:
        return {f"#{room.simulation.channel.name}": room.simulation.channel}
    return {choice.name.shown: choice.value for choice in option.choices}


def _choice(option: Option, text: str) -> Scalar:
    choices = option.choices
    matches = (
        [one for one in choices if one.name.is_called(text)]
        or [one for one in choices if fold(str(one.value)) == fold(text)]
        or [one for one in choices if one.name.starts_with(text)]
    )
    if len(matches) != 1:
        name, labels = option.name.shown, ", ".join(choice.name.shown for choice in choices)
        raise Refusal("sandbox-not-among", option=name, typed=excerpt(text), options=labels)
    return matches[0].value


def _text(option: Option, text: str) -> str:
    least, most = int(option.least or 1), int(option.most or _LONGEST_TEXT)
    if not least <= len(text) <= most:
        name = option.name.shown
        raise Refusal("sandbox-text-length", option=name, least=least, most=most, length=len(text))
    return text


def _number(option: Option, text: str) -> float:
    name, digits = option.name.shown, text.replace("−", "-")
    whole = option.kind is Kind.integer
    try:
        number = int(digits) if whole else float(digits.replace(",", "."))
    except ValueError:
        number = math.nan
    if isinstance(number, float) and math.isnan(number):
        reason = "sandbox-not-whole" if whole else "sandbox-not-number"
        raise Refusal(reason, option=name, typed=excerpt(text))
    least = -_LARGEST_NUMBER if option.least is None else option.least
    most = _LARGEST_NUMBER if option.most is None else option.most
    if number < least:
        raise Refusal("sandbox-too-small", option=name, limit=str(least))
    if number > most:
        raise Refusal("sandbox-too-big", option=name, limit=str(most))
    return number
