"""The vehicle views, as the shared board, report and panel ask for them."""

from collections.abc import Set

from bot.locales.markup import Text, escape
from bot.locales.words import Words
from bot.table.view import BattleView
from bot.views import roster
from bot.views.layout import Section
from bot.views.vehicles import board, briefing, chase, choices, glance, pages, story, summary
from bot.views.vehicles import brief as briefs
from rules.vehicles.view import SkirmishView


class VehicleViews:
    setup_hint = "setup-next-vehicles"
    step_button = "button-step-vehicles"
    seat_hint = "seat-hint.vehicles"

    status = staticmethod(board.status)
    totals = staticmethod(roster.totals)
    unit = staticmethod(board.unit)
    board = staticmethod(board.board)
    glance = staticmethod(glance.glance)
    picture = staticmethod(chase.picture)
    story = staticmethod(story.story)
    brief = staticmethod(briefs.brief)
    split = staticmethod(briefs.split)
    summary = staticmethod(summary.summary)
    briefing = staticmethod(briefing.briefing)
    page = staticmethod(pages.page)
    choose = staticmethod(choices.choose)

    def dependants(self, battle: BattleView[SkirmishView], units: Set[int]) -> set[int]:
        return set()

    def post_name(
        self, battle: BattleView[SkirmishView], unit: int, post: str, words: Words
    ) -> Text:
        crew = battle.state.vehicles[unit].crew
        return escape(next(member.name for member in crew if str(member.id) == post))

    def aftermath(self, battle: BattleView[SkirmishView], words: Words) -> list[Section]:
        return []
