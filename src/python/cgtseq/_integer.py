"""Towers, and the numbers that come from the library."""

from __future__ import annotations

import numbers
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any, Literal, SupportsIndex, TypeVar, cast

from . import _core
from ._errors import InputError
from ._handles import Number

_Result = TypeVar("_Result")
_FORMS = ("automatic", "decimal", "hex", "powers")  # in the order of cgtseq::Form


def _binary(
    operation: Callable[[SupportsIndex, SupportsIndex], _Result], as_int: Callable[[Any, Any], Any]
) -> Callable[[Integer, SupportsIndex], _Result]:
    """Beside a number that is no integer, such as a float, an Integer does as an int would."""

    def method(self: Integer, other: SupportsIndex) -> _Result:
        if isinstance(other, numbers.Integral):
            return operation(self, other)
        if isinstance(other, numbers.Number):
            return cast(_Result, as_int(int(self), other))
        return cast(_Result, NotImplemented)

    return method


def _arithmetic(
    operation: Callable[[SupportsIndex, SupportsIndex], Number], as_int: Callable[[Any, Any], Any]
) -> tuple[
    Callable[[Integer, SupportsIndex], Integer], Callable[[Integer, SupportsIndex], Integer]
]:
    """The method of an operator, and that for the operands the other way round."""
    return (
        _binary(lambda a, b: Integer._of(operation(a, b)), as_int),
        _binary(lambda a, b: Integer._of(operation(b, a)), lambda a, b: as_int(b, a)),
    )


def _divisor(n: SupportsIndex) -> SupportsIndex:
    if _core.order(n, 0) == 0:
        raise ZeroDivisionError("integer division or modulo by zero")
    return n


def _power_of_two(exponent: SupportsIndex) -> Integer:
    if _core.order(exponent, 0) < 0:
        raise InputError("negative shift count")
    return Integer._of(_core.power(2, exponent))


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
    _handle: Number

    def __new__(cls, value: SupportsIndex | str = 0) -> Integer:
        """Take an int, or a formula with no n in it."""
        return cls._of(_core.parse_integer(value) if isinstance(value, str) else _core.hold(value))

    @classmethod
    def _of(cls, handle: Number) -> Integer:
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
        return f"Integer('{self}')"

    def __format__(self, form: str) -> str:
        return format(int(self), form) if form else str(self)

    def __getattr__(self, name: str) -> Any:
        """The other methods and attributes of int, such as bit_length and to_bytes."""
        if name.startswith("_") or not hasattr(int, name):
            raise AttributeError(f"'Integer' object has no attribute '{name}'")
        return getattr(int(self), name)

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

    def __pos__(self) -> Integer:
        return self

    __trunc__ = __floor__ = __ceil__ = __pos__

    def __invert__(self) -> Integer:
        return -self - 1

    def __round__(self, digits: int | None = None) -> Integer:
        return self if digits is None or digits >= 0 else Integer(round(int(self), digits))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, numbers.Integral):
            return _core.order(self, other) == 0
        if isinstance(other, numbers.Number):
            return isinstance(plain(self), int) and bool(operator.eq(int(self), other))
        return NotImplemented

    __lt__ = _binary(lambda a, b: _core.order(a, b) < 0, operator.lt)
    __le__ = _binary(lambda a, b: _core.order(a, b) <= 0, operator.le)
    __gt__ = _binary(lambda a, b: _core.order(a, b) > 0, operator.gt)
    __ge__ = _binary(lambda a, b: _core.order(a, b) >= 0, operator.ge)
    __add__, __radd__ = _arithmetic(_core.add, operator.add)
    __sub__, __rsub__ = _arithmetic(_core.subtract, operator.sub)
    __mul__, __rmul__ = _arithmetic(_core.multiply, operator.mul)
    __floordiv__, __rfloordiv__ = _arithmetic(
        lambda a, b: _core.divide(a, _divisor(b)), operator.floordiv
    )
    __mod__, __rmod__ = _arithmetic(lambda a, b: _core.remainder(a, _divisor(b)), operator.mod)
    __and__, __rand__ = _arithmetic(_core.bit_and, operator.and_)
    __or__, __ror__ = _arithmetic(_core.bit_or, operator.or_)
    __xor__, __rxor__ = _arithmetic(_core.bit_xor, operator.xor)
    __lshift__, __rlshift__ = _arithmetic(
        lambda a, b: _core.multiply(a, _power_of_two(b)), operator.lshift
    )
    __rshift__, __rrshift__ = _arithmetic(
        lambda a, b: _core.divide(a, _power_of_two(b)), operator.rshift
    )
    _raised, __rpow__ = _arithmetic(_core.power, operator.pow)

    def __pow__(self, exponent: SupportsIndex, modulus: SupportsIndex | None = None) -> Integer:
        if modulus is None:
            return Integer._raised(self, exponent)
        return Integer(pow(int(self % modulus), operator.index(exponent), operator.index(modulus)))

    def __divmod__(self, other: SupportsIndex) -> tuple[Integer, Integer]:
        return self // other, self % other

    def __rdivmod__(self, other: SupportsIndex) -> tuple[Integer, Integer]:
        return self.__rfloordiv__(other), self.__rmod__(other)

    def __truediv__(self, other: Any) -> Any:
        return int(self) / other

    def __rtruediv__(self, other: Any) -> Any:
        return other / int(self)


numbers.Integral.register(Integer)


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
