"""The stock vehicles, by the names that people know them by."""

from copy import deepcopy

from bot.locales.markup import plain
from bot.locales.words import LANGUAGES, Words
from rules.names import pick_by
from rules.vehicles.stock import STOCK
from rules.vehicles.vehicle import Vehicle


def model_name(model: str, words: Words) -> str:
    return plain(words(f"vehicle-model.{model}"))


def model_named(typed: str, words: Words) -> Vehicle:
    """A fresh sheet, with its crew and weapons named in this language."""

    def names(model: str) -> list[str]:
        return [model, *(model_name(model, Words(language)) for language in LANGUAGES)]

    model = pick_by(typed, STOCK, "vehicle-model", names, lambda one: model_name(one, words))
    sheet = deepcopy(STOCK[model])
    for member in sheet.crew:
        member.name = plain(words(f"vehicle-stock-crew.{member.name}"))
    for weapon in sheet.weapons:
        weapon.name = plain(words(f"vehicle-stock-weapon.{weapon.name}"))
    return sheet
