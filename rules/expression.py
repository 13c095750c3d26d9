"""All that can be typed into one request for dice: `(1d6+2)*10`, `6x 4d6kh3`, `1d20+6 dex save`."""

import re
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from rules.dice import Dice
from rules.formula import MAX_DICE, MAX_EXPLOSIONS, Pool, Reader, Term, Thrown, throw_term
from rules.refusal import Refusal

MAX_ROLLS = 50
MAX_BRACKETS = 10  # inside one another
MAX_TOTAL = 10**15

_NOTATION = re.compile(r"(?:[0-9dx%!()+*/<>=≥≤−–×÷,;-]|k[hl]?)+", re.IGNORECASE)
# Taken as a label, these would be left out of the roll without a word.
_MISTYPED = re.compile(
    r"""
      [+*/<>=≥≤−–×÷-]            # +dex
    | \(*[0-9]*d[0-9%]           # 2d6r1
    | (?:r[ro]?|d[lh]|i?e)[0-9]  # other bots' rerolls, drops and explosions
    | [\W_]*[0-9][\W\d_]*$       # 1.5
    """,
    re.IGNORECASE | re.VERBOSE,
)
_MORE_DICE = re.compile(r"[+−-] ?[0-9]*d[0-9%]", re.IGNORECASE)


@dataclass(slots=True, frozen=True)
class Operation:
    left: "Expression"
    operator: str  # one of + - * /
    right: "Expression"

    def __str__(self) -> str:
        return f"{self.left} {self.operator} {self.right}"


@dataclass(slots=True, frozen=True)
class Negative:
    of: "Expression"

    def __str__(self) -> str:
        return f"-{self.of}"


@dataclass(slots=True, frozen=True)
class Brackets:
    around: "Expression"

    def __str__(self) -> str:
        return f"({self.around})"


Expression: TypeAlias = int | Pool | Operation | Negative | Brackets


class Reading(NamedTuple):
    rolls: list[Expression]  # a repeat is there that many times
    label: str


@dataclass(slots=True)
class Result:
    formula: str
    thrown: list[Thrown]  # each pool, with a minus sign where it is taken away
    value: int

    @property
    def pools(self) -> list[Pool]:
        return [one.term.what for one in self.thrown if isinstance(one.term.what, Pool)]

    @property
    def successes(self) -> int | None:
        """How many, if that is what was counted. A penalty cannot take them below none.

        One count taken from another is a margin, which has no successes when it is negative.
        """
        if not all(pool.test for pool in self.pools):
            return None
        is_margin = any(one.term.sign < 0 for one in self.thrown)
        return None if is_margin and self.value < 0 else max(0, self.value)


def read(text: str) -> Reading:
    """The rolls that a text asks for, and the words after them. Refuses with `roll-*`."""
    return _Parser(text).reading()


def roll(expressions: list[Expression], dice: Dice) -> list[Result]:
    roller = _Roller(dice)
    return [roller.result(expression) for expression in expressions]


class _Roller:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._explosions_left = MAX_EXPLOSIONS
        self._thrown: list[Thrown] = []

    def result(self, expression: Expression) -> Result:
        self._thrown = []
        value = self._value(expression, sign=1)
        return Result(str(expression), self._thrown, value)

    def _value(self, expression: Expression, sign: int) -> int:
        """`sign` is how it will count in the whole, and is only noted beside its dice."""
        match expression:
            case int():
                return expression
            case Pool():
                thrown = throw_term(Term(sign, expression), self._dice, self._explosions_left)
                self._explosions_left -= thrown.explosions
                self._thrown.append(thrown)
                return abs(thrown.value)
            case Negative(of):
                return -self._value(of, -sign)
            case Brackets(around):
                return self._value(around, sign)
            case Operation(left, operator, right):
                first = self._value(left, sign)
                second = self._value(right, -sign if operator == "-" else sign)
                return _calculate(first, operator, second)


def _calculate(left: int, operator: str, right: int) -> int:
    if operator == "/":
        if right == 0:
            raise Refusal("roll-by-zero")
        return left // right
    value = {"+": left + right, "-": left - right, "*": left * right}[operator]
    if abs(value) > MAX_TOTAL:
        raise Refusal("roll-too-big", limit=MAX_TOTAL)
    return value


def _label_start(text: str) -> int:
    """At the first word, after the first, that is neither dice nor a slip in typing them."""
    for word in list(re.finditer(r"\S+", text))[1:]:
        if not _NOTATION.fullmatch(word[0]) and not _MISTYPED.match(word[0]):
            return word.start()
    return len(text)


class _Parser(Reader):
    """reading = roll {[, | ;] roll} [label]
    roll    = [number x] sum
    sum     = [+] product {(+ | -) product}
    product = factor {(* | x | /) factor}
    factor  = [-] (number | pool | "(" sum ")")
    """

    can_explode = True

    def reading(self) -> Reading:
        label_start = _label_start(self.text)
        self.stop_at(label_start)
        rolls: list[Expression] = []
        while True:
            rolls += self._repeated_roll(MAX_ROLLS - len(rolls))
            separated = self.take(",", ";") or self.after_a_space()
            if not self.peek():
                break
            starts_a_roll = self.peek() in ("d", "(") or self.peek().isdigit()
            if not (separated and starts_a_roll):
                raise self.unexpected()
        label = self.text[label_start:]
        if _MORE_DICE.search(label):
            raise self.refusal("roll-words-among-dice")
        return Reading(rolls, label.removeprefix("#").strip())

    def _repeated_roll(self, room: int) -> list[Expression]:
        start, dice_before, times = self.next, self.dice, 1
        if self.peek(1) == "x" and (number := self.number()) is not None:
            self.take("x")
            times = number
        if not 1 <= times <= room:
            raise self.refusal("roll-rolls", start, limit=MAX_ROLLS)
        expression = self._sum(depth=0)
        if self.dice == dice_before:
            if dice_before:
                raise self.refusal("roll-expected-sign", start)
            raise self.unexpected() if self.peek() else Refusal("roll-no-dice")
        self.dice += (times - 1) * (self.dice - dice_before)
        if self.dice > MAX_DICE:
            raise self.refusal("roll-dice", start, limit=MAX_DICE)
        return [expression] * times

    def _sum(self, depth: int) -> Expression:
        self.take("+")
        sum_ = self._product(depth)
        while operator := self.take("+", "-"):
            sum_ = Operation(sum_, operator, self._product(depth))
        return sum_

    def _product(self, depth: int) -> Expression:
        product = self._factor(depth)
        while operator := self.take("*", "x", "/"):
            product = Operation(product, operator.replace("x", "*"), self._factor(depth))
        return product

    def _factor(self, depth: int) -> Expression:
        negative = self.take("-")
        factor = self._brackets(depth + 1) if self.peek() == "(" else self.pool_or_number()
        return Negative(factor) if negative else factor

    def _brackets(self, depth: int) -> Brackets:
        if depth > MAX_BRACKETS:
            raise self.refusal("roll-too-deep", limit=MAX_BRACKETS)
        self.take("(")
        around = self._sum(depth)
        if not self.take(")"):
            raise self.unexpected() if self.peek() else self.refusal("roll-unclosed")
        return Brackets(around)
