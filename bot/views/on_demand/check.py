"""An action roll against a value."""

from bot.locales.markup import Text, bold, join, small
from bot.locales.words import Words
from bot.views.card import Card
from bot.views.layout import Section
from bot.views.on_demand.reply import one_message
from bot.views.style import READY_COLOUR, REPORT_COLOUR, signed
from rules.fire.action import Check


def check_line(check: Check, words: Words) -> Text:
    dice = Text(" + ".join(map(str, check.faces)))
    return words(
        "fire-check-line",
        dice=join([dice, Text(f"({signed(check.modifier)})") if check.modifier else None], " "),
        total=check.total,
        value=check.value,
        result=words(f"fire-check-{check.result}"),
    )


def check_card(
    check: Check, who: str, test: str | None, attribute: int | None, typed: bool, words: Words
) -> Card:
    lines = [join([bold(who), check_line(check, words)], ": ")]
    if test:
        lines.append(words(f"fire-test-{test}.{'passed' if check.passed else 'failed'}"))
    notes = [
        words("fire-check-attribute", attribute=attribute) if attribute else None,
        words("fire-typed") if typed else None,
    ]
    lines += [small(join(notes))] if any(notes) else []
    title = join(["🎲", words(f"fire-test-{test or 'any'}")], " ")
    colour = READY_COLOUR if check.passed else REPORT_COLOUR
    return one_message(title, [Section(None, lines)], colour, words)
