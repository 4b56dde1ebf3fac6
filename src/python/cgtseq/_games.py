"""Values of short games, and their calculus."""

from __future__ import annotations

import numbers
import operator
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, SupportsIndex, TypeVar, Union, cast

from . import _core
from ._errors import LimitError
from ._handles import Value
from ._integer import Integer, fraction
from ._pictures import Picture

Side = Literal["left", "right"]
Outcome = Literal["L", "R", "N", "P"]
Prospects = Outcome | Literal["D", "NHat", "PHat", "NCheck", "PCheck"]
Result = Literal["win", "draw", "loss"]
Operand = Union["Game", int, Integer, Fraction]
GameLike = Union["Game", int, Integer, Fraction, str]

_Result = TypeVar("_Result")


# A child process gets the store of values whole, and with no other thread at work on it.
os.register_at_fork(
    before=_core.hold_values_for_fork,
    after_in_parent=_core.release_values_after_fork,
    after_in_child=_core.release_values_after_fork,
)


def _value(game: GameLike, cgsuite: bool = False) -> Value:
    if isinstance(game, Game):
        return game._handle
    if isinstance(game, str):
        return _core.parse_game(game, cgsuite)
    if isinstance(game, numbers.Rational):
        return _core.number(game)
    raise TypeError(f"a game is a Game, a str, an int or a Fraction, not {type(game).__name__}")


def game_of(handle: Value) -> Game:
    game = object.__new__(Game)
    game._handle, game._hash = handle, None
    return game


def _binary(
    operation: Callable[[Value, Value], _Result],
) -> Callable[[Game, Operand], _Result]:
    def method(self: Game, other: Operand) -> _Result:
        if isinstance(other, Game):
            return operation(self._handle, other._handle)
        if isinstance(other, numbers.Rational):
            return operation(self._handle, _core.number(other))
        return cast(_Result, NotImplemented)

    return method


def _less(a: Value, b: Value) -> bool:
    return not _core.is_same(a, b) and _core.at_most(a, b)


def _values(options: Iterable[GameLike]) -> list[Value]:
    if isinstance(options, str):
        raise TypeError("the options of a side come in a list, not in one str")
    return [_value(option) for option in options]


class Game:
    """A value in canonical form. It never changes, and mixes with ints and dyadic Fractions.

    The order is partial: if two games are confused, every comparison but != is false. An int is a
    number of moves; from_code() reads one as a tree. Pickles hold the value itself.

    >>> Game("{0|^}") + Game("*")
    Game('^^')
    >>> Game("{3|1}").temperature, Game("^") > 0, Game("*").is_confused_with(0)
    (Fraction(1, 1), True, True)
    """

    __slots__ = ("_handle", "_hash")
    _handle: Value
    _hash: int | None

    def __new__(cls, game: GameLike = 0, *, cgsuite: bool = False) -> Game:
        """Take a number, or text such as "{1||0|-1}+*2" or "domineering(3,4)".

        With cgsuite=True, "3+-1" and "1/2^3" are read as CGSuite means them.
        """
        made = object.__new__(cls)
        made._handle, made._hash = _value(game, cgsuite), None
        return made

    @staticmethod
    def of(left: Iterable[GameLike] = (), right: Iterable[GameLike] = ()) -> Game:
        """The value of {left | right}."""
        return game_of(_core.make(_values(left), _values(right)))

    @staticmethod
    def from_code(code: SupportsIndex) -> Game:
        """The value of the tree with this code."""
        return game_of(_core.from_code(code))

    def __str__(self) -> str:
        return _core.game_text(self._handle)

    def __repr__(self) -> str:
        try:
            return f"Game('{self}')"
        except LimitError:
            return "<Game too long to print>"

    def __reduce__(self) -> tuple[object, ...]:
        return _from_outline, _core.outline(self._handle)

    def __hash__(self) -> int:
        if self._hash is None:
            simple, braces = _core.outline(self._handle)
            numerator, denominator, ups, nimber = simple[0]
            if braces or ups or nimber:
                # As text, since -1 and -2 have one hash.
                self._hash = hash((tuple(hex(x) for parts in simple for x in parts), str(braces)))
            else:
                self._hash = hash(fraction(numerator, denominator))
        return self._hash

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Game):
            return _core.is_same(self._handle, other._handle)
        if isinstance(other, numbers.Real):
            return self.is_number and self.mean == other
        return NotImplemented

    def __bool__(self) -> bool:
        return self.outcome != "P"

    def __neg__(self) -> Game:
        return game_of(_core.negative(self._handle))

    def __pos__(self) -> Game:
        return self

    def __mul__(self, copies: SupportsIndex) -> Game:
        if not hasattr(copies, "__index__"):
            return NotImplemented
        return game_of(_core.times(operator.index(copies), self._handle))

    __rmul__ = __mul__
    __add__ = __radd__ = _binary(lambda a, b: game_of(_core.sum(a, b)))
    __sub__ = _binary(lambda a, b: game_of(_core.sum(a, _core.negative(b))))
    __rsub__ = _binary(lambda a, b: game_of(_core.sum(b, _core.negative(a))))
    __le__ = _binary(_core.at_most)
    __ge__ = _binary(lambda a, b: _core.at_most(b, a))
    __lt__ = _binary(_less)
    __gt__ = _binary(lambda a, b: _less(b, a))

    def is_confused_with(self, other: GameLike) -> bool:
        """Whether it is neither <= nor >= the other."""
        game = Game(other)
        return not self <= game and not game <= self

    @property
    def left_options(self) -> list[Game]:
        """Left's options in the canonical form."""
        return [game_of(option) for option in _core.options(self._handle, "left")]

    @property
    def right_options(self) -> list[Game]:
        """Right's options in the canonical form."""
        return [game_of(option) for option in _core.options(self._handle, "right")]

    @property
    def code(self) -> int | Integer:
        """The code of the canonical form, which is the least code of this value."""
        return _core.code(self._handle)

    @property
    def outcome(self) -> Outcome:
        """Who wins: L for Left, R for Right, N for whoever starts, P for the other player."""
        return _core.outcome(self._handle)

    @property
    def is_number(self) -> bool:
        """Whether the game equals a number. If it does, its mean is that number."""
        return self.temperature < 0

    @property
    def nim_value(self) -> int | None:
        """The k for which the game is *k, or None if it is no nimber."""
        return _core.game_nim_value(self._handle)

    @property
    def birthday(self) -> int:
        """The height of the canonical form."""
        return _core.birthday(self._handle)

    @property
    def left_stop(self) -> Fraction:
        """The number that best play reaches when Left starts."""
        return _core.stop(self._handle, "left")

    @property
    def right_stop(self) -> Fraction:
        """The number that best play reaches when Right starts."""
        return _core.stop(self._handle, "right")

    @property
    def mean(self) -> Fraction:
        """The average worth of one copy in a sum of many copies of the game."""
        return _core.mean(self._handle)

    @property
    def temperature(self) -> Fraction:
        """How urgent a move is. An integer has -1, and a number m/2^k with odd m has -1/2^k."""
        return _core.temperature(self._handle)

    @property
    def atomic_weight(self) -> Game | None:
        """About how many ups an infinitesimal game is worth, or None if it has no such weight."""
        weight = _core.atomic_weight(self._handle)
        return None if weight is None else game_of(weight)

    @property
    def uptimal(self) -> str | None:
        """The uptimal expansion, such as "0.1" for up, or None if the game has none."""
        return _core.uptimal(self._handle)

    @property
    def left_incentives(self) -> list[Game]:
        """The most that Left can gain by a move: the maximal games among GL - G."""
        return [game_of(incentive) for incentive in _core.incentives(self._handle, "left")]

    @property
    def right_incentives(self) -> list[Game]:
        """The most that Right can gain by a move: the maximal games among G - GR."""
        return [game_of(incentive) for incentive in _core.incentives(self._handle, "right")]

    def thermograph(self) -> Thermograph:
        """Its two walls, which a notebook shows as a picture."""
        return Thermograph(self, *_core.walls(self._handle))

    def apply(self, name: str, *arguments: GameLike) -> Game:
        """Apply any operator of calls("games"), with this game as its first argument.

        >>> Game("{4|0}").apply("cool", 1)
        Game('{3|1}')
        """
        return game_of(_core.apply(name, _values((self, *arguments))))

    def cool(self, temperature: GameLike) -> Game:
        """The game with a tax on every move. The tax is a number above -1."""
        return self.apply("cool", temperature)

    def freeze(self) -> Game:
        """The game cooled by its own temperature."""
        return self.apply("freeze")

    def heat(self, temperature: GameLike) -> Game:
        """The game with a bonus for every move. The bonus may be any game."""
        return self.apply("heat", temperature)

    def overheat(self, unit: GameLike, temperature: GameLike) -> Game:
        """The heated game, with each integer k replaced by k copies of the unit."""
        return self.apply("overheat", unit, temperature)

    def norton(self, unit: GameLike) -> Game:
        """The Norton product of this game and the unit."""
        return self.apply("norton", unit)

    def reduced(self) -> Game:
        """The simplest game that differs from this one by an infinitesimal."""
        return self.apply("reduced")

    def companion(self) -> Game:
        """The companion of this game, as CGSuite defines it."""
        return self.apply("companion")

    def ordinal_sum(self, branch: GameLike) -> Game:
        """The ordinal sum G:H, with this game as the base in its canonical form."""
        return game_of(_core.ordinal_sum(self._handle, _value(branch)))


def _from_outline(simple: list[_core.SimpleParts], braces: list[_core.Braces]) -> Game:
    """Stored pickles name this function, so its name, module and arguments must stay."""
    return game_of(_core.from_outline(simple, braces))


@dataclass(frozen=True)
class Thermograph:
    """Each wall is its corners, as (temperature, value), from the foot of the mast down to -1."""

    game: Game
    left_wall: list[tuple[Fraction, Fraction]]
    right_wall: list[tuple[Fraction, Fraction]]

    def picture(self) -> Picture:
        """Larger values are to the left, as in the books."""
        return draw_thermographs([self.game])

    def _repr_svg_(self) -> str:
        return self.picture().svg


def draw_thermographs(games: Iterable[GameLike]) -> Picture:
    """Several thermographs on one pair of axes."""
    labelled = [(_value(game), _label(game)) for game in games]
    return Picture(_core.draw_thermographs(labelled))


def _label(game: GameLike) -> str:
    try:
        return str(game)
    except LimitError:
        return "(too long to print)"
