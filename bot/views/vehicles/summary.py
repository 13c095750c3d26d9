"""What came of a step, for a skirmish too big to tell die by die."""

from collections import Counter

from bot.locales.markup import join
from bot.locales.words import Words
from bot.table.view import RecordView
from bot.views.layout import Section
from bot.views.vehicles.sheet import condition_name
from bot.views.vehicles.story import Narrator
from rules.vehicles import events as e


def summary(record: RecordView[e.Event], words: Words) -> list[Section]:
    events, narrator = record.events, Narrator(record, words)
    shots = [event.result.success for event in events if isinstance(event, e.Shot)]
    top = [words("vehicle-summary-shots", shots=len(shots), hits=sum(shots))] if shots else []
    top += [narrator.got_away(event) for event in events if isinstance(event, e.GotAway)]
    damage: Counter[int] = Counter()
    became = {}
    for event in events:
        if isinstance(event, e.Damaged) and event.points:
            damage[event.vehicle] += event.points
            if event.became:
                became[event.vehicle] = condition_name(event.became, words)
    hurt = [
        join([record.labels[id].name, f"−{points}", became.get(id)])
        for id, points in damage.most_common()
    ]
    hurt += [narrator.pilot_hit(event) for event in events if isinstance(event, e.PilotHit)]
    return [Section(None, top), Section(words("vehicle-summary-damage"), hurt)]
