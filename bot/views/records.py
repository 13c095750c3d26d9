"""What a battle leaves behind: its after-action report, its log and its saved state."""

import io
import re
import zipfile
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from bot.files import log, scenario
from bot.locales.markup import Text, join, mention
from bot.locales.words import Words
from bot.store.steps import StepRow
from bot.table.battle import Battle, Stage
from bot.table.formats import read_record
from bot.table.step import Record, StepKind
from bot.views.card import Attachment, Card, text_file
from bot.views.games import views_of
from bot.views.layout import Section, as_plain_text
from bot.views.report import heading, story
from rules.names import fold
from rules.refusal import Refusal

MAX_ATTACHED = 9 * 2**20  # Discord takes 10 MiB


def log_files(battle: Battle[Any], rows: Sequence[StepRow], language: str) -> list[Attachment]:
    """The report and the JSON log, zipped if they are too big. A worker can be given this."""
    records = [read_record(battle.game, row) for row in rows]
    # What the GM tried out before the start was never public.
    start = next(i for i, record in enumerate(records) if record.kind is StepKind.START)
    records, stem = records[start:], _stem(battle)
    files = [
        text_file(f"{stem}.txt", after_action(battle, records, Words(language))),
        Attachment(f"{stem}.json", log.write(battle, records)),
    ]
    contents = {file.name: file.data for file in files if isinstance(file.data, bytes)}
    if sum(map(len, contents.values())) <= MAX_ATTACHED:
        return files
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in contents.items():
            archive.writestr(name, data)
    if packed.tell() > MAX_ATTACHED:
        raise Refusal("log-too-big", limit=MAX_ATTACHED // 2**20)
    return [Attachment(f"{stem}.zip", packed.getvalue())]


def log_card(battle: Battle[Any], files: list[Attachment], words: Words) -> Card:
    key = "log-ended" if battle.stage is Stage.ENDED else "log-so-far"
    return Card(content=words(key, title=battle.title, file=files[-1].name), files=files)


def saved_card(battle: Battle[Any], words: Words) -> Card:
    data = scenario.write(battle.title, battle.game, battle.state)
    return Card(
        content=words("saved", title=battle.title),
        files=[Attachment(f"{_stem(battle)}.toml", data)],
    )


def after_action(battle: Battle[Any], records: Sequence[Record], words: Words) -> str:
    """How things stand, and then everything that the channel was told, at full length."""
    ended, names = battle.stage is Stage.ENDED, battle.seating.names
    facts = words(
        "log-facts",
        start=_when(records[0]),
        end=_when(records[-1]),
        gms=words.listing([mention(gm) for gm in battle.seating.gms]),
        dice=battle.dice_drawn,
        undone=sum(record.undone for record in records),
    )
    result = story(battle, records[-1], words) if ended else []
    units = next(views_of(battle).board(battle, words))
    title = words("log-title" if ended else "log-title-so-far", title=battle.title)
    parts = [as_plain_text(title, [Section(None, [facts]), *result, *units], names)]
    for record in records:
        mark = words("log-undone") if record.undone else None
        title = join([heading(battle, record, words), mark])
        told = story(battle, record, words)
        parts.append(as_plain_text(Text(f"{'─' * 24}\n{title}"), told, names))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(parts))


def _when(record: Record) -> str:
    return f"{datetime.fromtimestamp(record.at, UTC):%Y-%m-%d %H:%M}"


def _stem(battle: Battle[Any]) -> str:
    """The title, in the letters that Discord leaves alone in a file's name."""
    return "-".join(re.findall(r"[a-z0-9]+", fold(battle.title)))[:40].strip("-") or "zafarrancho"
