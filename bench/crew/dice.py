"""Common random numbers: two ways of playing one battle meet the same luck."""

import random
import sys
from collections import Counter
from zlib import crc32

from rules.dice import Dice
from rules.fleet.state import FleetBattle

_SIZE = 2**20
_LONGEST = 2**12
_TABLE = bytes(random.Random(0).choices(range(60), k=_SIZE + _LONGEST))  # fair for a d6 or a d10
# A ship's tenth hit meets the same armour die and the same critical, in whichever turn it comes.
_ACROSS_TURNS = frozenset(("armour", "casualties", "critical", "blow_up"))


class CommonDice(Dice):
    """Each ship has a stream for each purpose, so that one die more shifts none of the others."""

    def __init__(self, run: int, battle: FleetBattle) -> None:
        super().__init__()
        self._run, self._battle = run, battle
        self._used: Counter[str] = Counter()

    def _faces(self, purpose: str, count: int, sides: int) -> list[int]:
        # A roll does not say whose it is, so this looks at the rule that asked for it. A wrong
        # guess only widens the margins: the dice are fair either way.
        asking = sys._getframe(2).f_locals
        unit = getattr(asking.get("ship") or asking.get("unit"), "id", 0)
        turn = 0 if purpose in _ACROSS_TURNS else self._battle.turn
        stream = f"{self._run}:{purpose}:{unit}:{turn}"
        first = (crc32(stream.encode()) + self._used[stream]) % _SIZE
        self._used[stream] += count
        return [number % sides + 1 for number in _TABLE[first : first + count]]
