"""The fleet views, as the shared board, report and panel ask for them."""

from bot.locales.markup import Text, join
from bot.locales.words import Words
from bot.table.view import BattleView
from bot.views.card import Attachment
from bot.views.fleet import board, briefing, choices, glance, pages, story, summary
from bot.views.fleet import brief as briefs
from bot.views.fleet.picture.attachment import attachment
from bot.views.hangar.spoils import aftermath
from rules.fleet.terms import Station
from rules.fleet.view import FleetView


class FleetViews:
    setup_hint = "setup-next-fleet"
    step_button = "button-step-fleet"
    seat_hint = "seat-hint.fleet"

    status = staticmethod(board.status)
    totals = staticmethod(board.totals)
    unit = staticmethod(board.unit)
    board = staticmethod(board.board)
    glance = staticmethod(glance.glance)
    story = staticmethod(story.story)
    brief = staticmethod(briefs.brief)
    split = staticmethod(briefs.split)
    dependants = staticmethod(briefs.dependants)
    summary = staticmethod(summary.summary)
    aftermath = staticmethod(aftermath)
    briefing = staticmethod(briefing.briefing)
    page = staticmethod(pages.page)
    choose = staticmethod(choices.choose)

    def picture(self, battle: BattleView[FleetView], words: Words) -> Attachment | None:
        return attachment(battle.state, words)

    def post_name(self, battle: BattleView[FleetView], unit: int, post: str, words: Words) -> Text:
        officer = battle.state.ships[unit].officers.get(Station(post))
        character = f"({officer.name})" if officer and officer.name else None
        return join([words(f"station-{post}"), character], " ")
