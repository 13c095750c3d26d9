"""A step's events as a story: the narrator's lines, sorted into chapters."""

from collections.abc import Iterable, Mapping

from bot.locales.markup import Text
from bot.locales.words import Words
from bot.table.view import RecordView
from bot.views.fleet.narrator import Narrator
from bot.views.layout import Section
from rules.fleet import events as e
from rules.viewer import UnitLabel

_CHAPTERS: dict[str, tuple[type, ...]] = {
    "fighters": (e.SquadronLaunched, e.BoatsPutOut, e.KeptAboard, e.SquadronLanded),
    "reveal": (e.MoveRevealed, e.MissionRevealed),
    "manoeuvre": (e.ManoeuvreRolled, e.Contest, e.ContestSeen, e.RangeChanged, e.Interception),
    "crew": (e.ActionRolled,),
    "launch": (e.MissilesLaunched, e.MissilesHeld),
    "lasers": (e.LasersFired, e.LasersSeen, e.SquadronLost),
    "impact": (e.Dodge, e.MissilesArrived, e.MissilesSeen),
    "armour": (e.ArmourTested, e.DamageSeen),
    "criticals": (e.Critical, e.CriticalSeen, e.FireRisked, e.BlowUpRolled, e.Blast, e.Disabled),
    "repairs": (e.RepairsRolled,),
    "fires": (e.FireStarted, e.FireBurned),
    "escapes": (e.Escaped,),
}
_CHAPTER_OF = {kind: chapter for chapter, kinds in _CHAPTERS.items() for kind in kinds}


def story(record: RecordView[e.Event], words: Words) -> list[Section]:
    return chapters(record.events, record.labels, words)


def chapters(
    events: Iterable[e.Event], labels: Mapping[int, UnitLabel], words: Words
) -> list[Section]:
    narrator = Narrator(labels, words)
    events = list(events)
    lines: dict[str, list[Text]] = {chapter: [] for chapter in _CHAPTERS}
    lines["reveal"] = narrator.moves(one for one in events if isinstance(one, e.MoveRevealed))
    chapter = ""
    for event in events:
        own = _CHAPTER_OF[type(event)]
        # What follows from a blast or a breach is told with it.
        follows = isinstance(event, e.SquadronLost) or (own, chapter) == ("criticals", "fires")
        follows |= isinstance(event, e.DamageSeen) and event.blast
        chapter = chapter if follows and chapter else own
        if line := narrator.line(event):
            lines[chapter].append(line)
    return [
        Section(words(f"chapter-{name}"), told, bulleted=True)
        for name, told in lines.items()
        if told
    ]
