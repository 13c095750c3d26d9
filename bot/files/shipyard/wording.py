"""What is said of a ship list, alike in Discord and in the terminal."""

from bot.files.shipyard.columns import heading_of
from bot.files.shipyard.designs import objections
from bot.files.shipyard.rows import Remark
from bot.locales.markup import Text, join
from bot.locales.words import Words
from rules.shipyard.design import Design


def broken_limits(design: Design, words: Words) -> list[Text]:
    return [words.refusal(objection) for objection in objections(design)]


def warning(remark: Remark, words: Words) -> Text:
    sheet = words("refusal-in-sheet", sheet=remark.sheet) if remark.sheet else None
    row = words("at-row", row=remark.row, across=remark.across) if remark.row else None
    facts = remark.facts | {"across": remark.across}
    if remark.what == "misspelt":
        facts["suggestion"] = heading_of(str(facts["field"]), words.language)
    return join([sheet, row, words.tell(f"remark-{remark.what}", facts)], " ")
