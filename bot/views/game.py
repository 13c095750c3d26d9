"""What the shared board, report and panel ask of each game."""

from collections.abc import Iterator, Mapping, Sequence, Set
from typing import Protocol, cast

from typing_extensions import TypeVar

from bot.locales.markup import Text
from bot.locales.words import Words
from bot.table.game import Draft
from bot.table.view import BattleView, OrderSheet, RecordView
from bot.views.brief import Brief
from bot.views.card import Attachment
from bot.views.controls import Briefing, Page, Place
from bot.views.layout import Section
from rules.units import GameState

V = TypeVar("V", bound=GameState, contravariant=True, default=GameState)
Orders = TypeVar("Orders", contravariant=True, default=object)
E = TypeVar("E", default=object)


class GameViews(Protocol[V, Orders, E]):
    # The keys of messages: what to do next in set-up, the button that plays a part of a turn, and
    # how to name a seat in the command.
    setup_hint: str
    step_button: str
    seat_hint: str

    def status(self, battle: BattleView[V], words: Words) -> list[Text]:
        """The lines at the top of the board."""

    def board(self, battle: BattleView[V], words: Words) -> Iterator[list[Section]]:
        """The units, drawn in ever less detail until they fit. It also serves during set-up."""

    def glance(self, battle: BattleView[V], words: Words) -> Iterator[list[Section]]:
        """The same for the channel, where the picture goes with it and there is less room."""

    def unit(self, battle: BattleView[V], unit: int, words: Words) -> list[Text]:
        """One unit's lines on the board."""

    def totals(self, battle: BattleView[V], words: Words) -> list[Text]:
        """What each side comes to, during set-up."""

    def picture(self, battle: BattleView[V], words: Words) -> Attachment | None: ...

    def story(self, record: RecordView[E], words: Words) -> list[Section]:
        """Everything that happened in a step, with its dice."""

    def brief(self, record: RecordView[E], words: Words) -> Brief:
        """What each unit did and suffered in a step, with no dice."""

    def split(self, events: Sequence[E], units: Set[int]) -> tuple[list[E], list[E]]:
        """The events that concern those units, and the rest. Each half can be told as a story."""

    def dependants(self, battle: BattleView[V], units: Set[int]) -> set[int]:
        """What has no crew of its own, and takes its orders from those units."""

    def summary(self, record: RecordView[E], words: Words) -> list[Section]:
        """What came of a step, for when a full report is too long to post."""

    def aftermath(self, battle: BattleView[V], words: Words) -> list[Section]:
        """What a battle that has ended leaves for the GM to settle."""

    def post_name(self, battle: BattleView[V], unit: int, post: str, words: Words) -> Text: ...

    def briefing(self, sheet: OrderSheet[V, Orders], words: Words) -> Briefing: ...

    def page(self, sheet: OrderSheet[V, Orders], place: Place, words: Words) -> Page: ...

    def choose(
        self, sheet: OrderSheet[V, Orders], place: Place, control: str, values: Sequence[str]
    ) -> Mapping[str, Draft]:
        """What a choice on one of those pages changes in each post's draft."""


class _HasViews(Protocol):
    views: GameViews


def views_of(battle: BattleView) -> GameViews:
    """A battle's game is its descriptor, which is put together above this layer."""
    return cast(_HasViews, battle.game).views
