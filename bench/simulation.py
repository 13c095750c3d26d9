"""What a simulated battle costs on one core, against the cost of drawing its dice."""

import random
import time

from bench.classes import duel
from bench.measure import Measure

TARGET = 12
ROUNDS = 30
RUNS_A_ROUND = 20


def _drawing(dice: int) -> float:
    randint, start = random.randint, time.process_time()
    for _ in range(dice):
        randint(1, 6)
    return time.process_time() - start


def measure() -> list[Measure]:
    """The two are timed by turns, so that whatever else the machine is doing slows both alike."""
    simulation = duel("CC", "CC")
    playing = drawing = dice = 0.0
    runs = ROUNDS * RUNS_A_ROUND
    for first in range(0, runs, RUNS_A_ROUND):
        start = time.process_time()
        tally = simulation.play(range(first, first + RUNS_A_ROUND))
        playing += time.process_time() - start
        drawing += _drawing(tally.dice)
        dice += tally.dice
    detail = f"{1000 * playing / runs:.2f} ms and {dice / runs:.0f} dice a duel"
    name = "Simulated cruiser duel, against randint for its dice"
    return [Measure(name, playing / drawing, "×", TARGET, detail=detail)]


if __name__ == "__main__":
    for figure in measure():
        print(f"{figure.name}: {figure.value:.1f}{figure.unit}", end=" ")
        print(f"(target {figure.target}{figure.unit}; {figure.detail})")
