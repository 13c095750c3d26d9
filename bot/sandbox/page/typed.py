"""Splitting a typed line, such as `/battle new title:First blood`, into a command and options."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from bot.sandbox.page.commands import Command, Option
from rules.names import fold
from rules.refusal import Refusal

# A quoted value is matched only to be stepped over, so that a colon in it starts no option.
_OPTION_OR_QUOTE = re.compile(r'(?<!\S)(?P<name>[^\W\d][\w-]*):|(?<![^\s:])["“«][^"”»]*["”»]')
_QUOTED = re.compile(r'["“«]([^"”»]*)["”»]')
_LONGEST_QUOTE = 40
_CLOSE = 0.75


@dataclass(frozen=True)
class Field:
    option: Option
    text: str
    start: int  # where the text begins in the line


@dataclass(frozen=True)
class Typed:
    command: Command
    loose: str  # what came before any option's name
    fields: list[Field]


def split(line: str, commands: Sequence[Command]) -> Typed | None:
    """None if the line does not begin with one of these commands."""
    words = list(re.finditer(r"[^\s/]\S*", line))
    for last in reversed(words[:3]):
        name = line[words[0].start() : last.end()]
        for command in commands:
            if command.name.is_called(name):
                return _with_fields(command, line, last.end())
    return None


def _with_fields(command: Command, line: str, start: int) -> Typed:
    labels = []
    for match in _OPTION_OR_QUOTE.finditer(line, start):
        if not match["name"]:
            continue
        if option := command.option(match["name"]):
            labels.append((option, match))
        elif not labels or _looks_like_an_option(match):
            raise _unknown_option(command, match["name"])
    ends = [match.start() for _, match in labels] + [len(line)]
    fields = [
        Field(option, _unquoted(line[match.end() : end]), match.end())
        for (option, match), end in zip(labels, ends[1:], strict=True)
    ]
    return Typed(command, _unquoted(line[start : ends[0]]), fields)


def _looks_like_an_option(match: re.Match[str]) -> bool:
    """`titel:Duel` does. `Act II: the return` and `https://…` are a value's own words."""
    return match["name"].islower() and match.string[match.end() :][:1] not in (" ", "/")


def _unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text.strip())
    return quoted[1] if quoted else text.strip()


def as_typed(value: str) -> str:
    """How to write a value in a line, so that `split` reads it back whole."""
    return '"' + re.sub('["”»]', "'", value) + '"' if re.search('[:"“«]', value) else value


def _unknown_option(command: Command, typed: str) -> Refusal:
    name, options = command.name.shown, [option.name.shown for option in command.options]
    if not options:
        return Refusal("sandbox-no-options", command=name)
    return Refusal("sandbox-unknown-option", command=name, typed=excerpt(typed), options=options)


def unknown_command(line: str, commands: Sequence[Command]) -> Refusal:
    words = [word for word in line.lstrip("/ ").split() if ":" not in word][:2]
    typed, first = excerpt(" ".join(words)), fold("".join(words[:1]))
    shown = {one: command.name.shown for command in commands for one in command.name.spellings}
    group = {one: name for one, name in shown.items() if one.startswith(f"{first} ")}
    if group:
        # The group's own name would make any of its commands look close.
        shown = {one.partition(" ")[2]: name for one, name in group.items()}
        close = get_close_matches(fold("".join(words[1:])), shown, n=1, cutoff=_CLOSE)
    else:
        close = get_close_matches(fold(typed), shown, n=1, cutoff=_CLOSE)
        close = close or get_close_matches(first, shown, n=1, cutoff=_CLOSE)
    if close:
        return Refusal("sandbox-misspelt-command", typed=typed, command=shown[close[0]])
    if group:
        options = ", ".join(dict.fromkeys(name.partition(" ")[2] for name in group.values()))
        return Refusal("sandbox-incomplete-command", group=words[0], options=options)
    return Refusal("sandbox-unknown-command", typed=typed)


def excerpt(typed: str) -> str:
    return typed if len(typed) <= _LONGEST_QUOTE else f"{typed[:_LONGEST_QUOTE]}…"
