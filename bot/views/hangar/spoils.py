"""Each side's losses and prizes, for the end of a fleet battle."""

from bot.locales.markup import Text, bold, join
from bot.locales.words import Words
from bot.table.view import BattleView
from bot.views.layout import Section
from rules.fleet.ship import Ship
from rules.fleet.view import FleetView
from rules.hangar.spoils import spoils, worth

_MOST_NAMED = 6


def aftermath(battle: BattleView[FleetView], words: Words) -> list[Section]:
    def named(ships: list[Ship]) -> Text:
        fates = [Text(f"{join([s.name])} ({words(f'status-{s.status}')})") for s in ships]
        return words.listing(fates, _MOST_NAMED)

    sides = spoils(battle.state)
    if not any(side.losses for side in sides):
        return []
    lines = []
    for side, losses, prizes in sides:
        told = [bold(side), words("spoils-no-losses")]
        if losses:
            told[1] = words("spoils-losses", ships=named(losses), price=worth(losses))
        if prizes:
            taken = words.listing([ship.name for ship in prizes], _MOST_NAMED)
            told.append(words("spoils-prizes", ships=taken, price=worth(prizes)))
        lines.append(join(told, " "))
    return [Section(words("spoils"), lines, bulleted=True)]
