"""An uploaded TOML file as a table, or a message that points at the line."""

import re
import tomllib
from typing import Any

from bot.files.text import decode
from rules.refusal import Refusal

# The parser takes a time that grows with the square of a dotted key's length.
MAX_LINE = 10_000
MAX_DEPTH = 20


def parse(data: bytes) -> dict[str, Any]:
    text = decode(data)
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise Refusal("toml-line-too-long", line=number, limit=MAX_LINE)
    try:
        table = _load(lines)
    except (ValueError, RecursionError) as error:
        place = re.search(r"\(at line (\d+), column \d+\)$", str(error))
        number = int(place[1]) if place else text.rstrip().count("\n") + 1
        raise Refusal("not-toml", line=number, text=lines[number - 1].strip()[:60]) from None
    if not table:
        raise Refusal("file-empty")
    _require_modest(table, "", MAX_DEPTH)
    return table


def _load(lines: list[str]) -> dict[str, Any]:
    try:
        return tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError:
        return tomllib.loads("\n".join(map(_mended, lines)))


def _mended(line: str) -> str:
    """Without what a chat or a phone's keyboard adds: fences, hard spaces and curly quotes."""
    if line.startswith("```"):
        return ""
    line = line.replace("\xa0", " ")
    if '"' in line:
        return line
    for curly in ("[“”„]", "[«»]"):
        if re.search(curly, line):
            return re.sub(curly, '"', line)
    # Only at a value's ends: inside it, one is an apostrophe.
    return re.sub(r"(?<==)(\s*)[‘’](.*)[‘’](?=\s*(#|$))", r'\1"\2"', line)


def _require_modest(value: Any, key: str, depth: int) -> None:
    """Python cannot even print a value that is deep or large enough, to say what is wrong."""
    if not depth or (isinstance(value, int) and value.bit_length() > 64):
        raise Refusal("toml-value-too-large", key=key[:40])
    if isinstance(value, dict):
        for name, inner in value.items():
            _require_modest(inner, name, depth - 1)
    elif isinstance(value, list):
        for inner in value:
            _require_modest(inner, key, depth - 1)
