"""Fitting sections of text into embeds, within Discord's limits."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

import discord

from bot.locales.markup import Text, bold, plain

MESSAGE_LIMIT = 6000
DESCRIPTION_LIMIT = 4096
TITLE_LIMIT = 256

Message: TypeAlias = list[discord.Embed]


class Section(NamedTuple):
    heading: Text | None
    lines: list[Text]


def length(text: str) -> int:
    """In UTF-16 units: the strictest way in which Discord might count."""
    return len(text.encode("utf-16-le")) // 2


def pack(title: Text, sections: Iterable[Section], colour: int) -> list[Message]:
    """As many messages as the sections need. A line is never split, nor a heading left alone."""
    heading = _cut(title, TITLE_LIMIT)
    messages: list[list[str]] = [[""]]
    in_message, in_embed = length(heading), 0
    for block in _blocks(sections):
        size = length(block)
        if in_message + size > MESSAGE_LIMIT:
            messages.append([""])
            in_message = in_embed = 0
        elif in_embed + size > DESCRIPTION_LIMIT:
            messages[-1].append("")
            in_embed = 0
        messages[-1][-1] += block
        in_message, in_embed = in_message + size, in_embed + size
    embeds = [
        [discord.Embed(description=text.strip() or None, colour=colour) for text in message]
        for message in messages
    ]
    embeds[0][0].title = heading
    return embeds


def fit(title: Text, drafts: Iterable[list[Section]], colour: int) -> tuple[Message, bool]:
    """The richest draft that fits one message, or else as much as fits of the last.

    Also says whether that was the first draft, whole.
    """
    for index, sections in enumerate(drafts):
        message, *overflow = pack(title, sections, colour)
        if not overflow:
            return message, index == 0
    return message, False


def as_plain_text(title: Text, sections: Iterable[Section]) -> str:
    return plain(Text(title + "".join(_blocks(sections)) + "\n"))


def _blocks(sections: Iterable[Section]) -> Iterator[str]:
    for section in sections:
        for index, line in enumerate(section.lines):
            opening = f"\n\n{bold(section.heading)}\n" if section.heading else "\n\n"
            yield _cut((opening if index == 0 else "\n") + line, DESCRIPTION_LIMIT)


def _cut(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"
