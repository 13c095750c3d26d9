"""A game that the bot has never heard of plays at the table, by adding one descriptor."""

import json
from dataclasses import dataclass, field
from typing import Annotated, Literal

import pytest
from pydantic import TypeAdapter

from bot.files.log import read
from bot.files.setup import Setup
from bot.games.audit import audit
from bot.games.registry import GAMES, Descriptor
from bot.locales.markup import join
from bot.table.announcements import TableAnnouncement
from bot.table.policy import Requester
from bot.table.record import BY_KIND, Record
from bot.views.brief import Brief
from bot.views.controls import Briefing, Menu, Option, Page
from bot.views.layout import Section
from rules.commands import Begin, Command
from rules.dice import Roll
from rules.refusal import Refusal
from rules.units import GameState, last_side_standing
from rules.viewer import AccountView, UnitLabel

BIDS = ("1", "2", "3")


@dataclass
class Bidder:
    id: int
    name: str
    side: str
    coins: int = 5

    @property
    def active(self):
        return self.coins > 0


@dataclass(kw_only=True)
class Auction(GameState):
    bidders: list[Bidder] = field(default_factory=list)


@dataclass
class Bid(Command):
    bids: dict[int, int]
    kind: Literal["bid"] = "bid"


@dataclass
class Paid:
    bidder: int
    bid: int
    roll: Roll


class AuctionViews:
    setup_hint = step_button = seat_hint = "done"

    def status(self, battle, words):
        return []

    def board(self, battle, words):
        yield [Section(None, [join([one.name, str(one.coins)]) for one in battle.state.bidders])]

    def aftermath(self, battle, words):
        return []

    glance = board
    totals = status

    def unit(self, battle, unit, words):
        return []

    def picture(self, battle, words):
        return None

    def story(self, record, words):
        told = [join([f"{record.labels[e.bidder].name} bids {e.bid}"]) for e in record.events]
        return [Section(None, told)]

    summary = story

    def brief(self, record, words):
        return Brief(record.labels, words)

    def split(self, events, units):
        return [], list(events)

    def dependants(self, battle, units):
        return set()

    def briefing(self, sheet, words):
        return Briefing([], [join([f"You bid {sheet.orders}"])])

    def page(self, sheet, place, words):
        return Page(menus=[Menu("bid", join(["Bid"]), [Option(n, join([n])) for n in BIDS])])

    def choose(self, sheet, place, control, values):
        return {"bidder": {"bid": int(values[0])}}


class AuctionFiles:
    def read(self, data, opening):
        return Setup(Auction(bidders=[Bidder(1, "Uno", "Blue"), Bidder(2, "Dos", "Red")]), set())

    def write(self, state):
        return {}


class AuctionGame(Descriptor):
    name, unit_kind, edition = "auction", "ship", 1
    views, scenarios = AuctionViews(), AuctionFiles()
    state_format, events_format = TypeAdapter(Auction), TypeAdapter(list[Paid])
    record_format = Record[
        Annotated[Begin | Bid, BY_KIND], Annotated[TableAnnouncement, BY_KIND], Paid
    ]

    def apply(self, state, command, dice):
        if isinstance(command, Begin):
            return []
        for bidder in state.bidders:
            bidder.coins -= command.bids[bidder.id]
        state.turn += 1
        return [Paid(id, bid, dice.roll("luck")) for id, bid in command.bids.items()]

    def view(self, state, viewer):
        return state

    def view_account(self, account, viewer):
        return AccountView.whole(account)

    def labels(self, state, events):
        return {one.id: UnitLabel(one.name, one.side) for one in state.bidders}

    def units(self, state):
        return state.bidders

    def outcome(self, state):
        return last_side_standing(state.bidders)

    def all_posts(self, state, unit):
        return ["bidder"]

    def seat_player(self, step, unit, post, player, details):
        step.battle.seating.crews[unit] = {post: player}

    def orders(self, state, unit, drafts):
        return drafts.get("bidder", {}).get("bid", 1)

    def check(self, state, unit, drafts, post, change):
        if change["bid"] > state.bidders[unit - 1].coins:
            raise Refusal("no-change")

    def resolve(self, state, drafts, automatic, whole_turn, apply):
        bids = {seat.unit: draft["bid"] for seat, draft in drafts.items()}
        apply(Bid({one.id: bids.get(one.id, 1) for one in state.bidders}))
        return {}


@pytest.fixture
def language(monkeypatch):
    """Before the bot starts. The game has no texts, so only a scenario can name it."""
    monkeypatch.setitem(GAMES, "auction", AuctionGame())
    monkeypatch.setattr("bot.games.scenario.stock", lambda name, words: {"game": name})
    return "en"


async def test_it_plays_a_secret_turn_undoes_it_and_replays(sim, gm, ana):
    await gm.run("battle new", scenario="auction")
    async with sim.env.bot.services.table.step(1, Requester(gm.id, "gm")) as step:
        step.battle.game.seat_player(step, 1, "bidder", ana.id, {})
    await gm.run("battle start")
    before = sim.board().text
    await ana.choose(ana.panel, "3")
    assert "You bid 3" in ana.panel.text and sim.board().text == before
    await ana.press(ana.panel, "ready")
    await sim.restart()
    await gm.press(sim.board(), "resolve")
    assert "Uno bids 3" in sim.posted()[-2].text and "Uno · 2" in sim.board().text

    await gm.run("battle undo")
    assert "You bid 3" in ana.panel.text and "Uno · 5" in sim.board().text
    await gm.run("battle end")
    files = (await gm.run("battle log")).message.files
    (log,) = (data for name, data in files.items() if name.endswith(".json"))
    assert json.loads(log)["game"] == "auction" and audit(read(log)).replayed == 4
