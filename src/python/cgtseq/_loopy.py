"""Values of games in which play need not end."""

from __future__ import annotations

from fractions import Fraction

from . import _core
from ._errors import InputError
from ._games import Game, GameLike, Operand, Prospects


class LoopyGame:
    """A value that may be loopy. It never changes, and mixes with Games and numbers.

    >>> LoopyGame("over") + LoopyGame("under")
    LoopyGame('over & under')
    >>> LoopyGame("{0|pass}") > Game("^"), LoopyGame("upon").degree
    (True, LoopyGame('^<on>'))
    """

    __slots__ = ("_text",)

    def __init__(self, game: LoopyGame | GameLike = 0, *, cgsuite: bool = False) -> None:
        text = str(game if isinstance(game, str | LoopyGame) else Game(game))
        self._text = _core.sum_canonical_form((text, cgsuite, False))

    @property
    def outcome(self) -> Prospects:
        """Who wins. D, NHat, PHat, NCheck and PCheck have a draw in them."""
        return _core.sum_outcome((self._text, False, False))

    @property
    def onside(self) -> LoopyGame:
        """The stopper that it equals if Left wins endless play. If none is found, it is refused."""
        return LoopyGame(f"onside({self})")

    @property
    def offside(self) -> LoopyGame:
        """The same, if Right wins endless play."""
        return LoopyGame(f"offside({self})")

    @property
    def degree(self) -> LoopyGame:
        """The onside of the game less itself. Only a stopper has one."""
        return LoopyGame(f"degree({self})")

    def _order(self, other: LoopyGame | Operand) -> tuple[bool, bool]:
        return _core.sum_order((self._text, False, False), (_operand(other), False, False))

    def __add__(self, other: LoopyGame | Operand) -> LoopyGame:
        return LoopyGame(f"({self}) + ({_operand(other)})")

    __radd__ = __add__

    def __sub__(self, other: LoopyGame | Operand) -> LoopyGame:
        return LoopyGame(f"({self}) - ({_operand(other)})")

    def __rsub__(self, other: Operand) -> LoopyGame:
        return -self + other

    def __neg__(self) -> LoopyGame:
        return LoopyGame(f"-({self})")

    def __mul__(self, count: int) -> LoopyGame:
        return LoopyGame(f"times({_operand(count)}, {self})")

    __rmul__ = __mul__

    def __le__(self, other: LoopyGame | Operand) -> bool:
        return self._order(other)[0]

    def __ge__(self, other: LoopyGame | Operand) -> bool:
        return self._order(other)[1]

    def __lt__(self, other: LoopyGame | Operand) -> bool:
        return self._order(other) == (True, False)

    def __gt__(self, other: LoopyGame | Operand) -> bool:
        return self._order(other) == (False, True)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, LoopyGame | Game | int | Fraction):
            return NotImplemented
        is_game = not isinstance(other, Fraction) or other.denominator.bit_count() == 1
        return is_game and all(self._order(other))

    # Equal games can be written differently if they are not stoppers, but have the same outcome.
    def __hash__(self) -> int:
        value = value_in(self._text)
        return hash(value if isinstance(value, Game) else self.outcome)

    def __reduce__(self) -> tuple[object, ...]:
        return LoopyGame, (self._text,)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"LoopyGame({self._text!r})"


def _operand(game: LoopyGame | Operand) -> str:
    if isinstance(game, str):
        raise TypeError("a str is no operand; make a LoopyGame of it")
    return str(game if isinstance(game, LoopyGame) else Game(game))


def value_in(text: str) -> Game | LoopyGame:
    """The value of a written game, which is a Game if it is short."""
    try:
        return Game(text)
    except InputError as error:
        if error.finding.cause != "cycle":
            raise
    return LoopyGame(text)
