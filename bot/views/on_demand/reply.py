"""A result as one message, however long it is."""

from bot.locales.markup import Text
from bot.locales.words import Words
from bot.views.card import Card, text_file
from bot.views.layout import Section, as_plain_text, fit


def one_message(
    title: Text,
    sections: list[Section],
    colour: int,
    words: Words,
    if_cut: list[Section] | None = None,
) -> Card:
    """Where it does not all fit, it shows what does and attaches the whole.

    `if_cut` are then the same sections, with those that must be seen first.
    """
    notice = Section(None, [words("demand-attached")])
    embeds, whole = fit(title, [sections, [notice, *(if_cut or sections)]], colour)
    files = [text_file(f"{words('demand-file')}.txt", as_plain_text(title, sections))]
    return Card(embeds=embeds, files=[] if whole else files)
