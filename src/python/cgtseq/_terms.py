"""Sequences, by name, by formula, or from a function or a list."""

from __future__ import annotations

import contextlib
import functools
import itertools
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex, overload

from . import _core
from ._errors import InputError, keeping
from ._files import File, path_of, reading, writing
from ._handles import PerProcess
from ._integer import Integer, plain
from ._pictures import Picture
from ._ranges import terms_in
from ._reports import Report, only_report

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

    Array = NDArray[Any]
else:
    Array = DTypeLike = Any  # NumPy need not be installed.


class SequenceInfo(NamedTuple):
    """A row of the catalogue. reach says how far the sequence can be computed."""

    id: str
    name: str
    offset: int
    definition: str
    reach: str


@dataclass(frozen=True)
class Counterexample:
    """An n at which a formula is 0. A comparison has its two sides, each as (text, value)."""

    n: int | Integer
    sides: list[tuple[str, str]]


@dataclass(frozen=True)
class PairCounterexample:
    """A pair at which a formula in n and k is 0, with the sides that a Counterexample has."""

    n: int | Integer
    k: int | Integer
    sides: list[tuple[str, str]]


def sequences() -> list[SequenceInfo]:
    """Every sequence that has a name, by A-number."""
    return [SequenceInfo(*row[:-1]) for row in _core.sequences()]


def check(
    formula: str, ns: tuple[SupportsIndex, SupportsIndex], ks: tuple[SupportsIndex, SupportsIndex]
) -> PairCounterexample | None:
    """The least pair at which a formula in n and k is 0. Each range is (first, last).

    >>> check("nim_product(n,k) == n*k", (0, 9), (0, 9))
    PairCounterexample(n=2, k=2, sides=[('nim_product(n,k)', '3'), ('n*k', '4')])
    """
    if not isinstance(ns, tuple) or not isinstance(ks, tuple):
        raise TypeError("each range is a tuple (first, last), and includes both")
    found = _core.check_pairs(formula, ns, ks)
    return None if found is None else PairCounterexample(found[0], found[2], found[1])


def _as_term(function: Callable[[int], SupportsIndex], n: int) -> SupportsIndex:
    term = function(n)
    if not isinstance(term, SupportsIndex):
        raise TypeError(f"a term must be an integer, but at n = {n} the function gave {term!r}")
    return term


def negation(n: SupportsIndex, /) -> int | Integer:
    """A106485: tree n with Left and Right exchanged at every level.

    >>> negation(2**512)
    Integer('2^(2^66+1)')
    """
    return _core.negation(n)


class Sequence:
    """A sequence, by A-number, short name or formula in n, or from a function or a list of terms.

    It is indexed by n, from its offset.
    A slice leaves out its end, as always in Python. Methods that take first and last include both,
    as the OEIS does; without them, the range is that of a default b-file.

    >>> Sequence("edges(n)-leaves(n)")[5:9]
    [1, 1, 1, 1]
    >>> Sequence("A106486")[2**1000]
    16
    >>> Sequence(lambda n: n * n, offset=1)[:5], list(Sequence([3, 1, 4]))
    ([1, 4, 9, 16], [3, 1, 4])
    """

    def __init__(
        self,
        name: str | Callable[[int], SupportsIndex] | Iterable[SupportsIndex],
        offset: SupportsIndex | None = None,
    ) -> None:
        """An offset is the first n, in place of the usual one. That of a function or a list is 0.

        A formula with two likely meanings raises InputError when it is first used, and not here, so
        that a pickle which holds one still opens.
        """
        self._function: Callable[[int], SupportsIndex] | None = None
        self._count: int | None = None
        first = 0 if offset is None else offset
        if isinstance(name, str):
            make = functools.partial(_core.sequence, name, offset)
        elif callable(name):
            self._function = functools.partial(_as_term, name)
            title = getattr(name, "__name__", "f").replace("<lambda>", "f") + "(n)"
            make = functools.partial(_core.function_sequence, title, first, self._function)
        elif isinstance(name, (Iterator, Set, Mapping, bytes, bytearray)):
            raise TypeError(f"expected a name, a function or a list, not {type(name).__name__}")
        else:
            name = list(name)
            self._count = len(name)
            make = functools.partial(_core.list_sequence, name, first)
        self._handle = PerProcess(make)
        self._arguments = (name,) if offset is None else (name, offset)
        try:
            self._handle()
        except InputError as error:
            if error.cause != "two_meanings":
                raise

    @functools.cached_property
    def info(self) -> SequenceInfo:
        """Its row of the catalogue. A formula has its text as its id."""
        return SequenceInfo(*_core.describe(self._handle())[:-1])

    @property
    def formula(self) -> str | None:
        """The formula that computes it, if there is one.

        >>> Sequence("A006042").formula
        'nim_product(n,n)'
        """
        return _core.describe(self._handle())[-1] or None

    @property
    def offset(self) -> int:
        """The first n."""
        return self.info.offset

    def __repr__(self) -> str:
        return f"Sequence({', '.join(map(repr, self._arguments))})"

    def __reduce__(self) -> tuple[object, ...]:
        return Sequence, self._arguments

    def __call__(self, n: SupportsIndex) -> int | Integer:
        # A function may call its own sequence, which the library could not enter twice.
        if self._function is not None and plain(n) >= self.offset:
            return plain(self._function(operator.index(n)))
        return _core.term(self._handle(), n)

    @overload
    def __getitem__(self, n: SupportsIndex) -> int | Integer: ...
    @overload
    def __getitem__(self, n: slice) -> list[int | Integer]: ...
    def __getitem__(self, n: SupportsIndex | slice) -> int | Integer | list[int | Integer]:
        if not isinstance(n, slice):
            return self(n)
        if self._count is not None and n.stop is None and (n.step is None or n.step > 0):
            n = slice(n.start, self.offset + self._count, n.step)
        return terms_in(n, self.offset, functools.partial(_core.add_terms, self._handle()))

    def __iter__(self) -> Iterator[int | Integer]:
        """Every term in turn. Only a list has an end."""
        return map(self, itertools.islice(itertools.count(self.offset), self._count))

    __contains__ = None  # `in` would search for ever for a term that is not there

    def array(
        self, first: SupportsIndex, count: SupportsIndex, dtype: DTypeLike = "int64"
    ) -> Array:
        """The given number of terms from n = first, as a NumPy array of int64, uint64 or object.

        A term that does not fit raises LimitError.
        """
        import numpy

        terms = numpy.empty(operator.index(count), dtype)
        if terms.dtype == object:
            terms[:] = self[slice(first, plain(first) + len(terms))]
        elif terms.dtype in (numpy.int64, numpy.uint64):
            filled = [0]
            with keeping(lambda: terms[: filled[0]]):
                _core.fill(self._handle(), first, terms, terms.dtype == numpy.int64, filled)
        else:
            raise InputError("the dtype must be int64, uint64 or object")
        return terms

    def check(self, first: SupportsIndex, last: SupportsIndex) -> Counterexample | None:
        """The least n of the range at which the formula is 0, or None if it holds throughout.

        >>> Sequence("edges(n)<=2*leaves(n)+1").check(0, 10**6)
        Counterexample(n=768, sides=[('edges(n)', '6'), ('2*leaves(n)+1', '5')])
        """
        found = _core.check(self._handle(), first, last)
        return None if found is None else Counterexample(*found[:2])

    def write_bfile(
        self,
        file: File,
        first: SupportsIndex | None = None,
        last: SupportsIndex | None = None,
        *,
        comments: str | Iterable[str] = (),
        extend: bool = False,
        trust: bool = False,
    ) -> tuple[int | Integer, int | Integer]:
        """Write a strict b-file to a path or an open file, and return its first and last n.

        A path gets the whole file, or keeps what it had. If the work fails, the finished terms are
        kept beside it. A path that is named for another entry, as "b106487.txt" is, raises
        InputError. With extend, a path keeps its terms, and gets each new one as it is found. The
        old terms are recomputed first, unless the file records this sequence or you give trust.
        """
        ends = None if first is None and last is None else self._ends(first, last)
        lines = [comments] if isinstance(comments, str) else list(comments)
        if extend and not path_of(file):
            raise TypeError("only a path can be extended")
        if extend:
            return _core.extend_bfile(self._handle(), ends, lines, path_of(file), trust)
        with writing(file) as target:
            return _core.write_bfile(self._handle(), target, ends, lines, path_of(file))

    def verify(self, file: File) -> Report:
        """Check the terms of a b-file or an OEIS entry, from a path or an open file."""
        with reading(file) as source:
            return only_report(_core.verify(source, self._handle()))

    def draft(
        self,
        last: SupportsIndex | None = None,
        *,
        bfile: File | None = None,
        entry: File | None = None,
    ) -> str:
        """The %S, %T, %U, %O and %K lines of a new entry; by default, all that they hold.

        Given the entry's b-file, it has the %H line too. Given an entry that exists, it extends
        that, and has a %E line in place of %O and %K.
        """
        ends = None if last is None else (self.offset, last)
        pieces: list[bytes] = []
        with contextlib.ExitStack() as stack:
            files = [None if f is None else stack.enter_context(reading(f)) for f in (bfile, entry)]
            with keeping(lambda: b"".join(pieces).decode()):
                _core.draft_entry(self._handle(), pieces.append, ends, files[0], files[1])
        return b"".join(pieces).decode()

    def plot(
        self,
        first: SupportsIndex | None = None,
        last: SupportsIndex | None = None,
        *,
        log: bool = False,
    ) -> Picture:
        """A scatter plot of a(n), or of log10(1 + |a(n)|) with its sign."""
        ends = None if first is None and last is None else self._ends(first, last)
        return self._picture(ends, is_grid=False, log=log)

    def grid(self, last: SupportsIndex | None = None) -> Picture:
        """A table that is read by antidiagonals, as a square of shaded cells."""
        return self._picture(None if last is None else (self.offset, last), is_grid=True, log=False)

    def _picture(
        self, ends: tuple[SupportsIndex, SupportsIndex] | None, *, is_grid: bool, log: bool
    ) -> Picture:
        unfinished: list[bytes] = []
        with keeping(lambda: Picture(unfinished[0].decode()) if unfinished else None):
            return Picture(_core.plot(self._handle(), ends, is_grid, log, unfinished.append))

    def _ends(
        self, first: SupportsIndex | None, last: SupportsIndex | None
    ) -> tuple[SupportsIndex, SupportsIndex]:
        return (
            self.offset if first is None else first,
            _core.default_last(self._handle()) if last is None else last,
        )
