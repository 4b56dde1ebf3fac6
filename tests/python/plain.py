"""References that follow the definitions, with no shortcuts."""

from functools import cache
from itertools import count
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def bits(n):
    return [i for i, digit in enumerate(reversed(bin(n)[2:])) if digit == "1"]


@cache
def edges(n):
    return sum(1 + edges(i // 2) for i in bits(n))


@cache
def leaves(n):
    return sum(leaves(i // 2) for i in bits(n)) or 1


def negation(n):
    return sum(1 << (2 * negation(i // 2) + 1 - i % 2) for i in bits(n))


def options(n, side):
    return [i // 2 for i in bits(n) if i % 2 == side]


@cache
def at_most(a, b):
    """Of two codes, as games."""
    return not any(at_most(b, x) for x in options(a, 0)) and not any(
        at_most(y, a) for y in options(b, 1)
    )


def mex(values):
    taken = set(values)
    return next(value for value in count() if value not in taken)


@cache
def kayles(n):
    return mex(kayles(a) ^ kayles(n - k - a) for k in (1, 2) for a in range(n - k + 1))


def table(name):
    lines = (ROOT / "data/cgsuite" / name).read_text().splitlines()
    header, *rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return [dict(zip(header, row, strict=True)) for row in rows]
