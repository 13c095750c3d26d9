"""Scenarios: TOML files that set a battle up. The stock ones are in `stock/`."""

import re
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from bot.files import fleet_scenario
from bot.files.setup import Opening, Setup
from bot.files.text import decode
from bot.locales.markup import plain
from bot.locales.words import LANGUAGES, Words
from bot.table.game import Game
from bot.table.games import GAMES
from rules.names import MAX_NAME, MAX_TITLE, clean, find_by
from rules.refusal import Refusal
from rules.shipyard.design import Design

READERS: dict[str, Callable[[dict[str, Any], Opening], Setup]] = {"fleet": fleet_scenario.read}
_STOCK = files("bot.files") / "stock"


@dataclass(frozen=True)
class Scenario:
    title: str | None
    game: Game[Any, Any]
    state: Any
    scripted: set[int]  # the units that came with orders


def from_table(data: dict[str, Any], opening: Opening) -> Scenario:
    rest = dict(data)
    title, game = rest.pop("title", None), rest.pop("game", "fleet")
    if not isinstance(game, str) or game not in READERS:
        value = str(game)[:MAX_NAME]
        raise Refusal("value-not-among", key="game", value=value, options=", ".join(READERS))
    state, scripted = READERS[game](rest, opening)
    return Scenario(clean(str(title), MAX_TITLE) if title else None, GAMES[game], state, scripted)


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


def read(data: bytes, designs: Sequence[Design] = ()) -> Scenario:
    return from_table(parse(data), Opening(designs=designs))


def stock_names() -> list[str]:
    return sorted(file.name.removesuffix(".toml") for file in _STOCK.iterdir())


def stock_title(name: str, words: Words) -> str:
    return plain(words(f"scenario-{name}"))


def stock(typed: str, words: Words) -> dict[str, Any]:
    """A stock scenario by its name or its title, with the title in this language."""

    def names(name: str) -> list[str]:
        return [name, *(stock_title(name, Words(language)) for language in LANGUAGES)]

    name = find_by(typed, stock_names(), "scenario", names)
    return parse((_STOCK / f"{name}.toml").read_bytes()) | {"title": stock_title(name, words)}
