"""Unknown contacts and reserves, in words."""

from bot.locales.markup import Text, bold, join
from bot.locales.words import Words
from rules.fleet.ship import Mask, Reserve, Ship


def looks_like(mask: Mask, words: Words) -> Text:
    """In the place of its class."""
    return words("contact-design", size=words(f"contact-{mask.size}"))


def hull_size(mask: Mask, words: Words) -> Text:
    """The same where room is short, and beside a range that it must not be taken for."""
    return words("contact-hull", size=words(f"contact-{mask.size}"))


def looks(mask: Mask, words: Words) -> Text:
    """In the place of its structure."""
    return words(f"contact-{mask.condition}")


def known_as(ship: Ship, words: Words) -> Text | None:
    """For those who know a contact: what the others call it."""
    if not (ship.cover and ship.hidden) or ship.mask:
        return None
    return words("contact-known-as", name=ship.cover.name(words.language))


def arrival(reserve: Reserve, words: Words) -> Text:
    when = "reserve-on-call" if reserve.arrives == "gm" else "reserve-on-turn"
    hidden = words("reserve-hidden") if reserve.hidden else None
    range = words(f"distance-{reserve.range}")
    return join([words(when, turn=reserve.arrives), range, hidden], ", ")


def reserve_line(reserve: Reserve, design: Text | None, words: Words) -> Text:
    return join([bold(reserve.ship.name), design, reserve.ship.side, arrival(reserve, words)])
