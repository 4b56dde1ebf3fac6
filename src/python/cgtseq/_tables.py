"""Tables of values, and periods."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import SupportsIndex

from . import _core
from ._boards import Board
from ._errors import keeping
from ._games import Game
from ._integer import Integer, plain
from ._loopy import LoopyGame, value_in
from ._terms import Sequence

Number = int | Integer
Key = Number | tuple[Number, Number]
Entry = Number | Fraction | Game | LoopyGame | Board | str | None
Ends = tuple[SupportsIndex, SupportsIndex]
CellFields = tuple[Number, Number | None, int, str]

# In the order of cgtseq::Cell::Kind, and of cgtseq::TableWriter::Layout.
_NUMBER, _GAME, _OUTCOME, _MISSING, _MISERE_GAME = range(5)
_TEXT, _CSV, _LATEX = range(3)


def _number(text: str) -> Number | Fraction:
    above, _, below = text.partition("/")
    whole = plain(Integer(above))
    return Fraction(int(whole), int(Integer(below))) if below else whole


class Table(Mapping[Key, Entry]):
    """What table() gives. It maps each n, or each pair (n, k), to the entry there.

    An entry is an int, a Fraction, a Game, a LoopyGame or the name of an outcome. A misere
    canonical form is a Board. An entry is None if the cell has no value or is past the budget, and
    `errors` then has the reason.
    """

    def __init__(self, cells: list[CellFields], ks: Ends | None) -> None:
        self._cells = cells
        self._ks = ks

    @functools.cached_property
    def _entries(self) -> dict[Key, tuple[int, str]]:
        return {n if k is None else (n, k): (kind, text) for n, k, kind, text in self._cells}

    @property
    def errors(self) -> dict[Key, str]:
        """Why each missing cell is missing."""
        return {key: text for key, (kind, text) in self._entries.items() if kind == _MISSING}

    def __getitem__(self, key: Key) -> Entry:
        kind, text = self._entries[key]
        if kind == _NUMBER:
            return _number(text)
        if kind == _GAME:
            return value_in(text)
        if kind == _MISERE_GAME:
            return Board(text, misere=True)
        return text if kind == _OUTCOME else None

    def __iter__(self) -> Iterator[Key]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._cells)

    def csv(self) -> str:
        """The table for a spreadsheet."""
        return _core.table_text(self._cells, self._ks, _CSV)

    def latex(self) -> str:
        """The table as a tabular environment."""
        return _core.table_text(self._cells, self._ks, _LATEX)

    def __repr__(self) -> str:
        return _core.table_text(self._cells, self._ks, _TEXT).rstrip("\n")


def table(
    formula: str, ns: Ends, ks: Ends | None = None, *, outcome: bool = False, misere: bool = False
) -> Table:
    """The values of a formula or a game in n, or in n and k. Each range is (first, last).

    >>> cakes = table("cutcake(n,k)", (1, 2), (1, 4))
    >>> cakes[2, 4], table("n/2", (1, 3))[3]
    (Game('1'), Fraction(3, 2))
    """
    if not isinstance(ns, tuple) or not isinstance(ks, tuple | None):
        raise TypeError("each range is a tuple (first, last), and includes both")
    cells: list[CellFields] = []
    with keeping(lambda: Table(cells, ks)):
        _core.table_cells(formula, ns, ks, (outcome, misere), cells.append)
    return Table(cells, ks)


@dataclass(frozen=True)
class Period:
    """a(n + period) = a(n) + saltus from the preperiod on. All three are None if none was seen.

    A period that is not proved is a conjecture from the terms up to computed_to. If of_nim_values
    is true, the terms are nimbers, and a(n) stands for the nim-value.
    """

    period: int | None
    preperiod: Number | None
    saltus: Number | Fraction | Game | None
    computed_to: Number
    proved: bool
    of_nim_values: bool = False


def period(
    terms: str | Sequence | Iterable[SupportsIndex],
    first: SupportsIndex | None = None,
    last: SupportsIndex | None = None,
    *,
    outcome: bool = False,
    misere: bool = False,
) -> Period:
    """The least period of a sequence, a formula, a game in n, or a list of integers.

    With no last index, it looks at a million terms, or at as many as come soon.

    >>> period("kayles")
    Period(period=12, preperiod=71, saltus=0, computed_to=167, proved=True, of_nim_values=False)
    >>> period("laskers_nim(n)", 0, 50).saltus
    4
    """
    if first is not None and last is None:
        raise TypeError("a range needs its last index")
    found: list[Period] = []

    def take(
        length: int, start: Number, saltus: str, is_game: bool, end: Number, *flags: bool
    ) -> None:
        rise = Game(saltus) if is_game else _number(saltus)
        found.append(
            Period(length, start, rise, end, *flags)
            if length
            else Period(None, None, None, end, *flags)
        )

    with keeping(lambda: found[0] if found else None):
        if isinstance(terms, str):
            _core.text_period(terms, (outcome, misere), first, last, take)
        elif outcome or misere:
            raise TypeError("outcomes need a game in n, given as a str")
        else:
            sequence = terms if isinstance(terms, Sequence) else Sequence(terms)
            _core.sequence_period(sequence._handle(), first, last, take)
    return found[0]
