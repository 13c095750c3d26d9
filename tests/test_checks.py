"""The type checker, and not care, keeps a raw state out of the views and unchanged by the bot."""

import re
from pathlib import Path

from mypy import api

ROOT = Path(__file__).parent.parent
WRONG = """
from bot.locales.words import Words
from bot.table.battle import Battle
from bot.views.board import board
from bot.views.fleet.picture.attachment import attachment
from rules.fleet.state import FleetBattle
from rules.fleet.terms import Range
from rules.fleet.view import FleetView


def wrong(battle: Battle[FleetBattle], view: FleetView, words: Words) -> None:
    board(battle, words)  # refused
    attachment(battle.state, words)  # refused
    battle.state.ceasefire = True  # refused
    view.ships[1].structure -= 1  # refused
    view.ships[1].fires.append(view.ships[1].fires[0])  # refused
    del view.ships[1]  # refused
    view.ships[1].set_range(view.ships[2], Range.SHORT)  # refused
    setattr(view.ships[1], "tubes", 0)  # refused
    board(battle.seen_by(1), words)
    attachment(view, words)
"""


def test_mypy_refuses_to_show_a_raw_state_or_to_change_one(tmp_path, monkeypatch):
    (file := tmp_path / "wrong.py").write_text(WRONG, encoding="utf-8")
    monkeypatch.chdir(ROOT)
    said, _, _ = api.run([str(file)])
    refused = {int(line) for line in re.findall(r"wrong\.py:(\d+): error", said)}
    assert refused == {n for n, line in enumerate(WRONG.split("\n"), 1) if "refused" in line}, said
