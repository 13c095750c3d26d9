"""Dice as people write them: `2d6+3`, `d%`, `4d6kh3`, `8d6>=5`."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass

from rules.dice import Dice
from rules.refusal import Refusal

MAX_LENGTH = 200
MAX_DICE = 1000
MAX_SIDES = 1000
MAX_NUMBER = 1_000_000

_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
_SPELLINGS = {"≥": ">=", "≤": "<=", "−": "-", "–": "-", "k": "kh"}
_TOKEN = re.compile(r"[0-9]+|[kK][hHlL]|[<>]=|\S")


@dataclass(slots=True, frozen=True)
class Pool:
    count: int
    sides: int
    keep: tuple[str, int] | None = None  # kh or kl, and how many
    test: tuple[str, int] | None = None  # a comparison, and the number that each die faces

    def succeeds(self, face: int) -> bool:
        return self.test is not None and _COMPARISONS[self.test[0]](face, self.test[1])

    def __str__(self) -> str:
        extras = "".join(f"{part[0]}{part[1]}" for part in (self.keep, self.test) if part)
        return f"{self.count}d{self.sides}{extras}"


@dataclass(slots=True, frozen=True)
class Term:
    sign: int
    what: Pool | int


@dataclass(slots=True)
class Thrown:
    term: Term
    kept: list[int]
    dropped: list[int]

    @property
    def value(self) -> int:
        what = self.term.what
        if isinstance(what, int):
            return self.term.sign * what
        return self.term.sign * sum(map(what.succeeds, self.kept) if what.test else self.kept)


def throw(terms: list[Term], dice: Dice) -> list[Thrown]:
    return [_throw(term, dice) for term in terms]


def total(thrown: list[Thrown]) -> int:
    return sum(one.value for one in thrown)


def _throw(term: Term, dice: Dice) -> Thrown:
    pool = term.what
    if isinstance(pool, int):
        return Thrown(term, [], [])
    faces = dice.roll("formula", pool.count, pool.sides).faces
    if pool.keep is None:
        return Thrown(term, faces, [])
    end, count = pool.keep
    faces.sort(reverse=end == "kh")
    return Thrown(term, faces[:count], faces[count:])


def parse(text: str) -> list[Term]:
    if len(text) > MAX_LENGTH:
        raise Refusal("roll-too-long", length=len(text), limit=MAX_LENGTH)
    return _Parser(" ".join(text.split())).formula()


class _Parser:
    """formula = [sign] term {sign term};  term = number | [number] d sides [keep] [test]"""

    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = list(_TOKEN.finditer(text))
        self._next = 0
        self._dice = 0

    def formula(self) -> list[Term]:
        terms = [self._term(self._take("+", "-"))]
        while sign := self._take("+", "-"):
            terms.append(self._term(sign))
        if self._peek():
            compares = self._peek() in _COMPARISONS
            raise self._refusal("roll-stray-test" if compares else "roll-expected-sign")
        if not self._dice:
            raise Refusal("roll-no-dice")
        return terms

    def _term(self, sign: str | None) -> Term:
        start, number = self._next, self._number()
        if self._take("d"):
            what: Pool | int = self._pool(1 if number is None else number, start)
        elif number is None:
            raise self._refusal("roll-expected-term")
        elif number > MAX_NUMBER:
            raise self._refusal("roll-number", start, limit=MAX_NUMBER)
        else:
            what = number
        return Term(-1 if sign == "-" else 1, what)

    def _pool(self, count: int, start: int) -> Pool:
        self._dice += count
        if not count or self._dice > MAX_DICE:
            raise self._refusal("roll-dice", start, limit=MAX_DICE)
        sides = 100 if self._take("%") else self._within(1, MAX_SIDES, "roll-sides")
        keep = test = None
        if end := self._take("kh", "kl"):
            keep = (end, self._within(1, count, "roll-keep", default=1))
        if comparison := self._take(*_COMPARISONS):
            test = (comparison, self._within(0, MAX_NUMBER, "roll-target"))
        return Pool(count, sides, keep, test)

    def _within(self, least: int, most: int, reason: str, default: int | None = None) -> int:
        start, number = self._next, self._number()
        number = default if number is None else number
        if number is None or not least <= number <= most:
            raise self._refusal(reason, start, limit=most)
        return number

    def _number(self) -> int | None:
        token = self._peek()
        if not (token.isascii() and token.isdigit()):
            return None
        self._next += 1
        return int(token)

    def _take(self, *wanted: str) -> str | None:
        token = self._peek()
        if token not in wanted:
            return None
        self._next += 1
        return token

    def _peek(self) -> str:
        token = self._tokens[self._next][0].lower() if self._next < len(self._tokens) else ""
        return _SPELLINGS.get(token, token)

    def _refusal(self, reason: str, token: int | None = None, **facts: int) -> Refusal:
        """It splits the text where the problem starts."""
        token = self._next if token is None else token
        at = self._tokens[token].start() if token < len(self._tokens) else len(self._text)
        return Refusal(reason, before=self._text[:at], after=self._text[at:], **facts)
