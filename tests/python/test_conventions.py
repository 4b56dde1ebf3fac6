"""Misere and loopy play."""

import pickle
from fractions import Fraction

import pytest

import cgtseq
from cgtseq import Board, Game, HeapGame, LoopyGame


def test_a_misere_board_stays_misere():
    board = Board("heap(kayles,5)", misere=True)
    assert (board.genus, board.nim_value, board.outcome) == ("4^146", 1, "N")
    assert [move.outcome for move in board.winning_moves("left")] == ["P", "P"]
    assert pickle.loads(pickle.dumps(board)) == board != Board("heap(kayles,5)")
    assert board.distinguisher(board.canonical_form) is None
    beside = board.distinguisher(Board("*4", misere=True))
    assert cgtseq.outcome(f"{board} + {beside}", misere=True) != cgtseq.outcome(
        f"*4 + {beside}", misere=True
    )
    with pytest.raises(cgtseq.InputError):
        _ = board.value


def test_quotients():
    kayles = HeapGame("kayles")
    quotient = kayles.misere_quotient()
    assert (len(quotient.elements), len(quotient.p_elements), quotient.period) == (40, 9, 12)
    assert kayles.misere_quotient(4).period is None
    assert kayles.wins([], misere=True) and not kayles.wins([])
    assert kayles.winning_move([5, 8, 10**30], misere=True) == (0, 1, [2, 2])
    with cgtseq.settings(memory=20_000_000), pytest.raises(cgtseq.BudgetError) as caught:
        HeapGame("0.07").misere_quotient(40)
    assert caught.value.finished.computed_to == 33


def test_loopy_values_mix_with_short_ones():
    over = LoopyGame("over")
    assert Game("^") + over == over < Fraction(1, 1024)
    assert str(5 - over) == "5under"
    assert (2 * LoopyGame("a{{|a}|}")).onside == 2
    assert len({LoopyGame("{on|}"), LoopyGame("on"), LoopyGame("1/2"), Fraction(1, 2)}) == 2
    assert over != Fraction(1, 3)
    assert pickle.loads(pickle.dumps(over)) == over
    with pytest.raises(cgtseq.InputError, match="loopy"):
        Game("over")


def test_loopy_boards():
    board = Board("G(n) = {if(n, [G(n), G(n-1)], [])}; G(2)")
    assert (board.outcome, board.result("left"), board.remoteness) == ("D", "draw", -1)
    assert board.drawing_moves("left") == [board]
    assert board.smith_value == frozenset()
    assert Board('backsliding_toads("tt..ff")').value == Game("*")
    assert Board("on + off").value == LoopyGame("dud")


def test_tables():
    assert cgtseq.table("*n", (1, 1), misere=True, outcome=True)[1] == "P"
    assert cgtseq.table("*n + *", (2, 2), misere=True)[2] == Board("*3", misere=True)
    assert cgtseq.table("{n|pass}", (2, 2))[2] == LoopyGame("2over")
    assert cgtseq.period("heap(0.34,n)", 0, 80, outcome=True, misere=True).period == 8
