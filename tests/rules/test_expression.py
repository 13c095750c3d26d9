"""Brackets, products, explosions, several rolls and labels."""

import random
import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.locales.words import LANGUAGES, Words
from rules import formula
from rules.dice import RandomDice, ScriptedDice
from rules.expression import MAX_ROLLS, MAX_TOTAL, read, roll
from rules.formula import MAX_DICE, MAX_EXPLOSIONS
from rules.refusal import Refusal


def rolled(text, faces):
    dice = ScriptedDice(formula=faces)
    results = roll(read(text).rolls, dice)
    assert not dice.left["formula"]
    return results


@pytest.mark.parametrize(
    ("text", "faces", "values"),
    [
        ("(1d6+2)*10", [3], [50]),
        ("1d6+2*10", [3], [23]),
        ("1d6x10", [3], [30]),
        ("1d6 X 10", [3], [30]),
        ("2×1d6÷3", [5], [3]),
        ("1d10/2", [7], [3]),
        ("(1d4-4)/2", [1], [-2]),
        ("10-(1d4+1)", [2], [7]),
        ("1d20+-1", [7], [6]),
        ("3d6!", [6, 6, 1, 6, 2, 3], [24]),
        ("3d6!kh2", [6, 1, 2, 5], [11]),
        ("3d6kh2!", [6, 1, 2, 5], [11]),
        ("2d6!>=5", [6, 1, 5], [2]),
        ("1d6 1d20", [4, 17], [4, 17]),
        ("d6 d20", [4, 17], [4, 17]),
        ("1d20+5 1d8+3", [10, 2], [15, 5]),
        ("1d20 + 5, d8; (d4)", [10, 2, 1], [15, 2, 1]),
        ("2d20kh 1d6", [3, 9, 4], [9, 4]),
        ("1d6 -1d4", [4, 1], [3]),
        ("3x 1d6+1", [1, 2, 3], [2, 3, 4]),
        ("2x4d6kh3 1d4", [1, 2, 3, 4, 6, 6, 6, 6, 2], [9, 18, 2]),
    ],
)
def test_a_text_gives_its_values(text, faces, values):
    assert [result.value for result in rolled(text, faces)] == values


@pytest.mark.parametrize(
    "label",
    ["dex save", "daño", "kill", "x-ray", "2nd attack", "(sigilo)", "[fire]", "vs DC 15", "🔥"],
)
@pytest.mark.parametrize("dice", ["1d20+6", "2d20kh", "d%", "3d6!", "2x d6"])
def test_words_after_the_dice_are_the_label(dice, label):
    assert read(f"{dice} {label}") == read(f"{dice} # {label}") == (read(dice).rolls, label)


@pytest.mark.parametrize(
    ("text", "faces", "successes"),
    [
        ("3d6>=5-3", [6, 5, 1], 0),
        ("3d6>=5-1", [6, 5, 1], 1),
        ("1d6>=5-2d6>=5", [1, 5, 5], None),
        ("1d6>=5+1d6", [5, 5], None),
    ],
)
def test_there_are_never_fewer_successes_than_none(text, faces, successes):
    assert rolled(text, faces)[0].successes == successes


@pytest.mark.parametrize(
    ("text", "reason", "rest"),
    [
        ("", "expected-term", ""),
        ("dex save", "sides", "ex save"),
        ("1d20 + dex", "expected-term", "dex"),
        ("1d20 +str", "expected-term", "str"),
        ("1d8 slashing + 2d6 fire", "words-among-dice", "slashing + 2d6 fire"),
        ("1d6 2d6r1", "expected-sign", "r1"),
        ("4d6 r1", "expected-sign", "r1"),
        ("1d6 * 1.5", "expected-sign", ".5"),
        ("2d6 3", "expected-sign", "3"),
        ("2(1d6)", "expected-sign", "(1d6)"),
        ("1d6d6", "expected-sign", "d6"),
        ("3d6!!", "expected-sign", "!"),
        ("(1d6", "unclosed", ""),
        ("1d6)", "expected-sign", ")"),
        ("(2d6)>=8", "stray-test", ">=8"),
        ("(" * 199, "too-deep", "(" * 189),
        ("3d1!", "explodes-for-ever", "!"),
        ("0x d6", "rolls", "0x d6"),
        ("d6 50x d6", "rolls", "50x d6"),
        ("50x 21d6", "dice", "50x 21d6"),
        ("2*3", "no-dice", None),
        ("d6/(d1-1)", "by-zero", None),
        ("d6" + "*1000000" * 3, "too-big", None),
    ],
)
def test_a_refusal_points_at_the_problem(text, reason, rest):
    with pytest.raises(Refusal) as refused:
        roll(read(text).rolls, RandomDice(random.Random(1)))
    assert (refused.value.reason, refused.value.facts.get("after")) == (f"roll-{reason}", rest)


def test_explosions_have_one_limit_for_all_the_rolls():
    first, second = rolled("2x d6!", [6] * (2 + MAX_EXPLOSIONS))
    assert (first.value, second.value) == (6 + 6 * MAX_EXPLOSIONS, 6)
    assert first.thrown[0].cut_short and second.thrown[0].cut_short


POOL = r"[1-9]d(?:20|[2-9])"
arithmetic = st.recursive(
    st.from_regex(POOL, fullmatch=True) | st.integers(0, 12).map(str),
    lambda inner: (
        st.tuples(inner, st.sampled_from(["+", "-", "*", "/", " + ", " / "]), inner).map("".join)
        | inner.map("({})".format)
        | inner.map("(-{})".format)
    ),
    max_leaves=7,
).filter(lambda text: "d" in text)


@settings(max_examples=200)
@given(arithmetic)
def test_arithmetic_agrees_with_pythons(text):
    same_dice = RandomDice(random.Random(1))

    def thrown(pool):
        return str(same_dice.roll("", *map(int, pool[0].split("d"))).total)

    try:
        expected = eval(re.sub(POOL, thrown, text).replace("/", "//"))
    except ZeroDivisionError:
        with pytest.raises(Refusal, match="by-zero"):
            roll(read(text).rolls, RandomDice(random.Random(1)))
        return
    (result,) = roll(read(text).rolls, RandomDice(random.Random(1)))
    assert result.value == expected


PIECES = [*"dD%k<=+-*x/()!,# 016²", "kh", "kl", ">=", "1000", "d6", "2d2", " ", "dex"]
texts = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
plain_pools = st.from_regex(
    r"[1-9]? ?d ?([1-9]|%) ?(k[hl]? ?1?)?( ?[<>]=? ?[0-9])?", fullmatch=True
)


@settings(max_examples=200)
@given(st.lists(plain_pools | st.just("3"), min_size=1), st.sampled_from(["+", " - ", " +"]))
def test_a_plain_sum_is_read_as_a_formula_is(terms, sign):
    text = sign.join(["d4", *terms[:5]])
    (result,) = roll(read(text).rolls, RandomDice(random.Random(1)))
    thrown = formula.throw(formula.parse(text), RandomDice(random.Random(1)))
    assert result.value == formula.total(thrown)


@settings(max_examples=400)
@given(st.text(max_size=250) | texts | texts.map("2d6".__add__) | arithmetic)
@example("1000d2!")
@example("1d6" + "+1" * 98)
@example("9" * 190 + "x d6")
@example("d6 " * 66)
def test_any_text_is_rolled_within_the_limits_or_refused_in_words(text):
    dice = RandomDice(random.Random(1))
    try:
        rolls = read(text).rolls
        results = roll(rolls, dice)
    except Refusal as refusal:
        assert all(0 < len(Words(language).refusal(refusal)) < 1000 for language in LANGUAGES)
        return
    assert 1 <= len(results) <= MAX_ROLLS and 1 <= dice.drawn <= MAX_DICE + MAX_EXPLOSIONS
    assert dice.drawn == sum(len(one.kept + one.dropped) for r in results for one in r.thrown)
    for expression, result in zip(rolls, results, strict=True):
        assert abs(result.value) <= MAX_TOTAL
        assert read(result.formula.replace(" ", "")) == ([expression], "")
