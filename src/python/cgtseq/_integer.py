"""Towers, and the numbers that come from the library."""

from __future__ import annotations

import numbers
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Literal, SupportsIndex, TypeVar, cast

from . import _core
from ._errors import InputError

_Result = TypeVar("_Result")
_FORMS = ("automatic", "decimal", "hex", "powers")  # in the order of cgtseq::Form


def _binary(
    operation: Callable[[SupportsIndex, SupportsIndex], _Result],
) -> Callable[[Integer, SupportsIndex], _Result]:
    def method(self: Integer, other: SupportsIndex) -> _Result:
        if isinstance(other, (Integer, numbers.Integral)):
            return operation(self, other)
        return cast(_Result, NotImplemented)

    return method


def _arithmetic(
    operation: Callable[[SupportsIndex, SupportsIndex], _core.Number],
) -> Callable[[Integer, SupportsIndex], Integer]:
    return _binary(lambda a, b: Integer._of(operation(a, b)))


class Integer:
    """An integer that may be a tower, far too large for an int. It serves wherever an int does.

    A result is an Integer only if it has over 2^27 bits and few of them are set. Arithmetic on an
    Integer gives an Integer, and int() gives up to 2^32 bits of one.

    >>> Integer("2^2^100") + 5
    Integer('2^(2^100)+5')
    >>> edges(Integer(2) ** 2**100)
    7
    """

    __slots__ = ("_handle",)
    _handle: _core.Number

    def __new__(cls, value: SupportsIndex | str = 0) -> Integer:
        """Take an int, or a formula with no n in it whose value is not negative."""
        return cls._of(_core.parse_integer(value) if isinstance(value, str) else _core.hold(value))

    @classmethod
    def _of(cls, handle: _core.Number) -> Integer:
        made = object.__new__(cls)
        made._handle = handle
        return made

    def text(self, form: Literal["automatic", "decimal", "hex", "powers"] = "automatic") -> str:
        """Write it out. The automatic form is decimal, except for a long sparse number."""
        if form not in _FORMS:
            raise InputError(f"the forms are {', '.join(_FORMS)}")
        return _core.integer_text(self, _FORMS.index(form))

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"-{-self!r}" if self < 0 else f"Integer('{self}')"

    def __index__(self) -> int:
        return _core.to_int(self)

    def __bool__(self) -> bool:
        return _core.order(self, 0) != 0

    def __hash__(self) -> int:
        plain = _core.plainest(self)
        if isinstance(plain, int):
            return hash(plain)
        return hash(_core.order(self, 0) * _core.hash_as_int(abs(self)))

    def __reduce__(self) -> tuple[object, ...]:
        plain = _core.plainest(self)
        if isinstance(plain, int):
            return Integer, (plain,)
        return (operator.neg, (-self,)) if self < 0 else (Integer, (self.text("powers"),))

    def __neg__(self) -> Integer:
        return Integer._of(_core.subtract(0, self))

    def __abs__(self) -> Integer:
        return -self if self < 0 else self

    def __eq__(self, other: object) -> bool:
        if isinstance(other, (Integer, numbers.Integral)):
            return _core.order(self, other) == 0
        return NotImplemented

    __lt__ = _binary(lambda a, b: _core.order(a, b) < 0)
    __le__ = _binary(lambda a, b: _core.order(a, b) <= 0)
    __gt__ = _binary(lambda a, b: _core.order(a, b) > 0)
    __ge__ = _binary(lambda a, b: _core.order(a, b) >= 0)
    __add__ = __radd__ = _arithmetic(_core.add)
    __mul__ = __rmul__ = _arithmetic(_core.multiply)
    __sub__ = _arithmetic(_core.subtract)
    __rsub__ = _arithmetic(lambda a, b: _core.subtract(b, a))
    __pow__ = _arithmetic(_core.power)
    __rpow__ = _arithmetic(lambda a, b: _core.power(b, a))


def plain(n: SupportsIndex) -> int | Integer:
    """An int, or an Integer if it is a tower."""
    return _core.plainest(n)


class _LowestTerms:
    """Fraction copies a Rational as it is, but would take the gcd of two ints, which is slow."""

    def __init__(self, numerator: int, denominator: int) -> None:
        self.numerator = numerator
        self.denominator = denominator


numbers.Rational.register(_LowestTerms)


def fraction(numerator: int, denominator: int) -> Fraction:
    """For a numerator and a positive denominator that share no factor."""
    return Fraction(cast(numbers.Rational, _LowestTerms(numerator, denominator)))
