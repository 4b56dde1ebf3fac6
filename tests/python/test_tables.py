"""Tables and periods."""

from fractions import Fraction

import pytest

import cgtseq
from cgtseq import Game, Period


def test_a_table_has_numbers_games_and_outcomes():
    table = cgtseq.table("if(k == 1, n/2, {n|0})", (1, 2), (1, 2))
    assert dict(table) == {
        (1, 1): Fraction(1, 2),
        (1, 2): Game("{1|0}"),
        (2, 1): 1,
        (2, 2): Game("{2|0}"),
    }
    assert table.csv() == "n\\k,1,2\n1,1/2,{1|0}\n2,1,{2|0}\n"
    assert str(table).splitlines()[2].split() == ["2", "1", "{2|0}"]
    assert "\\frac{1}{2}" in table.latex()
    assert list(cgtseq.table("kayles", (0, 2), outcome=True).values()) == ["P", "N", "N"]
    assert cgtseq.table("-3^n", (10000, 10000))[10000] == -(3**10000)


def test_a_missing_cell_is_none_and_has_its_reason():
    with pytest.warns(cgtseq.Note, match="division by zero"):
        table = cgtseq.table("6/(n-2)", (1, 3))
    assert list(table.values()) == [-6, None, 6]
    assert list(table.errors) == [2]


def test_periods_are_found_in_any_kind_of_sequence():
    assert cgtseq.period("octal(0.07,n)") == Period(34, 53, 0, 175, proved=True)
    assert cgtseq.period([9, 1, 2] + [1, 2] * 5) == Period(2, 1, 0, 12, proved=False)
    assert cgtseq.period(cgtseq.Sequence(lambda n: n // 3), 0, 30).saltus == 1
    assert cgtseq.period("times(n,^)", 0, 20).saltus == Game("^")
    assert cgtseq.period("n*(2^10^6+1)/3", 0, 5).saltus == Fraction(2**10**6 + 1, 3)
    assert cgtseq.period("-n*(2^10^6+1)/3", 0, 5).saltus == -Fraction(2**10**6 + 1, 3)
    assert cgtseq.period("n/3", 0, 20).saltus == Fraction(1, 3)
    assert cgtseq.period("partizan_subtraction([2],[5],n)", 0, 40, outcome=True).period == 7
    assert cgtseq.period("n^2", 0, 50) == Period(None, None, None, 50, proved=False)
    with pytest.raises(cgtseq.InputError) as refusal:
        cgtseq.period("0/(n-20)", 0, 50)
    assert refusal.value.finished.computed_to == 19
