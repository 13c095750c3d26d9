"""What a battle leaves behind: its after-action report, its log and its saved state."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import dropwhile
from pathlib import Path
from typing import Any

from bot.files import log, scenario
from bot.files.archive import for_attaching
from bot.locales.markup import Text, join, mention
from bot.locales.words import Words
from bot.store.steps import History
from bot.table.battle import Battle, Stage
from bot.table.formats import read_record
from bot.table.step import Record, StepKind
from bot.views.card import Attachment, Card
from bot.views.games import views_of
from bot.views.layout import Section, as_plain_text
from bot.views.report import heading, story
from rules.names import fold


def write_log(
    battle: Battle[Any], history: History, language: str, folder: Path
) -> list[list[Path]]:
    """Write the report and the JSON log, and give the files of each message that they take.

    One step is in memory at a time. A worker can be given this.
    """
    report, data = (folder / f"{_stem(battle)}.{suffix}" for suffix in ("txt", "json"))
    # The mark makes a phone's viewer take it as UTF-8.
    with report.open("w", encoding="utf-8-sig", newline="") as text:
        for part in after_action(battle, history, Words(language)):
            text.write(re.sub(r"\n{3,}", "\n\n", part))
    with data.open("wb") as file:
        log.write(battle, _public_records(battle, history), file)
    return for_attaching([report, data])


def _public_records(battle: Battle[Any], history: History) -> Iterator[Record]:
    """What the GM tried out before the start was never public."""
    records = (read_record(battle.game, row) for row in history.rows())
    return dropwhile(lambda record: record.kind is not StepKind.START, records)


def log_cards(battle: Battle[Any], messages: list[list[Path]], words: Words) -> Iterator[Card]:
    """A card's files are only read as it is sent."""
    key = "log-ended" if battle.stage is Stage.ENDED else "log-so-far"
    for number, files in enumerate(messages, 1):
        lines = [words(key, title=battle.title, file=files[-1].name)] if number == 1 else []
        if len(messages) > 1:
            lines.append(words("log-part", number=number, parts=len(messages)))
        attached = [Attachment(file.name, file.read_bytes) for file in files]
        yield Card(content=join(lines, "\n"), files=attached)


def saved_card(battle: Battle[Any], words: Words) -> Card:
    data = scenario.write(battle.title, battle.game, battle.state)
    return Card(
        content=words("saved", title=battle.title),
        files=[Attachment(f"{_stem(battle)}.toml", data)],
    )


def after_action(battle: Battle[Any], history: History, words: Words) -> Iterator[str]:
    """How things stand, and then everything that the channel was told, at full length."""
    ended, names = battle.stage is Stage.ENDED, battle.seating.names
    first = next(_public_records(battle, history))
    last = read_record(battle.game, next(history.rows(since=history.revision)))
    facts = words(
        "log-facts",
        start=_when(first),
        end=_when(last),
        gms=words.listing([mention(gm) for gm in battle.seating.gms]),
        dice=battle.dice_drawn,
        undone=history.count_undone(since=first.revision),
    )
    result = story(battle, last, words) if ended else []
    units = next(views_of(battle).board(battle, words))
    title = words("log-title" if ended else "log-title-so-far", title=battle.title)
    yield as_plain_text(title, [Section(None, [facts]), *result, *units], names)
    for record in _public_records(battle, history):
        mark = words("log-undone") if record.undone else None
        title = join([heading(battle, record, words), mark])
        told = story(battle, record, words)
        yield "\n" + as_plain_text(Text(f"{'─' * 24}\n{title}"), told, names)


def _when(record: Record) -> str:
    return f"{datetime.fromtimestamp(record.at, UTC):%Y-%m-%d %H:%M}"


def _stem(battle: Battle[Any]) -> str:
    """The title, in the letters that Discord leaves alone in a file's name."""
    return "-".join(re.findall(r"[a-z0-9]+", fold(battle.title)))[:40].strip("-") or "zafarrancho"
