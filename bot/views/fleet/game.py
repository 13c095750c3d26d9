"""The fleet views, as the shared board, report and panel ask for them."""

from bot.locales.markup import Text
from bot.locales.words import Words
from bot.table.battle import Battle
from bot.views.card import Attachment
from bot.views.fleet import board, briefing, choices, pages, story, summary
from bot.views.fleet.picture.attachment import attachment
from rules.fleet.state import FleetBattle


class FleetViews:
    status = staticmethod(board.status)
    board = staticmethod(board.board)
    story = staticmethod(story.story)
    summary = staticmethod(summary.summary)
    briefing = staticmethod(briefing.briefing)
    page = staticmethod(pages.page)
    choose = staticmethod(choices.choose)

    def picture(self, battle: Battle[FleetBattle], words: Words) -> Attachment | None:
        return attachment(battle.state, words)

    def post_name(self, battle: Battle[FleetBattle], unit: int, post: str, words: Words) -> Text:
        return words(f"station-{post}")
