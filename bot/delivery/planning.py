"""Which of the messages owed to one destination are still worth sending."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.store.outbox import Kind, Letter


class Family(NamedTuple):
    """Messages that are drawn from the present state, so that the newest does for the others."""

    posts: tuple[Kind, ...]
    edits: tuple[Kind, ...] = ()  # the fullest first


class Planned(NamedTuple):
    letter: Letter
    settles: list[int]  # the ids of all the letters that it does for, its own among them


_FAMILIES = (
    Family((Kind.BOARD,), (Kind.BOARD_EDIT,)),
    Family((Kind.PANEL, Kind.OVERRULED), (Kind.PANEL_EDIT, Kind.CREW_EDIT)),
    Family((Kind.CALL,)),
    Family((Kind.REMINDER,)),
    Family((Kind.TIME_UP,)),
    Family((Kind.MOVED,)),
    Family((Kind.TROUBLE,)),
    Family((Kind.UNSENT,)),
)
EDITS = {Kind.OLD_BOARD, *(kind for family in _FAMILIES for kind in family.edits)}
_FAMILY_OF = {kind: family for family in _FAMILIES for kind in family.posts + family.edits}


def worth_sending(letters: Iterable[Letter]) -> list[Planned]:
    """In the order in which they are to go: as they were owed, but with the edits last."""
    planned = []
    related: dict[tuple[int, Family], list[Letter]] = defaultdict(list)
    for letter in sorted(letters, key=lambda letter: letter.id):
        if family := _FAMILY_OF.get(letter.kind):
            related[letter.battle, family].append(letter)
        else:
            planned.append(Planned(letter, [letter.id]))
    for (_, family), members in related.items():
        planned += _newest(family, members)
    return sorted(planned, key=lambda one: (one.letter.kind in EDITS, one.letter.id))


def superseded(letters: Iterable[Letter]) -> list[int]:
    """The ids of those that another does for."""
    return [id for one in worth_sending(letters) for id in one.settles if id != one.letter.id]


def _newest(family: Family, letters: list[Letter]) -> Iterator[Planned]:
    edits = letters
    if posts := [letter for letter in letters if letter.kind in family.posts]:
        post = posts[-1]
        yield Planned(post, [letter.id for letter in letters if letter.id <= post.id])
        # A later edit stays apart: the message may be out already, and its repeat be dropped.
        edits = [letter for letter in letters if letter.id > post.id]
    if edits:
        fullest = min((letter.kind for letter in edits), key=family.edits.index)
        newest = [letter for letter in edits if letter.kind is fullest][-1]
        yield Planned(newest, [letter.id for letter in edits])
