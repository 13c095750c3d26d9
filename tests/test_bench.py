"""`scripts/bench` as a command. Its figures are times, so none is taken here."""

import pytest

from bench import __main__ as bench
from bench.measure import Measure


@pytest.fixture(autouse=True)
def figures(monkeypatch):
    benchmarks = {
        "quick": lambda: [Measure("Click", 2, "×", 3), Measure("Picture", 900, " ms", None)],
        "slow": lambda: [Measure("Turns", 5, "", 6, at_most=False)],
    }
    monkeypatch.setattr(bench, "BENCHMARKS", benchmarks)


@pytest.mark.parametrize(
    ("arguments", "code", "shown"),
    [([], 0, 3), (["--check"], 1, 3), (["--check", "quick"], 0, 2), (["slow", "--check"], 1, 1)],
)
def test_a_miss_fails_only_a_check_that_includes_it(arguments, code, shown, capsys):
    assert bench.main(arguments) == code
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == shown
    assert all(line.startswith("MISS") == ("Turns" in line) for line in lines)


def test_an_unknown_name_is_refused_with_the_known_ones(capsys):
    with pytest.raises(SystemExit):
        bench.main(["fast"])
    assert "no benchmark is called fast: choose from quick, slow" in capsys.readouterr().err
