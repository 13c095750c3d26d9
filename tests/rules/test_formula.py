"""The dice of /roll."""

import random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.locales.words import LANGUAGES, Words
from rules.dice import RandomDice, ScriptedDice
from rules.formula import MAX_DICE, parse, throw, total
from rules.refusal import Refusal


@pytest.mark.parametrize(
    ("text", "faces", "result"),
    [
        ("2d6+3", [2, 5], 10),
        ("3D10", [10, 1, 4], 15),
        (" 2 d 6 − 1d4 - 2 ", [6, 6, 3], 7),
        ("-d6+1", [4], -3),
        ("d%", [100], 100),
        ("4d6kh3", [1, 6, 3, 5], 14),
        ("2d20kl", [17, 4], 4),
        ("3d6k2", [1, 2, 3], 5),
        ("8d6>=5", [6, 5, 5, 4, 3, 2, 1, 1], 3),
        ("3d6>5", [6, 5, 4], 1),
        ("3d6≤2", [1, 2, 3], 2),
        ("3d6<2", [1, 2, 3], 1),
        ("3d6=2+1", [2, 2, 3], 3),
        ("4d6kl2>=3", [6, 6, 3, 2], 1),
    ],
)
def test_a_formula_adds_up(text, faces, result):
    dice = ScriptedDice(formula=faces)
    assert total(throw(parse(text), dice)) == result
    assert not dice.left["formula"]


def test_percentile_dice_have_a_hundred_sides():
    assert parse("2d%") == parse("2d100")


@pytest.mark.parametrize(
    ("text", "reason", "rest"),
    [
        ("", "expected-term", ""),
        ("2d6+", "expected-term", ""),
        ("2d6++3", "expected-term", "+3"),
        ("٣d6", "expected-term", "٣d6"),
        ("2d6 to hit", "expected-sign", "to hit"),
        ("2d6 3", "expected-sign", "3"),
        ("2d6*3", "expected-sign", "*3"),
        ("2d6+3>=8", "stray-test", ">=8"),
        ("2d", "sides", ""),
        ("2d0", "sides", "0"),
        ("2d1001", "sides", "1001"),
        ("0d6", "dice", "0d6"),
        ("10000000d6", "dice", "10000000d6"),
        ("600d6+401d6", "dice", "401d6"),
        ("4d6kh5", "keep", "5"),
        ("8d6>=", "target", ""),
        ("d6+1000001", "number", "1000001"),
        ("5", "no-dice", None),
        ("9" * 1900, "too-long", None),
    ],
)
def test_a_refusal_points_at_the_problem(text, reason, rest):
    with pytest.raises(Refusal) as refused:
        parse(text)
    assert (refused.value.reason, refused.value.facts.get("after")) == (f"roll-{reason}", rest)


PIECES = ["d", "D", "%", "kh", "kl", "k", ">=", "<", "=", "+", "-", " ", "0", "1", "6", "1000", "²"]
pools = st.from_regex(r"[1-9]{0,3}d([1-9]{1,3}|%)(k[hl][1-3])?([<>]=?[0-9])?", fullmatch=True)


@settings(max_examples=250)
@given(
    st.text(max_size=250)
    | st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
    | st.lists(pools, min_size=1, max_size=4).map("+".join)
)
@example("d6+" * 66 + "1")
@example("9" * 198 + "d6")
def test_any_text_is_rolled_within_the_limits_or_refused_in_words(text):
    dice = RandomDice(random.Random(1))
    try:
        terms = parse(text)
    except Refusal as refusal:
        assert all(0 < len(Words(language).refusal(refusal)) < 1000 for language in LANGUAGES)
        return
    throw(terms, dice)
    assert 1 <= dice.drawn <= MAX_DICE
    for term in terms:
        assert isinstance(term.what, int) or parse(str(term.what))[0].what == term.what
