"""Pools of dice as people write them, and their sums: `2d6+3`, `d%`, `4d6kh3`, `8d6>=5`.

`rules.expression` builds the rest of the notation on these.
"""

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
MAX_EXPLOSIONS = 1000

_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
_SPELLINGS = {"≥": ">=", "≤": "<=", "−": "-", "–": "-", "×": "*", "÷": "/", "k": "kh"}
_TOKEN = re.compile(r"[0-9]+|[kK][hHlL]|[<>]=|\S")


@dataclass(slots=True, frozen=True)
class Pool:
    count: int
    sides: int
    keep: tuple[str, int] | None = None  # kh or kl, and how many
    test: tuple[str, int] | None = None  # a comparison, and the number that each die faces
    explodes: bool = False  # each highest face adds a die

    def succeeds(self, face: int) -> bool:
        return self.test is not None and _COMPARISONS[self.test[0]](face, self.test[1])

    def __str__(self) -> str:
        extras = "".join(f"{part[0]}{part[1]}" for part in (self.keep, self.test) if part)
        return f"{self.count}d{self.sides}{'!' if self.explodes else ''}{extras}"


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

    @property
    def explosions(self) -> int:
        what = self.term.what
        return len(self.kept) + len(self.dropped) - what.count if isinstance(what, Pool) else 0

    @property
    def cut_short(self) -> bool:
        """Some die would have exploded, but for the limit."""
        what = self.term.what
        if not (isinstance(what, Pool) and what.explodes):
            return False
        return (self.kept + self.dropped).count(what.sides) > self.explosions


def throw(terms: list[Term], dice: Dice) -> list[Thrown]:
    return [throw_term(term, dice) for term in terms]


def total(thrown: list[Thrown]) -> int:
    return sum(one.value for one in thrown)


def throw_term(term: Term, dice: Dice, most_explosions: int = MAX_EXPLOSIONS) -> Thrown:
    pool = term.what
    if isinstance(pool, int):
        return Thrown(term, [], [])
    faces = dice.roll("formula", pool.count, pool.sides).faces
    newest = faces
    while pool.explodes and (more := min(newest.count(pool.sides), most_explosions)):
        newest = dice.roll("formula", more, pool.sides).faces
        faces = faces + newest
        most_explosions -= more
    if pool.keep is None:
        return Thrown(term, faces, [])
    end, count = pool.keep
    faces.sort(reverse=end == "kh")
    return Thrown(term, faces[:count], faces[count:])


def parse(text: str) -> list[Term]:
    """formula = [sign] term {sign term};  term = number | pool"""
    reader = Reader(text)
    signs, terms = {"-": -1, "+": 1}, []
    sign: str | None = reader.take(*signs) or "+"
    while sign:
        terms.append(Term(signs[sign], reader.pool_or_number()))
        sign = reader.take(*signs)
    if reader.peek():
        raise reader.unexpected()
    if not reader.dice:
        raise Refusal("roll-no-dice")
    return terms


class Reader:
    """Goes through a text token by token.  pool = [number] d sides [!] [keep] [test]"""

    can_explode = False

    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            raise Refusal("roll-too-long", length=len(text), limit=MAX_LENGTH)
        self.text = " ".join(text.split())
        self.next = 0
        self.dice = 0
        self.stop_at(len(self.text))

    def stop_at(self, end: int) -> None:
        """Read no further than this."""
        self._tokens, self._end = list(_TOKEN.finditer(self.text, 0, end)), end

    def pool_or_number(self) -> Pool | int:
        start, number = self.next, self.number()
        if self.take("d"):
            return self._pool(1 if number is None else number, start)
        if number is None:
            raise self.refusal("roll-expected-term")
        if number > MAX_NUMBER:
            raise self.refusal("roll-number", start, limit=MAX_NUMBER)
        return number

    def _pool(self, count: int, start: int) -> Pool:
        self.dice += count
        if not count or self.dice > MAX_DICE:
            raise self.refusal("roll-dice", start, limit=MAX_DICE)
        sides = 100 if self.take("%") else self._within(1, MAX_SIDES, "roll-sides")
        explodes = self._explodes(sides)
        keep = test = None
        if end := self.take("kh", "kl"):
            another_roll = self.after_a_space() and self.peek(1) == "d"  # 2d20kh 1d6
            keep = (end, 1 if another_roll else self._within(1, count, "roll-keep", default=1))
        explodes = explodes or self._explodes(sides)
        if comparison := self.take(*_COMPARISONS):
            test = (comparison, self._within(0, MAX_NUMBER, "roll-target"))
        return Pool(count, sides, keep, test, explodes)

    def _explodes(self, sides: int) -> bool:
        if not self.can_explode or self.peek() != "!":
            return False
        if sides == 1:
            raise self.refusal("roll-explodes-for-ever")
        self.take("!")
        return True

    def _within(self, least: int, most: int, reason: str, default: int | None = None) -> int:
        start, number = self.next, self.number()
        number = default if number is None else number
        if number is None or not least <= number <= most:
            raise self.refusal(reason, start, limit=most)
        return number

    def number(self) -> int | None:
        token = self.peek()
        if not (token.isascii() and token.isdigit()):
            return None
        self.next += 1
        return int(token)

    def take(self, *wanted: str) -> str | None:
        token = self.peek()
        if token not in wanted:
            return None
        self.next += 1
        return token

    def peek(self, ahead: int = 0) -> str:
        index = self.next + ahead
        token = self._tokens[index][0].lower() if index < len(self._tokens) else ""
        return _SPELLINGS.get(token, token)

    def after_a_space(self) -> bool:
        return self.text[: self._start_of(self.next)].endswith(" ")

    def unexpected(self) -> Refusal:
        compares = self.peek() in _COMPARISONS
        return self.refusal("roll-stray-test" if compares else "roll-expected-sign")

    def refusal(self, reason: str, token: int | None = None, **facts: int) -> Refusal:
        """It splits the text where the problem starts."""
        at = self._start_of(self.next if token is None else token)
        return Refusal(reason, before=self.text[:at], after=self.text[at:], **facts)

    def _start_of(self, token: int) -> int:
        return self._tokens[token].start() if token < len(self._tokens) else self._end
