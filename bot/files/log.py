"""A battle's JSON log: writing one, and reading one back."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.table.battle import Battle, Stage
from bot.table.formats import plain_record
from bot.table.step import Record
from rules.dice import seed_hash
from rules.refusal import Refusal

FORMAT = "zafarrancho-log"
VERSION = 1
MAX_LOG = 256 * 2**20

Digest = Annotated[str, Field(pattern=r"^[0-9a-fA-F]{64}$")]


class Log(BaseModel):
    """The part of a log that its dice are checked against."""

    model_config = ConfigDict(extra="ignore")

    title: str
    game: str
    seed_hash: Digest
    seed: Digest | None
    dice: int
    steps: list[Record]


def write(battle: Battle[Any], records: Sequence[Record]) -> bytes:
    """A line for each key and each step: readable, at a third of the size of indented JSON."""
    head = {
        "format": FORMAT,
        "version": VERSION,
        "title": battle.title,
        "game": battle.game.name,
        "seed_hash": seed_hash(battle.seed),
        "seed": battle.seed.hex() if battle.stage is Stage.ENDED else None,
        "dice": battle.dice_drawn,
        "people": battle.seating.names,
        "state": battle.game.state_format.dump_python(battle.state, mode="json"),
    }
    lines = [f' "{key}": {_json(value)},' for key, value in head.items()]
    steps = ",\n".join(f"  {_json(_step(battle, record))}" for record in records)
    return "\n".join(["{", *lines, ' "steps": [', steps, " ]", "}", ""]).encode()


def _step(battle: Battle[Any], record: Record) -> dict[str, Any]:
    # As a number, a user's id would lose its last digits in JavaScript.
    return plain_record(battle.game, record) | {"actor": record.actor and str(record.actor)}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def read(data: bytes) -> Log:
    """A log, or the archive in which a long one is sent."""
    document = _parse(_unzipped(data) if data.startswith(b"PK\3\4") else data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal("log-foreign")
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise Refusal("log-version", found=str(version)[:20], known=VERSION)
    if version != VERSION:
        raise Refusal("log-damaged", place="version")
    try:
        return Log.model_validate(document)
    except ValidationError as invalid:
        raise Refusal("log-damaged", place=place_of(invalid)) from None


def place_of(invalid: ValidationError) -> str:
    parts = (f"[{p}]" if isinstance(p, int) else f".{p}" for p in invalid.errors()[0]["loc"])
    return "".join(parts).removeprefix(".")[:100]


def _parse(data: bytes) -> Any:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")  # only names are at stake, never a die
    if not text.strip():
        raise Refusal("file-empty")
    if not re.match(r"\s*[{\[]", text):
        raise Refusal("log-foreign")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise Refusal("log-not-json", line=str(error.lineno), column=str(error.colno)) from None
    except (ValueError, RecursionError):
        raise Refusal("log-foreign") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a key twice, a person could read one roll while the check passed on another."""
    members: dict[str, Any] = {}
    for key, value in pairs:
        if key in members:
            raise Refusal("log-repeated-key", key=key[:40])
        members[key] = value
    return members


def _unzipped(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            logs = [entry for entry in archive.infolist() if entry.filename.endswith(".json")]
            if len(logs) != 1:
                raise Refusal("log-foreign")
            if logs[0].file_size > MAX_LOG:
                raise Refusal("file-too-big", limit=MAX_LOG // 2**20)
            return archive.read(logs[0])
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError):
        raise Refusal("log-bad-archive") from None
