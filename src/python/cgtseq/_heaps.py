"""Impartial games on heaps of counters."""

from collections.abc import Iterable
from typing import NamedTuple, SupportsIndex, overload

from . import _core
from ._errors import keeping
from ._handles import PerProcess
from ._integer import Integer
from ._ranges import terms_in


class HeapSurvey(NamedTuple):
    """G(n + period) = G(n) from the preperiod on. Both are None unless the heaps seen prove it."""

    computed_to: int
    period: int | None
    preperiod: int | None
    largest_value: int
    largest_at: int


class MisereQuotient(NamedTuple):
    """A position is lost if the product of the elements of its heaps is one of the P-elements.

    `heaps` has the element of each heap from 0 to computed_to. With no period, the quotient holds
    only for those heaps.
    """

    computed_to: int
    period: int | None
    preperiod: int | None
    elements: list[str]
    generators: list[str]
    relations: list[str]
    p_elements: list[str]
    heaps: list[str]


class HeapMove(NamedTuple):
    """The index of a heap among those given, how many are taken from it, and what is left."""

    heap: int
    taken: int | Integer
    left: list[int | Integer]


class WythoffMove(HeapMove):
    """A move in Wythoff's game that takes as many from both heaps, and what is left of both."""


class HeapGame:
    """A game on heaps. It is indexed by the size of a heap, and gives its nim-value.

    >>> kayles = HeapGame("0.77")
    >>> kayles[:8], kayles[10**100], kayles.survey().period
    ([0, 1, 2, 3, 1, 4, 3, 2], 1, 12)
    """

    def __init__(self, rule: str) -> None:
        """Take an octal code such as "0.77", a set to subtract, or a name.

        A set is "[2,5,7]", "squares", "primes", "fibonacci" or "factorials". A name is "grundy",
        "nim", "wythoff", or that of a sequence of nim-values, such as "kayles" or "A002187".
        """
        self._handle = PerProcess(lambda: _core.heap_game(rule))
        self._handle()

    @property
    def rule(self) -> str:
        """The rule, in its usual spelling."""
        return _core.rule(self._handle())

    def __repr__(self) -> str:
        return f"HeapGame({self.rule!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return HeapGame, (self.rule,)

    @overload
    def __getitem__(self, heap: SupportsIndex) -> int: ...
    @overload
    def __getitem__(self, heap: slice) -> list[int]: ...
    def __getitem__(self, heap: SupportsIndex | slice) -> int | list[int]:
        if not isinstance(heap, slice):
            return _core.nim_value(self._handle(), heap)
        return terms_in(
            heap,
            0,
            lambda n, count, terms: terms.extend(_core.nim_values(self._handle(), n, count)),
        )

    __contains__ = None  # as for a Sequence

    def survey(self, up_to: SupportsIndex | None = None) -> HeapSurvey:
        """Look at the heaps up to this one, or for a few seconds, or until a period is proved."""
        return HeapSurvey(*_core.survey(self._handle(), up_to))

    def nim_sum(self, heaps: Iterable[SupportsIndex]) -> int | Integer:
        """The nim-value of these heaps together."""
        return _core.solve_heaps(self._handle(), list(heaps))[0]

    def misere_quotient(self, up_to: SupportsIndex | None = None) -> MisereQuotient:
        """The quotient up to this heap, or within the budget, or until a period is proved.

        >>> HeapGame("0.75").misere_quotient().relations
        ['a^2=1', 'b^3=b', 'bc=ab', 'c^2=b^2']
        """
        found: list[MisereQuotient] = []

        def take(
            period: int, start: int, elements: list[str], relations: list[str], *places: list[int]
        ) -> None:
            generators, lost, heaps = ([elements[i] for i in some] for some in places)
            repeat = (period, start) if period else (None, None)
            found.append(
                MisereQuotient(
                    len(heaps) - 1, *repeat, elements, generators, relations, lost, heaps
                )
            )

        with keeping(lambda: found[0] if found else None):
            _core.misere_quotient(self._handle(), up_to, take)
        return found[0]

    def wins(self, heaps: Iterable[SupportsIndex], *, misere: bool = False) -> bool:
        """Whether the first player wins. With misere=True, a player who cannot move does."""
        solve = _core.solve_misere_heaps if misere else _core.solve_heaps
        return solve(self._handle(), list(heaps))[0] != 0

    def winning_move(
        self, heaps: Iterable[SupportsIndex], *, misere: bool = False
    ) -> HeapMove | None:
        """A winning move, or None if there is none."""
        solve = _core.solve_misere_heaps if misere else _core.solve_heaps
        move = solve(self._handle(), list(heaps))[1]
        if move is None:
            return None
        heap, taken, left, from_both = move
        return (WythoffMove if from_both else HeapMove)(heap, taken, left)


def wythoff(x: SupportsIndex, y: SupportsIndex) -> int:
    """The nim-value of two heaps in Wythoff's game. A formula keeps its table between terms."""
    return _core.wythoff(x, y)
