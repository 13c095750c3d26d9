"""A battle's JSON log: writing one and reading one back, a step at a time."""

import codecs
import io
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO, Annotated, Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.files.archive import unzipped
from bot.files.json_stream import JsonStream
from bot.table.battle import Battle, Stage
from bot.table.formats import plain_record
from bot.table.step import Record
from rules.dice import seed_hash
from rules.refusal import Refusal

FORMAT = "zafarrancho-log"
VERSION = 1
_AS_WINDOWS = "zafarrancho-cp1252"

Digest = Annotated[str, Field(pattern=r"^[0-9a-fA-F]{64}$")]


class Head(BaseModel):
    """What a log's steps are checked against."""

    model_config = ConfigDict(extra="ignore")

    title: str
    game: str
    seed_hash: Digest
    seed: Digest | None
    dice: int


class Log(NamedTuple):
    head: Head
    file: IO[bytes]

    def steps(self) -> Iterator[Record]:
        with _opened(self.file) as stream:
            for key in stream.each_key():
                if key == "steps":
                    yield from (
                        _record(step, index) for index, step in enumerate(stream.each_value())
                    )
                    return
                stream.value()


def write(battle: Battle[Any], records: Iterable[Record], file: IO[bytes]) -> None:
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
    file.write("\n".join(["{", *lines, ' "steps": [']).encode())
    separator = ""
    for record in records:
        file.write(f"{separator}\n  {_json(_step(battle, record))}".encode())
        separator = ","
    file.write(b"\n ]\n}\n")


def _step(battle: Battle[Any], record: Record) -> dict[str, Any]:
    # As a number, a user's id would lose its last digits in JavaScript.
    return plain_record(battle.game, record) | {"actor": record.actor and str(record.actor)}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def read(source: bytes | IO[bytes]) -> Log:
    """A log, or the zip in which a long one is sent. A file must stay open for its steps."""
    file = io.BytesIO(source) if isinstance(source, bytes) else source
    with _opened(file) as stream:
        document = _without_steps(stream)
    if document.get("format") != FORMAT:
        raise Refusal("log-foreign")
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise Refusal("log-version", found=str(version)[:20], known=VERSION)
    if version != VERSION:
        raise Refusal("log-damaged", place="version")
    try:
        head = Head.model_validate(document)
    except ValidationError as invalid:
        raise Refusal("log-damaged", place=place_of(invalid)) from None
    if document.get("steps") != []:
        raise Refusal("log-damaged", place="steps")
    return Log(head, file)


def _without_steps(stream: JsonStream) -> dict[str, Any]:
    """The whole file is gone through, because an editor may have put keys after the steps."""
    if stream.peek() != "{":
        raise Refusal("log-foreign" if stream.peek() else "file-empty")
    document: dict[str, Any] = {}
    for key in stream.each_key():
        if key == "steps" and stream.peek() == "[":
            document[key] = []
            for _ in stream.each_value():
                pass
        else:
            document[key] = stream.value()
    stream.require_end()
    return document


def _record(step: Any, index: int) -> Record:
    try:
        return Record.model_validate(step)
    except ValidationError as invalid:
        place = f"steps[{index}].{place_of(invalid)}".rstrip(".")
        raise Refusal("log-damaged", place=place) from None


def place_of(invalid: ValidationError) -> str:
    parts = (f"[{p}]" if isinstance(p, int) else f".{p}" for p in invalid.errors()[0]["loc"])
    return "".join(parts).removeprefix(".")[:100]


@contextmanager
def _opened(file: IO[bytes]) -> Iterator[JsonStream]:
    with unzipped(file, ".json") as data:
        encoding = json.detect_encoding(data.read(4))
        data.seek(0)
        text = io.TextIOWrapper(data, encoding, errors=_AS_WINDOWS, newline="")
        try:
            yield JsonStream(text)
        finally:
            if not data.closed:
                text.detach()  # or it would close the file


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """What is not Unicode was saved by an older editor. Only names are at stake, never a die."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_AS_WINDOWS, _as_windows)
