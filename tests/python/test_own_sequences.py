"""Sequences from functions and lists."""

import functools
import gc
import io
import pickle
import threading
import warnings
import weakref

import pytest

import cgtseq
from cgtseq import InputError, LimitError, Sequence


def take_a_square():
    return cgtseq.Ruleset(lambda n: [n - k * k for k in range(1, n + 1) if k * k <= n])


def test_a_function_has_all_that_a_sequence_has(tmp_path):
    ours, known = Sequence(take_a_square().nim_value, offset=0), Sequence("A014586")
    assert ours[:300] == known[:300] == list(ours.array(0, 300))
    assert ours.draft() == known.draft().replace(" A014586", "")
    path = tmp_path / "b.txt"
    assert ours.write_bfile(path, last=99) == (0, 99)
    assert ours.write_bfile(path, last=200, extend=True) == (0, 200)
    assert known.verify(path).terms == ours.verify(path).terms == 201
    assert "n = 0..200</a>" in ours.draft(bfile=path)
    assert "a(n) = nim_value(n)" in ours.plot(0, 50).svg
    assert ours.grid(200).svg.count("<path") == cgtseq.plot_file(path, grid=True).svg.count("<path")
    assert ours.check(1, 100).n == 2
    assert ours.formula is None


def test_a_list_ends():
    terms = Sequence((3, -1, 4, 2**100), offset=2)
    assert list(terms) == terms[:] == [3, -1, 4, 2**100]
    assert terms.draft() == f"%S 3,-1,4,{2**100}\n%O 2,1\n%K sign\n"
    text = io.StringIO()
    with pytest.warns(cgtseq.Note, match="the list has ended"):
        assert terms.write_bfile(text) == (2, 5)
    assert text.getvalue() == f"2 3\n3 -1\n4 4\n5 {2**100}\n"
    assert list(pickle.loads(pickle.dumps(terms))) == list(terms)
    with pytest.raises(LimitError, match="the list has ended"):
        terms[6]
    with pytest.raises(InputError, match="offset"):
        terms[1]


@pytest.mark.parametrize("source", [[1.5], ["1"], {1, 2}, iter([1]), 5, b"edges"])
def test_other_sources_are_refused(source):
    with pytest.raises(TypeError):
        Sequence(source)


def test_a_failure_of_the_function_comes_through(tmp_path):
    with pytest.raises(TypeError, match=r"at n = 0 the function gave 0\.0"):
        Sequence(lambda n: n / 2)[:3]
    sequence = Sequence(lambda n: 6 // (3 - n))
    for extend, name in ((False, "b.txt.partial"), (True, "b.txt")):
        with pytest.raises(ZeroDivisionError), warnings.catch_warnings(record=True) as notes:
            warnings.simplefilter("error")
            sequence.write_bfile(tmp_path / "b.txt", extend=extend)
        assert (tmp_path / name).read_text() == "0 2\n1 3\n2 6\n"
        assert [name in str(note.message) for note in notes] == ([] if extend else [True])
    assert Sequence(lambda n: (n < 500) // (n <= 500)).check(0, 10**6).n == 500


def test_the_function_runs_once_for_each_term_on_the_callers_thread(tmp_path):
    calls = []

    def term(n):
        calls.append((n, threading.get_ident()))
        return 2**70 + n

    with cgtseq.settings(threads=4):
        Sequence(term).write_bfile(tmp_path / "b.txt", 0, 50_000)
    assert calls == [(n, threading.get_ident()) for n in range(50_001)]


def test_a_function_may_call_its_own_sequence():
    def make():
        own = Sequence(functools.cache(lambda n: n if n < 2 else own(n - 1) + own(n - 2)))
        return own

    sequence = make()
    assert sequence[:3000] == Sequence("fibonacci(n)")[:3000]
    alive = weakref.ref(sequence)
    del sequence
    gc.collect()
    assert alive() is None
