"""What crew actions are worth, in points of winning chance: `python -m bench.crew`."""

import argparse
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from math import inf
from typing import NamedTuple

from bench.crew.battles import DUEL, MISSION, SITUATIONS, crewed, whole_battle
from bench.crew.trials import Gain, Trial, Way
from bot.workers.simulating import cores
from rules.fleet.actions import ACTIONS_AT, Action
from rules.fleet.terms import Station

WORTH = (4, 15)
BETTER = (0, inf)
BATCH, MOST_RUNS = 250, 3000
# In standard errors. Looking after every batch gives luck many chances, so stopping early takes
# more than the 95% margin by which a claim is judged.
MARGIN, TO_STOP = 1.96, 3


class Claim(NamedTuple):
    """That the best way to play a station beats a rival way, by so many points."""

    text: str
    rival: Way
    bounds: tuple[float, float]


class Question(NamedTuple):
    trial: Trial
    where: str
    best: Way
    claims: list[Claim]


def questions(battles: list[str], stations: list[Station]) -> Iterator[Question]:
    for name in battles:
        for station in stations:
            claims = [Claim("played well, over no action (4 to 15)", "none", WORTH)]
            claims += [Claim(f"over always {one}", one, BETTER) for one in ACTIONS_AT[station]]
            yield Question(
                Trial(crewed(whole_battle(name), station), station), name, "well", claims
            )


def situations(stations: list[Station]) -> Iterator[Question]:
    """Each action beating its rival somewhere also shows that neither is best everywhere."""
    for station in stations:
        for action in ACTIONS_AT[station]:
            situation = SITUATIONS[action]
            rivals: list[Action] = [one for one in ACTIONS_AT[station] if one is not action]
            claims = [Claim(f"{action} over {one}", one, BETTER) for one in rivals]
            trial = Trial(crewed(situation.battle(), station), station, first_turn_only=True)
            yield Question(trial, f"when {situation.seen}", action, claims)


def measure(question: Question, most_runs: int) -> list[Gain]:
    """Each claim gets runs until it is clearly true or clearly false."""
    best: list[bool] = []
    gains = []
    for claim in question.claims:
        rival: list[bool] = []
        while True:
            batch = range(len(rival), min(len(rival) + BATCH, most_runs))
            rival += question.trial.wins(claim.rival, batch)
            best += question.trial.wins(question.best, range(len(best), len(rival)))
            gain = Gain.between(best, rival)
            clear = gain.within(*claim.bounds, TO_STOP) or gain.outside(*claim.bounds, TO_STOP)
            if clear or len(rival) == most_runs:
                break
        gains.append(gain)
    return gains


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="exit 1 on a miss")
    parser.add_argument("--battles", nargs="*", default=[DUEL, MISSION], help="stock missions too")
    parser.add_argument("--stations", nargs="+", type=Station, default=list(Station))
    parser.add_argument("--no-situations", action="store_true")
    parser.add_argument("--runs", type=int, default=MOST_RUNS, help="the most for one figure")
    parser.add_argument("--processes", type=int, default=cores())
    options = parser.parse_args(arguments)
    asked = list(questions(options.battles, options.stations))
    asked += [] if options.no_situations else situations(options.stations)
    print("| Station | Where | Claim | Points | Runs | |\n|---|---|---|---|---|---|")
    misses = 0
    with ProcessPoolExecutor(max(options.processes, 1)) as pool:
        answers = pool.map(measure, asked, [max(options.runs, 2)] * len(asked))
        for question, gains in zip(asked, answers, strict=True):
            for claim, gain in zip(question.claims, gains, strict=True):
                holds = gain.within(*claim.bounds, MARGIN)
                misses += not holds
                points = f"{gain.points:+.1f} ±{MARGIN * gain.error:.1f}"
                cells = (question.trial.station, question.where, claim.text, points, gain.runs)
                print(
                    "|", *(f"{cell} |" for cell in cells), "ok |" if holds else "MISS |", flush=True
                )
    return int(options.check and misses > 0)


if __name__ == "__main__":
    sys.exit(main())
