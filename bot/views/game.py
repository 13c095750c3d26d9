"""What the shared board, report and panel ask of each game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol, TypeVar

from bot.locales.markup import Text
from bot.locales.words import Words
from bot.table.battle import Battle
from bot.table.game import Draft, S
from bot.table.orders import Sheet
from bot.table.step import Record
from bot.views.card import Attachment
from bot.views.controls import Briefing, Page, Place
from bot.views.layout import Section

Orders = TypeVar("Orders")


class GameViews(Protocol[S, Orders]):
    def status(self, battle: Battle[S], words: Words) -> list[Text]:
        """The lines at the top of the board."""

    def board(self, battle: Battle[S], words: Words) -> Iterator[list[Section]]:
        """The units, drawn in ever less detail until they fit. It also serves during set-up."""

    def picture(self, battle: Battle[S], words: Words) -> Attachment | None: ...

    def story(self, record: Record, words: Words) -> list[Section]:
        """Everything that happened in a step, with its dice."""

    def summary(self, record: Record, words: Words) -> list[Section]:
        """What came of a step, for when the story is too long to post."""

    def post_name(self, battle: Battle[S], unit: int, post: str, words: Words) -> Text: ...

    def briefing(self, sheet: Sheet[S, Orders], words: Words) -> Briefing: ...

    def page(self, sheet: Sheet[S, Orders], place: Place, words: Words) -> Page: ...

    def choose(
        self, sheet: Sheet[S, Orders], place: Place, control: str, values: Sequence[str]
    ) -> Mapping[str, Draft]:
        """What a choice on one of those pages changes in each post's draft."""
