"""Names as people type them: any case, with or without accents, with stray spaces."""

import unicodedata
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import Protocol, TypeVar

from rules.refusal import Refusal

MAX_NAME = 40
MAX_TITLE = 100
_JOINER = "\u200d"  # invisible, but emoji are built with it

T = TypeVar("T")


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def fold(text: str) -> str:
    """The form in which two names are compared."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    kept = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(kept.split())


def clean(text: str, limit: int = MAX_NAME) -> str:
    """A name fit to keep: on one line, visible, and within the limit."""
    line = " ".join(text.split())
    hidden = ("Cc", "Cf", "Cs")
    seen = "".join(c for c in line if c == _JOINER or unicodedata.category(c) not in hidden)
    # A hidden character may have stood between two spaces, or a letter and its accent.
    name = " ".join(unicodedata.normalize("NFC", seen).split())
    if not fold(name):
        raise Refusal("name-empty")
    if len(name) > limit:
        raise Refusal("name-too-long", length=len(name), limit=limit)
    return name


def numbered(name: str, taken: Iterable[str], mark: str = "") -> str:
    """`name` with the first free number after it, shortened to fit if need be."""
    used = {fold(other) for other in taken}
    number = 0
    while True:
        number += 1
        suffix = f" {mark}{number}"
        candidate = name[: MAX_NAME - len(suffix)].rstrip() + suffix
        if fold(candidate) not in used:
            return candidate


def find(typed: str, things: Iterable[N], kind: str) -> N:
    """The one thing that `typed` names. `kind` picks the refusal `unknown-<kind>`."""
    return find_by(typed, things, kind, lambda thing: [thing.name])


def find_by(typed: str, things: Iterable[T], kind: str, names: Callable[[T], list[str]]) -> T:
    """As `find`, for things with several names. An exact match beats a partial one."""
    wanted = fold(typed)
    folded = [(thing, [fold(name) for name in names(thing)]) for thing in things]
    matches = [thing for thing, known in folded if wanted in known]
    if not matches and wanted:
        matches = [thing for thing, known in folded if any(wanted in name for name in known)]
    if len(matches) == 1:
        return matches[0]
    shown = typed.strip()[:MAX_NAME]
    if matches:
        raise Refusal("ambiguous", typed=shown, names=[names(thing)[0] for thing in matches[:8]])
    spelt = {name: names(thing)[0] for thing, known in folded for name in known}
    close = get_close_matches(wanted, spelt, n=1)
    if close:
        raise Refusal("misspelt", typed=shown, suggestion=spelt[close[0]])
    raise Refusal(f"unknown-{kind}", typed=shown)
