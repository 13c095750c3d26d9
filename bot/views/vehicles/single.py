"""The answer to `/vehicle roll`."""

from bot.locales.markup import join, small
from bot.locales.words import Words
from bot.views.card import Card
from bot.views.layout import Section, fit
from bot.views.style import READY_COLOUR, REPORT_COLOUR, number
from bot.views.vehicles.wording import summed, working
from rules.vehicles.single import Settled, Situation
from rules.vehicles.terms import ATTACKS, Manoeuvre


def settled_card(given: Situation, settled: Settled, who: str, words: Words) -> Card:
    manoeuvre, result = given.manoeuvre, settled.result
    opposition = "evasion" if manoeuvre is Manoeuvre.FIRE else "opposed"
    verdict = "success" if result.success else "failure"
    lines = [
        *working(result, words, settled.difficulty, opposition),
        words(f"vehicle-single-{verdict}", margin=number(result.margin)),
    ]
    if words.knows(key := f"vehicle-single-{verdict}.{manoeuvre}"):
        lines.append(words(key, amount=settled.amount, recoil=given.target_scale))
    if result.success and manoeuvre in ATTACKS and settled.damage:
        lines.append(small(summed(settled.damage, words)))
    title = join([words(f"choice-manoeuvre.{manoeuvre}"), who])
    colour = READY_COLOUR if result.success else REPORT_COLOUR
    return Card(embeds=fit(title, [[Section(None, lines)]], colour)[0])
