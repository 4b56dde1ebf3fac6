import io
import itertools
import pickle

import numpy
import plain
import pytest

import cgtseq
from cgtseq import InputError, Integer, LimitError, Sequence


def test_every_sequence_begins_as_its_stored_bfile_does():
    compared = 0
    for path in (plain.ROOT / "data/generated").glob("b*.txt"):
        rows = [line.split() for line in path.read_text().splitlines() if line[0] != "#"][:4]
        sequence = Sequence("A" + path.stem[1:])
        assert sequence.info in cgtseq.sequences()
        terms = itertools.islice(sequence, len(rows))
        assert [[str(n), str(Integer(a))] for n, a in enumerate(terms, sequence.offset)] == rows
        compared += 1
    assert compared >= 39


@pytest.mark.parametrize("start", [0, 2**63 - 9, 2**64 - 9, 2**128 - 9, 3**300])
def test_lists_and_arrays_follow_the_definition(start):
    sequence = Sequence("leaves(n)*2-edges(n)")
    wanted = [2 * plain.leaves(n) - plain.edges(n) for n in range(start, start + 300)]
    assert sequence[start : start + 300] == wanted
    assert sequence[start : start + 300 : 7] == wanted[::7]
    assert sequence[start + 299 : start : -3] == wanted[:0:-3]
    assert sequence.array(start, 300).tolist() == wanted
    assert sequence.array(start, 300, object).tolist() == wanted


def test_a_long_slice_joins_its_blocks():
    assert Sequence("3*n")[5:140_000] == list(range(15, 420_000, 3))
    tower = Integer("2^2^100")
    assert Sequence("edges")[tower : tower + 4] == [7, 8, 8, 9]


def test_a_slice_starts_at_the_offset_and_needs_its_end():
    sequence = Sequence("n^2", offset=3)
    assert sequence[:6] == [9, 16, 25]
    assert sequence[9:9] == sequence[9:5] == []
    assert pickle.loads(pickle.dumps(sequence))[:6] == [9, 16, 25]
    for places in (slice(3, None), slice(-3, 5), slice(3, -1), slice(3, 9, 0), 2, slice(2, 5)):
        with pytest.raises(InputError):
            sequence[places]
    with pytest.raises(LimitError):
        sequence[3 : 10**30]
    with pytest.raises(TypeError):
        assert 2 not in sequence


def test_an_array_never_wraps_round():
    same = Sequence("n")
    assert same.array(0, 0).dtype == numpy.int64
    assert same.array(2**64 - 2, 2, numpy.uint64).tolist() == [2**64 - 2, 2**64 - 1]
    with pytest.raises(LimitError):
        same.array(2**63 - 1, 2)
    with pytest.raises(InputError):
        Sequence("-n").array(0, 2, "uint64")
    for dtype in ("int8", float, ">i8"):
        with pytest.raises(InputError):
            same.array(0, 2, dtype)


def test_errors_have_their_fields():
    with pytest.raises(ValueError) as caught:
        Sequence("edgs")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (type(error), error.cause) == (InputError, "unknown_sequence")
    assert "edges" in error.values["suggestion"]
    with pytest.raises(InputError) as caught:
        Sequence("6/(n-3)")[0:9]
    assert (caught.value.cause, caught.value.values["n"]) == ("no_value", "3")
    with pytest.raises(OverflowError) as caught:
        Sequence("A065401")[9]
    assert caught.value.cause == "beyond_reach"


def test_the_causes_are_those_of_the_header():
    header = (plain.ROOT / "src/cgtseq/error.hpp").read_text()
    body = header.split("enum class Cause")[1].split("};")[0].splitlines()[1:]
    names = [line.split(",")[0].strip() for line in body if line.strip()[:2] not in ("", "//")]
    assert names == cgtseq._errors.CAUSES


def test_a_note_is_a_warning_at_the_callers_line():
    with pytest.warns(cgtseq.Note) as notes:
        Sequence("born-by").write_bfile(io.StringIO())
    assert (notes[0].filename, notes[0].message.finding.cause) == (__file__, "stops_short")


def test_conjectures_and_drafts():
    assert Sequence("edges(n)>=leaves(n)-1").check(0, 10**5) is None
    least = next(n for n in itertools.count() if plain.edges(n) >= 20)
    assert Sequence("edges(n)<20").check(0, 10**5).n == least
    assert Sequence("n^2").draft(3) == "%S 0,1,4,9\n%O 0,3\n%K nonn\n"
