"""What came of a step, for a battle too big to tell die by die."""

from collections import Counter

from bot.locales.markup import Text, join
from bot.locales.words import Words
from bot.table.view import RecordView
from bot.views.layout import Section
from rules.fleet import events as e
from rules.fleet.terms import Status


def summary(record: RecordView[e.Event], words: Words) -> list[Section]:
    damage: Counter[int] = Counter()
    criticals: Counter[int] = Counter()
    fates: dict[int, Status] = {}
    for event in record.events:
        match event:
            case e.ArmourTested() | e.Critical():
                damage[event.ship] += event.damage
                criticals[event.ship] += isinstance(event, e.Critical)
            case e.Blast(squadron=False):
                damage[event.unit] += event.loss
            case e.BlowUpRolled(destroyed=True):
                fates[event.ship] = Status.DESTROYED
            case e.Disabled():
                fates[event.ship] = Status.DISABLED
            case e.Escaped():
                fates[event.ship] = Status.ESCAPED
    lost = [
        join([record.labels[ship].name, words(f"status-{fate}")], ": ")
        for ship, fate in fates.items()
    ]
    hurt = [
        words(
            "summary-hurt", ship=record.labels[ship].name, damage=points, criticals=criticals[ship]
        )
        for ship, points in damage.most_common()
        if ship not in fates and (points or criticals[ship])
    ]
    seen = [one.ship for one in record.events if isinstance(one, e.DamageSeen) and one.damaged]
    hurt += [join([record.labels[ship].name]) for ship in dict.fromkeys(seen)]
    return [
        Section(None, _totals(record, words)),
        Section(words("summary-out"), lost),
        Section(words("summary-damaged"), hurt),
    ]


def _totals(record: RecordView[e.Event], words: Words) -> list[Text]:
    events = record.events
    fired = sum(event.missiles for event in events if isinstance(event, e.MissilesLaunched))
    hits = sum(
        event.hits for event in events if isinstance(event, e.MissilesArrived | e.MissilesSeen)
    )
    moved = sum(
        event.after is not event.before
        for event in events
        if isinstance(event, e.Contest | e.ContestSeen | e.RangeChanged)
    )
    lines = [words("summary-ranges", count=moved)] if moved else []
    return [*lines, words("summary-missiles", fired=fired, hits=hits)] if fired or hits else lines
