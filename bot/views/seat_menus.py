"""The two menus with which a GM seats players: which unit, and who."""

from collections.abc import Sequence

import discord

from bot.locales.markup import join
from bot.locales.words import Words
from bot.table.view import BattleView
from bot.views.card import MAX_OPTIONS, Row, button, component_id, label
from rules.units import Unit

UNIT, PLAYER = "seat-unit", "seat-player"
CREW_ACTIONS = "crew-actions"


def setup_controls(battle: BattleView, words: Words, unit: int | None = None) -> list[Row]:
    start = button(words("button-start"), "start", battle.id, style=discord.ButtonStyle.green)
    return [*seat_menus(battle, words, unit), [start, *_crew_actions_offer(battle, words)]]


def _crew_actions_offer(battle: BattleView, words: Words) -> Row:
    """Where a game has that house rule, players who share a unit have little to do without it."""
    shared = any(len(set(crew.values())) > 1 for crew in battle.seating.crews.values())
    if shared and battle.game.house_rules(battle.state).get("crew_actions") is False:
        return [button(words("button-crew-actions"), CREW_ACTIONS, battle.id)]
    return []


def seat_menus(battle: BattleView, words: Words, unit: int | None = None) -> list[Row]:
    """They open on `unit`, or else on the first that wants a player: one choice seats one."""
    units = [one for one in battle.units if one.active]
    if not units:
        return []
    free = next((one for one in units if _wants_a_player(battle, one)), units[0])
    chosen = next((one for one in units if one.id == unit), free)
    which: Row = [
        discord.ui.Select(
            custom_id=component_id(UNIT, battle.id), options=_options(battle, units, chosen, words)
        )
    ]
    who: Row = [
        discord.ui.UserSelect(
            custom_id=component_id(PLAYER, battle.id, chosen.id),
            placeholder=label(words("menu-seat-player", name=chosen.name)),
        )
    ]
    return [which, who]


def _wants_a_player(battle: BattleView, unit: Unit) -> bool:
    return len(battle.crew(unit.id)) < battle.game.players_wanted(battle.state, unit.id)


def _options(
    battle: BattleView, units: Sequence[Unit], chosen: Unit, words: Words
) -> list[discord.SelectOption]:
    def option(unit: Unit) -> discord.SelectOption:
        users = dict.fromkeys(battle.crew(unit.id).values())
        players = [battle.seating.names.get(user, "…") for user in users]
        return discord.SelectOption(
            label=label(join([unit.name, unit.side])),
            value=str(unit.id),
            description=label(words.listing(players) or words("option-no-player")),
            default=unit is chosen,
        )

    if len(units) <= MAX_OPTIONS:
        return [option(unit) for unit in units]
    size = MAX_OPTIONS - 1
    pages = [units[start : start + size] for start in range(0, len(units), size)]
    index = [unit.id for unit in units].index(chosen.id) // size
    # To turn the page is to choose the first unit of the next.
    following = pages[(index + 1) % len(pages)][0]
    more = label(words("option-more", page=index + 1, pages=len(pages)))
    return [*map(option, pages[index]), discord.SelectOption(label=more, value=str(following.id))]
