"""What a viewer is told of a step: of a contact, what it does and what is done to it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from rules.announcements import Announcement, Unknown
from rules.fleet import events as e
from rules.fleet.namesakes import told_apart
from rules.fleet.state import is_reserve
from rules.fleet.terms import Move
from rules.viewer import Account, AccountView, Cover, UnitLabel, Viewer

SQUADRON_SIGN = "✈ "


def view_account(account: Account[e.Event], viewer: Viewer) -> AccountView[e.Event]:
    """It goes by the step's own labels, so what was hidden then stays so in its report."""
    if viewer.knows_all:
        return AccountView(account.announced, account.events, _apart(account.labels, viewer))
    labels = {id: label for id, label in account.labels.items() if not is_reserve(id)}
    covers = {
        id: label.cover
        for id, label in labels.items()
        if label.cover and label.side not in viewer.sides
    }
    unknown = Unknown(
        contacts={id for id, cover in covers.items() if not cover.mark},
        squadrons={id for id, cover in covers.items() if cover.mark.startswith("F")},
        names={id: cover.name(viewer.language) for id, cover in covers.items()},
    )
    labels |= {id: _label(labels[id], cover, id, unknown) for id, cover in covers.items()}
    events = list(_events(account.events, unknown)) if covers else account.events
    return AccountView(list(_announced(account.announced, unknown)), events, _apart(labels, viewer))


def _apart(labels: Mapping[int, UnitLabel], viewer: Viewer) -> Mapping[int, UnitLabel]:
    if len({label.name.casefold() for label in labels.values()}) == len(labels):
        return labels
    names = told_apart(labels, viewer)
    return {id: replace(label, name=names.get(id, label.name)) for id, label in labels.items()}


def _label(label: UnitLabel, cover: Cover, id: int, unknown: Unknown) -> UnitLabel:
    name = SQUADRON_SIGN * (id in unknown.squadrons) + unknown.names[id]
    return UnitLabel(name, label.side, {} if unknown.rolls_unseen(id) else label.characters, cover)


def _announced(announced: Iterable[Announcement], unknown: Unknown) -> Iterator[Announcement]:
    for announcement in announced:
        if announcement.gm_only or is_reserve(getattr(announcement, "unit", 0)):
            continue
        if told := announcement.told(unknown):
            yield told


def _events(events: Iterable[e.Event], unknown: Unknown) -> Iterator[e.Event]:
    struck: set[int] = set()
    for event in events:
        # An event with no treatment is withheld, so a new one cannot leak.
        told = TREATMENTS.get(type(event), _withheld)(event, unknown)
        if isinstance(told, e.CriticalSeen):  # their number would give its threshold away
            if told.ship in struck:
                continue
            struck.add(told.ship)
        if told:
            yield told


def _plain(event: e.Event, unknown: Unknown) -> e.Event:
    """There for all to see, and it holds no value of a contact's."""
    return event


def _withheld(event: e.Event, unknown: Unknown) -> None:
    return None


def _inside_the_ship(event: Any, unknown: Unknown) -> e.Event | None:
    """Whatever happens aboard the event's `ship`, or fails to."""
    return None if event.ship in unknown.contacts else event


def _launched(event: e.SquadronLaunched, unknown: Unknown) -> e.Event:
    return replace(event, name=unknown.names.get(event.squadron, event.name))


def _move(event: e.MoveRevealed, unknown: Unknown) -> e.Event:
    if event.ship not in unknown.contacts:
        return event
    if not event.dice:  # adrift, or only keeping still: there is no telling
        return e.MoveRevealed(event.ship, Move.HOLD, None, dice=1)
    return replace(event, dice=1)


def _contest(event: e.Contest, unknown: Unknown) -> e.Event:
    if unknown.contacts.isdisjoint((event.pursuer, event.quarry)):
        return event
    return e.ContestSeen(event.pursuer, event.quarry, event.pursuer_wins, event.before, event.after)


def _lasers(event: e.LasersFired, unknown: Unknown) -> e.Event:
    if not unknown.rolls_unseen(event.attacker):
        return event
    return e.LasersSeen(event.attacker, event.target, event.at, event.hits)


def _impact(event: e.MissilesArrived, unknown: Unknown) -> e.Event:
    if not (unknown.rolls_unseen(event.attacker) or event.target in unknown.contacts):
        return event
    return e.MissilesSeen(event.attacker, event.target, len(event.roll.faces), event.hits)


def _armour(event: e.ArmourTested, unknown: Unknown) -> e.Event:
    return e.DamageSeen(event.ship, event.damage > 0) if event.ship in unknown.contacts else event


def _critical(event: e.Critical, unknown: Unknown) -> e.Event:
    return e.CriticalSeen(event.ship) if event.ship in unknown.contacts else event


def _blast(event: e.Blast, unknown: Unknown) -> e.Event:
    if event.unit not in unknown.contacts:
        return event
    return e.DamageSeen(event.unit, damaged=True, blast=True)


def _escaped(event: e.Escaped, unknown: Unknown) -> e.Event:
    return e.Escaped(event.ship, can_jump=False) if event.ship in unknown.contacts else event


# What becomes of each event, for a viewer to whom some unit is unknown.
TREATMENTS: Mapping[type, Callable[[Any, Unknown], e.Event | None]] = {
    e.SquadronLaunched: _launched,
    e.BoatsPutOut: _plain,
    e.KeptAboard: _inside_the_ship,
    e.SquadronLanded: _plain,
    e.MoveRevealed: _move,
    e.ManoeuvreRolled: _inside_the_ship,
    e.Contest: _contest,
    e.RangeChanged: _plain,
    e.MissionRevealed: _plain,
    e.Interception: _plain,
    e.ActionRolled: _inside_the_ship,
    e.MissilesLaunched: _plain,
    e.MissilesHeld: _inside_the_ship,
    e.LasersFired: _lasers,
    e.SquadronLost: _plain,
    e.Dodge: _inside_the_ship,
    e.MissilesArrived: _impact,
    e.ArmourTested: _armour,
    e.Critical: _critical,
    e.BlowUpRolled: _inside_the_ship,
    e.Blast: _blast,
    e.Disabled: _plain,
    e.RepairsRolled: _inside_the_ship,
    e.FireRisked: _inside_the_ship,
    e.FireStarted: _inside_the_ship,
    e.FireBurned: _inside_the_ship,
    e.Escaped: _escaped,
    e.ContestSeen: _plain,
    e.LasersSeen: _plain,
    e.MissilesSeen: _plain,
    e.DamageSeen: _plain,
    e.CriticalSeen: _plain,
}
