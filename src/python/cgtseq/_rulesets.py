"""A game of your own, given by its moves."""

import functools
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

from . import _core
from ._errors import InputError
from ._games import Game, Outcome, Side, game_of
from ._handles import PerProcess

_Position = TypeVar("_Position", bound=Hashable)
Moves = Callable[[_Position], Iterable[_Position]]


class Ruleset(Generic[_Position]):
    """Finds the values of hashable positions, and remembers them. A player with no move loses.

    Each function takes a position, and returns or yields the positions that a player can move to.
    Without right_options the game is impartial. split, if given, yields parts whose sum a position
    is, which saves much work. A position that can come back raises InputError.

    Two more functions of a part guide the search for the winner. bounds returns two numbers between
    which its mean value lies. score says how good it looks for Left, and so orders the moves.

    >>> take_one_or_two = Ruleset(lambda n: range(max(n - 2, 0), n))
    >>> take_one_or_two.value(5), take_one_or_two.winning_move(5)
    (Game('*2'), 3)
    """

    def __init__(
        self,
        left_options: Moves[_Position],
        right_options: Moves[_Position] | None = None,
        *,
        split: Moves[_Position] | None = None,
        bounds: Callable[[_Position], tuple[float, float]] | None = None,
        score: Callable[[_Position], float] | None = None,
    ) -> None:
        self._functions = (left_options, right_options, split, bounds, score)
        self._table = PerProcess(functools.partial(_core.search_table, right_options is None))

    def value(self, position: _Position) -> Game:
        """A game may be as long as the budget allows, whatever Python's limit of recursion."""
        return game_of(_core.search_value(self._table(), self._functions, position))

    def nim_value(self, position: _Position) -> int:
        """The k for which the position equals *k. A partizan one that is no nimber is refused."""
        if self._functions[1] is None:
            return _core.search_nim_value(self._table(), self._functions, position)
        size = self.value(position).nim_value
        if size is None:
            raise InputError("the position has no nim-value, since its value is not a nimber")
        return size

    def outcome(self, position: _Position) -> Outcome:
        """Who wins. It needs no value, and so reaches much further."""
        return _core.search_outcome(self._table(), self._functions, position)

    def winning_moves(self, position: _Position, side: Side = "left") -> list[_Position]:
        """Every option with which this player wins."""
        found: list[_Position] = []
        _core.search_moves(self._table(), self._functions, position, side, True, found)
        return found

    def winning_move(self, position: _Position, side: Side = "left") -> _Position | None:
        """The first option with which this player wins, if there is one."""
        found: list[_Position] = []
        _core.search_moves(self._table(), self._functions, position, side, False, found)
        return found[0] if found else None


def value_of(
    position: _Position,
    left_options: Moves[_Position],
    right_options: Moves[_Position] | None = None,
    *,
    split: Moves[_Position] | None = None,
) -> Game:
    """The value of one position. A Ruleset takes the same functions, and keeps its table.

    >>> value_of(2, lambda n: [n - 1] if n else [], lambda n: [n - 2] if n >= 2 else [])
    Game('{1|0}')
    """
    return Ruleset(left_options, right_options, split=split).value(position)
