"""An objective and its verdict as notes, with each unit under the name that the reader knows."""

from rules.announcements import Names, Note, note
from rules.objectives.objective import Objective, Progress
from rules.refusal import Fact

MOST_NAMED = 4  # any more are only counted


def facts(objective: Objective, names: Names) -> dict[str, Fact]:
    named = len(objective.units)
    if named > MOST_NAMED:
        form = "many"
    elif objective.at_least < named:
        form = "some"
    else:
        form = "all"
    return {
        "side": objective.side,
        "names": [names[id] for id in objective.units],
        "form": form,
        "named": named,
        "count": objective.at_least,
        "turn": objective.turn or 0,
    }


def aim(objective: Objective, names: Names) -> Note:
    return note(f"objective-{objective.kind}", **facts(objective, names))


def verdict(judged: Progress, names: Names) -> Note:
    objective = judged.objective
    return note(f"objective-{objective.kind}-{judged.verdict}", **facts(objective, names))
