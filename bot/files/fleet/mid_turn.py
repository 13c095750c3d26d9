"""What a fleet scenario may leave unsettled: no more than play can, nor at any other moment.

So a small file cannot ask for endless work, and playing on from one never passes these limits.
"""

from bot.files.fleet.entries import MAX_SALVOS
from bot.files.fleet.saving import blow_up_dice_owed
from rules.fleet.state import FleetBattle
from rules.fleet.terms import Phase
from rules.refusal import Refusal
from rules.units import MAX_UNITS

# The strongest unit is a squadron of 100: it fires 200 missiles and 100 lasers.
MAX_MISSILES = 200 * MAX_UNITS
MAX_HITS = 300 * MAX_UNITS


def require_playable(battle: FleetBattle) -> None:
    ships = battle.ships.values()
    missiles = sum(salvo.missiles for salvo in battle.salvos)
    hits = sum(hits.count for hits in battle.hits)
    criticals = sum(len(ship.criticals_owed) for ship in ships)
    blow_up_dice = sum(map(blow_up_dice_owed, ships))
    _require_phase(battle, "salvos", missiles, Phase.LASERS, Phase.IMPACT)
    _require_phase(battle, "hits", hits, Phase.IMPACT, Phase.ARMOUR)
    _require_phase(battle, "this_turn.criticals", criticals, Phase.CRITICALS)
    _require_phase(battle, "this_turn.blow_up_dice", blow_up_dice, Phase.CRITICALS)
    # A missile can become a hit, and a hit a die to blow up by.
    for pending, limit in ((missiles, MAX_MISSILES), (missiles + hits + blow_up_dice, MAX_HITS)):
        if pending > limit:
            raise Refusal("too-much-pending", count=pending, limit=limit)
    if (attacks := len(battle.salvos) + len(battle.hits)) > 2 * MAX_SALVOS:
        raise Refusal("too-many-entries", key="salvos + hits", count=attacks, limit=2 * MAX_SALVOS)


def _require_phase(battle: FleetBattle, key: str, pending: int, *phases: Phase) -> None:
    if pending and battle.phase not in phases:
        options = ", ".join(phase.name.lower() for phase in phases)
        raise Refusal("out-of-phase", key=key, phase=battle.phase.name.lower(), options=options)
