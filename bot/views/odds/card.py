"""The GM's answer to /battle odds."""

from functools import partial

from bot.locales.markup import Text, bold, join, plain, small
from bot.locales.words import Words
from bot.views import canvas
from bot.views.card import Attachment, Card
from bot.views.layout import Section, fit
from bot.views.odds.chart import Bar, chart
from bot.views.odds.figures import likely_length, percent, with_margin
from bot.views.style import BOARD_COLOUR, liveries
from rules.odds.simulation import Simulation
from rules.odds.tally import FATES, Tally
from rules.units import Unit

CHART = "odds.png"
DRAW_COLOUR = "#6b778f"
ROUGH_MARGIN = 0.08
WORTH_TELLING = 0.03  # a rarer fate is within the margin of never


def odds_card(title: str, simulation: Simulation, tally: Tally, words: Words) -> Card:
    sides = liveries(simulation.sides, simulation.state.colours)
    outcomes = [
        join([livery.mark, bold(side), with_margin(tally.chance(side), words)], " ")
        for side, livery in sides.items()
    ]
    outcomes.append(join(["⚖️", words("odds-draw"), with_margin(tally.chance(None), words)], " "))
    verdict = [
        Section(None, outcomes),
        Section(None, likely_length(tally, simulation.turns, words)),
    ]
    fates = [
        join([sides[unit.side].mark, _fate(simulation, unit, tally, words)], " ")
        for side in sides
        for unit in simulation.units
        if unit.side == side and unit.active
    ]
    notes = [small(words("odds-method", runs=tally.runs))]
    if tally.margin > ROUGH_MARGIN:
        notes.append(small(words("odds-rough")))
    drafts = (
        [*verdict, Section(words("odds-fates"), _first(fates, most, words)), Section(None, notes)]
        for most in (len(fates), 24, 12)
    )
    embeds, _ = fit(words("odds-title", title=title), drafts, BOARD_COLOUR)
    embeds[-1].set_image(url=f"attachment://{CHART}")

    bars = [
        Bar(canvas.legible(side, f"#{number}"), livery.colour, tally.chance(side))
        for number, (side, livery) in enumerate(sides.items(), 1)
    ]
    bars.append(Bar(plain(words("odds-draw")), DRAW_COLOUR, tally.chance(None)))
    picture = Attachment(CHART, partial(chart, bars, tally, words), plain(words("odds-chart")))
    return Card(embeds=embeds, files=[picture])


def _first(lines: list[Text], most: int, words: Words) -> list[Text]:
    if len(lines) <= most:
        return lines
    return [*lines[:most], small(words("more", count=len(lines) - most))]


def _fate(simulation: Simulation, unit: Unit, tally: Tally, words: Words) -> Text:
    estimates = tally.estimates(unit.id)
    hull, now = next(iter(simulation.game.figures(simulation.state, unit.id).items()))
    left = words("odds-left", what=words(f"odds-{hull}"), now=now, end=round(estimates[hull].value))
    fates = [
        words(f"odds-{fate}.share", share=percent(estimates[fate].value, words))
        for fate in FATES
        if estimates[fate].value >= WORTH_TELLING
    ]
    return join([join([bold(unit.name), left]), join(fates)], "\n")
