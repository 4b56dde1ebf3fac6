"""What a call has finished is kept, however the call ends."""

import io
import os
import signal
import threading

import pytest

import cgtseq
from cgtseq import BudgetError, InputError, LimitError, Note, Sequence

FAILING = "n+0/(3-n)"


def finished_by(call, kind=InputError):
    with pytest.raises(kind) as raised:
        call()
    return raised.value.finished


def test_terms_before_a_failure_are_on_the_exception():
    sequence = Sequence(FAILING)
    assert finished_by(lambda: sequence[:9]) == [0, 1, 2]
    assert finished_by(lambda: sequence[1:9:2]) == [1]
    assert list(finished_by(lambda: sequence.array(1, 9))) == [1, 2]
    assert list(finished_by(lambda: Sequence("2^n").array(61, 9), LimitError)) == [2**61, 2**62]
    assert finished_by(lambda: sequence.plot(0, 9)) == sequence.plot(0, 2)
    assert finished_by(lambda: sequence.draft(9)) == sequence.draft(2)
    assert finished_by(lambda: Sequence("n+0/(70000-n)")[:99999]) == list(range(70000))
    assert finished_by(lambda: Sequence("sum(k=1,10^(12*n),1)")[:9], BudgetError) == [1]
    assert finished_by(lambda: Sequence(lambda n: 6 // (2 - n))[:9], ZeroDivisionError) == [3, 6]


def test_ctrl_c_keeps_the_terms(tmp_path):
    sequence = Sequence("first(k=0,n<3)+n")

    def interrupted(call):
        timer = threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT))
        timer.start()
        with pytest.raises(KeyboardInterrupt) as raised, cgtseq.settings(budget="none"):
            call()
        timer.join()
        return raised.value

    assert interrupted(lambda: sequence[:9]).finished == [0, 1, 2]
    assert "b.txt.partial" in str(interrupted(lambda: sequence.write_bfile(tmp_path / "b.txt")))
    assert (tmp_path / "b.txt.partial").read_text().endswith("\n0 0\n1 1\n2 2\n")


def test_moves_before_a_failure_are_on_the_exception():
    game = "heap(nim,100)+heap(kayles,10^9)"
    moves = finished_by(lambda: cgtseq.winning_moves(game), LimitError)
    assert moves == ["heap(nim,1) + heap(0.77,1000000000)"]


def test_a_failed_bfile_is_kept_beside_the_old_one(tmp_path):
    path = tmp_path / "b.txt"
    path.write_text("old")
    with pytest.raises(InputError, match="extend=True") as raised:
        Sequence(FAILING).write_bfile(path, 0, 9)
    assert Sequence("n").write_bfile(raised.value.values["kept"], 0, 4, extend=True) == (0, 4)
    with pytest.raises(ZeroDivisionError), pytest.warns(Note, match=r"b\.txt\.partial2"):
        Sequence(lambda n: 6 // (2 - n)).write_bfile(path)
    assert (tmp_path / "b.txt.partial2").read_text() == "0 3\n1 6\n"
    assert path.read_text() == "old"


def test_old_terms_are_recomputed_unless_they_are_trusted(tmp_path):
    path = tmp_path / "b.txt"
    path.write_text("0 0\n1 1000000000000\n")
    sequence = Sequence("sum(k=1,if(n==1,10^12,n),1)")
    with pytest.raises(BudgetError, match="trust=True"):
        sequence.write_bfile(path, 0, 3, extend=True)
    assert sequence.write_bfile(path, 0, 3, extend=True, trust=True) == (0, 3)


def test_a_file_that_is_being_extended_is_locked(tmp_path):
    def term(n):
        with pytest.raises(OSError, match="locked by another run"):
            Sequence("n").write_bfile(tmp_path / "b.txt", 0, 9, extend=True)
        return n

    assert Sequence(term).write_bfile(tmp_path / "b.txt", 0, 2, extend=True) == (0, 2)


def test_a_draft_extends_an_entry_and_keeps_a_corner():
    entry = io.StringIO("%S A000290 0,1,4\n%O A000290 0,3\n")
    assert "%E A000290 a(3)-a(4) from" in Sequence("n^2").draft(4, entry=entry)
    with pytest.raises(InputError, match=r"rows\(n\+k\)\(n-1\)\+1"):
        Sequence("rows(n+k)+1", 1).draft()
    assert "tabl" in Sequence("rows(n+k)(n-1)+1", 1).draft()
