"""An uploaded TOML file as a table, or a message that points at the line."""

import re
import tomllib
from typing import Any

from bot.files.text import decode
from rules.refusal import Refusal


def parse(data: bytes) -> dict[str, Any]:
    text = decode(data)
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r"line (\d+)", str(error))
        line = int(place[1]) if place else text.count("\n") + 1
        raise Refusal("not-toml", line=line, text=text.split("\n")[line - 1].strip()[:60]) from None
    if not table:
        raise Refusal("file-empty")
    return table
