import itertools
import operator
import pickle
import random
from fractions import Fraction

import numpy
import plain
import pytest

import cgtseq
from cgtseq import Integer

RANDOM = random.Random(15)
# The ends of Python's digits, of words and of limbs.
BOUNDS = [(1 << k) + d for k in (0, 30, 60, 63, 64, 127, 128, 192, 511) for d in (-1, 0, 1)]
NUMBERS = BOUNDS + [RANDOM.getrandbits(RANDOM.randrange(1, 512)) for _ in range(200)]


def test_the_counts_follow_the_definitions():
    for n in [*range(600), *NUMBERS, RANDOM.getrandbits(50_000)]:
        assert (cgtseq.edges(n), cgtseq.leaves(n)) == (plain.edges(n), plain.leaves(n))
    for n in NUMBERS:
        assert cgtseq.negation(n) == plain.negation(n)


def test_an_int_of_either_sign_comes_back_as_it_went():
    same, opposite = cgtseq.Sequence("n"), cgtseq.Sequence("-n")
    for n in [*NUMBERS, RANDOM.getrandbits(3_000_000), 1 << 10**7]:
        assert type(same[n]) is int
        assert same[n] == n and opposite[n] == -n and int(Integer(-n)) == -n


def test_only_a_long_sparse_result_is_an_integer():
    powers = cgtseq.Sequence("2^n")
    assert type(powers[2**27 - 1]) is int
    assert type(powers[2**27]) is Integer
    assert type(cgtseq.Sequence("2^n-1")[2**27 + 1]) is int
    assert cgtseq.negation(cgtseq.negation(2**512)) == 2**512


def test_whatever_has_an_index_serves():
    assert cgtseq.edges(numpy.uint64(2**64 - 1)) == plain.edges(2**64 - 1)
    assert cgtseq.edges(True) == 1
    for wrong in (1.0, "1", None, (1,)):
        with pytest.raises(TypeError):
            cgtseq.edges(wrong)
    for negative in (-1, -(2**63) - 1, -(2**200), Integer(-1)):
        with pytest.raises(cgtseq.InputError, match="negative"):
            cgtseq.leaves(negative)


@pytest.mark.parametrize("name", ["add", "sub", "mul", "lt", "le", "eq", "ne", "gt", "ge"])
def test_an_integer_computes_as_an_int_does(name):
    operation = getattr(operator, name)
    for _ in range(100):
        a, b = (RANDOM.choice(BOUNDS) * RANDOM.choice((1, -1)) for _ in "ab")
        wanted = operation(a, b)
        assert operation(Integer(a), b) == wanted
        assert operation(a, Integer(b)) == wanted


def test_powers():
    assert [Integer(-3) ** k for k in range(4)] == [1, -3, 9, -27]
    assert 2 ** Integer(2**100) == Integer("2^2^100")
    with pytest.raises(cgtseq.InputError):
        Integer(2) ** -1
    with pytest.raises(cgtseq.LimitError):
        int(Integer("2^2^100"))


def test_an_integer_hashes_and_pickles():
    for n in [0, -1, 2**61 - 1, 3**200, 2 ** (2**27 + 5) + 2**61 + 1, -(2 ** (2**27 + 6))]:
        assert hash(Integer(n)) == hash(n)
    towers = [Integer("2^2^100+5"), -Integer("2^2^2^100"), Integer(-7), Integer(1 << 40_000) - 1]
    assert pickle.loads(pickle.dumps(towers)) == towers
    assert len({*towers, Integer("2^2^100") + 5}) == 4
    assert [eval(repr(n)) for n in towers] == towers
    assert pickle.loads(pickle.dumps(cgtseq.edges)) is cgtseq.edges


def test_a_tree_has_the_options_of_its_bits():
    for n in NUMBERS:
        tree = cgtseq.Tree(n)
        assert [option.code for option in tree.left_options] == plain.options(n, 0)
        assert [option.code for option in tree.right_options] == plain.options(n, 1)
        assert cgtseq.Tree.of(tree.left_options, plain.options(n, 1)) == tree
        assert cgtseq.Tree(tree.braces()) == tree == pickle.loads(pickle.dumps(tree))
        assert (-tree).code == plain.negation(n)
    assert cgtseq.Tree("1000").height == 1000
    assert str(cgtseq.Tree(3)) == "3\n├─L 0\n└─R 0"
    assert "*" in cgtseq.Tree(3).dot(values=True)


def test_an_integer_serves_wherever_an_int_does():
    values = [0, 1, -1, 7, -12, 2**64, -(2**130) + 5, 3**200, 2**5000 + 2**70, -(2**5000)]
    operations = [
        operator.floordiv,
        operator.mod,
        divmod,
        operator.and_,
        operator.or_,
        operator.xor,
    ]
    for a, b, operation in itertools.product(values, values, operations):
        if b != 0:
            assert operation(Integer(a), b) == operation(a, Integer(b)) == operation(a, b)
    for a in values:
        n = Integer(str(a))
        assert (n << 70, n >> 70, ~n, +n, pow(n, 5, 11)) == (a << 70, a >> 70, ~a, a, pow(a, 5, 11))
        assert (n.bit_length(), f"{n:+x}", round(n, -1)) == (
            a.bit_length(),
            f"{a:+x}",
            round(a, -1),
        )
        assert Fraction(1, 2) + n == n + Fraction(1, 2) == a + Fraction(1, 2)
        assert cgtseq.Game(n) == cgtseq.Game(0) + n == a and eval(repr(n)) == n
    assert (Integer(3) / 2, 3 / Integer(2), Integer(3) < 3.5, Integer(3) == 3.0) == (1.5, 1.5, 1, 1)
    tower = Integer("2^2^100+5")
    assert (tower % 7, -tower % 7, tower & 6, tower >> 2**100) == (0, 0, 4, 1)
    with pytest.raises(ZeroDivisionError):
        tower // 0
