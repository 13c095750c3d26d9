"""How each kind of table is seated when its battle is opened."""

from bot.table.base import Seating
from bot.table.game import Game
from bot.table.policy import Requester
from bot.table.terms import TableKind
from rules.refusal import Refusal
from rules.units import GameState, sides


def refereed(gm: Requester, language: str) -> Seating:
    return Seating(gms=[gm.id], names={gm.id: gm.name}, language=language)


def solo(player: Requester, language: str, game: Game, state: GameState) -> Seating:
    """They command the whole of the first side, and their Ready plays the turn."""
    units = game.units(state)
    fighting = sides(unit for unit in units if unit.active)
    if len(fighting) < 2:
        raise Refusal("needs-two-sides")
    crews = {}
    for unit in units:
        if unit.side == fighting[0]:
            posts = [game.deputy] if game.deputy else game.all_posts(state, unit.id)
            crews[unit.id] = dict.fromkeys(posts, player.id)
    game.put_aboard(state, list(crews))
    return Seating(
        kind=TableKind.SOLO,
        gms=[],
        opener=player.id,
        names={player.id: player.name},
        language=language,
        crews=crews,
        auto_resolve=True,
    )
