"""The craft that ships carry and nobody designs: the fighter and the shuttle."""

from bot.locales.markup import Text, plain
from bot.locales.words import LANGUAGES, Words
from bot.views.card import Card
from bot.views.layout import Section, fit
from bot.views.shipyard.sheet import sections
from bot.views.style import BOARD_COLOUR
from rules.names import fold
from rules.shipyard import design
from rules.shipyard.stock import SHUTTLE

FIGHTER = "fighter"
CRAFT = (FIGHTER, SHUTTLE.name)


def craft_name(craft: str, words: Words) -> Text:
    return words(f"class-{craft}")


def craft_named(typed: str) -> str | None:
    for craft in CRAFT:
        names = [craft, *(plain(craft_name(craft, Words(language))) for language in LANGUAGES)]
        if fold(typed) in map(fold, names):
            return craft
    return None


def craft_card(craft: str, words: Words) -> Card:
    parts = [_fighter(words)] if craft == FIGHTER else sections(SHUTTLE, words)
    embeds, _ = fit(craft_name(craft, words), [parts], BOARD_COLOUR)
    return Card(embeds=embeds)


def _fighter(words: Words) -> Section:
    values = words(
        "fighter-sheet",
        manoeuvre=design.FIGHTER_MANOEUVRE,
        missiles=design.FIGHTER_MISSILES,
        per_bay=design.FIGHTERS_PER_BAY,
    )
    price = words("design-total", price=design.FIGHTER_PRICE)
    return Section(None, [values, price, words("design-in-system")])
