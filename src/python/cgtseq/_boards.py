"""Who wins a sum of boards, graphs, heaps and values, and by which moves."""

from __future__ import annotations

import functools
from collections.abc import Iterable

from . import _core
from ._errors import InputError, LimitError, keeping
from ._games import Game, GameLike, Prospects, Result, Side
from ._loopy import LoopyGame, value_in
from ._pictures import Picture


class Board:
    """A board, a graph, or a sum of any games. It keeps its moves, and a notebook draws it.

    >>> Board("chomp(2,3)").winning_moves("left")
    [Board('chomp([3,2])')]

    A call of a definition keeps its rules. They are in its repr, and not in its str.

    >>> str(Board("K(n) = {[K(a) + K(n-1-a) | a <- [0..n-1]]}; K(1)").moves("left")[0])
    'K(0) + K(0)'
    """

    __slots__ = ("_definitions", "_misere", "_text")

    def __init__(self, text: str, *, cgsuite: bool = False, misere: bool = False) -> None:
        """With misere=True, a player who cannot move wins, here and after any move."""
        self._definitions, game = _core.sum_text((text, cgsuite, misere))
        self._text = self._definitions + game
        self._misere = misere

    @property
    def _written(self) -> tuple[str, bool, bool]:
        return self._text, False, self._misere

    def _after(self, text: str) -> Board:
        return Board(self._definitions + text, misere=self._misere)

    @property
    def outcome(self) -> Prospects:
        """Who wins. It needs no value, and so reaches much further."""
        return outcome(self)

    def result(self, starter: Side) -> Result:
        """What the best play gives the player who starts."""
        return _core.sum_result(self._written, starter)

    @property
    def nim_value(self) -> int | None:
        """The k for which the second player wins it beside *k, or None if there is none."""
        return nim_value(self)

    @property
    def value(self) -> Game | LoopyGame:
        """The value under normal play. It is a Game if it is short."""
        if self._misere:
            raise InputError("misere play has no such value; ask for canonical_form or outcome")
        return value_in(self._text)

    @property
    def canonical_form(self) -> Board:
        """The simplest equal game. Under misere play, only an impartial game has one.

        >>> Board("heap(kayles,4) + *2", misere=True).canonical_form
        Board('*3', misere=True)
        """
        return Board(_core.sum_canonical_form(self._written), misere=self._misere)

    @property
    def genus(self) -> str:
        """The genus of an impartial game under misere play, such as '4^146'."""
        return _core.sum_genus(self._written)

    def distinguisher(self, other: Board) -> Board | None:
        """A game beside which two impartial misere games differ, or None if they are equal."""
        text = _core.sum_distinguisher(self._written, other._written)
        return None if text is None else Board(text, misere=True)

    @property
    def remoteness(self) -> int:
        """The length of an impartial game under the best play. It is -1 for a draw."""
        length = _core.sum_remoteness(self._written)
        return -1 if length is None else length

    @property
    def smith_value(self) -> int | frozenset[int]:
        """Smith's nim-value. An infinite one is the set of the finite values of the options."""
        finite, exits = _core.sum_smith_value(self._written)
        return frozenset(exits) if finite is None else finite

    def moves(self, side: Side) -> list[Board]:
        """What each move of this player leaves."""
        return list(map(self._after, _core.sum_options(self._written, side)))

    def winning_moves(self, side: Side) -> list[Board]:
        """Those of the moves with which the player wins. The first always makes progress."""
        return list(map(self._after, winning_moves(self, side)))

    def drawing_moves(self, side: Side) -> list[Board]:
        """Those of the moves with which the player holds a draw."""
        return list(map(self._after, _core.sum_drawing_moves(self._written, side)))

    def move_names(self, side: Side) -> dict[Board, str]:
        """What a player would call each move, by what it leaves. A name may be empty.

        >>> Board("chomp(1,2)").move_names("left")
        {Board('chomp(1,1)'): 'bite square (1,2)'}
        """
        return {self._after(text): name for text, name in _core.sum_move_names(self._written, side)}

    def picture(self, caption: str = "") -> Picture:
        """Left's pieces are solid, and Right's are hollow."""
        return draw_boards([self], [caption])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self._written == other._written

    def __hash__(self) -> int:
        return hash(self._text)

    def __reduce__(self) -> tuple[object, ...]:
        return functools.partial(Board, misere=True) if self._misere else Board, (self._text,)

    def __str__(self) -> str:
        return self._text.removeprefix(self._definitions)

    def __repr__(self) -> str:
        return f"Board({self._text!r}{', misere=True' if self._misere else ''})"

    def _repr_svg_(self) -> str | None:
        try:
            return self.picture().svg
        except LimitError:
            return None  # a notebook then shows the text


AnyGame = Board | LoopyGame | GameLike


def _written(game: AnyGame, cgsuite: bool = False, misere: bool = False) -> tuple[str, bool, bool]:
    if isinstance(game, Board):
        return game._text, False, misere or game._misere
    return str(game if isinstance(game, str | LoopyGame) else Game(game)), cgsuite, misere


def outcome(game: AnyGame, *, cgsuite: bool = False, misere: bool = False) -> Prospects:
    """Who wins, found with no work on the value.

    >>> outcome("domineering(7,7)"), outcome("*", misere=True), outcome("dud")
    ('N', 'P', 'D')
    """
    return _core.sum_outcome(_written(game, cgsuite, misere))


def nim_value(game: AnyGame, *, cgsuite: bool = False, misere: bool = False) -> int | None:
    """The k for which the second player wins the game beside *k, or None if there is none.

    >>> nim_value("cram(4,5)")
    2
    """
    return _core.sum_nim_value(_written(game, cgsuite, misere))


def winning_moves(
    game: AnyGame, side: Side = "left", *, cgsuite: bool = False, misere: bool = False
) -> list[str]:
    """Every move with which this player wins, as the whole game that it leaves.

    >>> winning_moves("*3 + heap(nim,5)", "left")
    ['*3 + heap(nim,3)']
    """
    moves: list[str] = []
    with keeping(lambda: moves):
        _core.sum_winning_moves(_written(game, cgsuite, misere), side, moves.append)
    return moves


def draw_boards(boards: Iterable[Board | str], captions: Iterable[str] | None = None) -> Picture:
    """A lettered sheet of boards or sums, with a caption for each if they are given."""
    if isinstance(boards, str):
        raise TypeError("the boards come in a list, not in one str")
    texts = [_written(board)[0] for board in boards]
    lines = map(str.splitlines, [""] * len(texts) if captions is None else captions)
    return Picture(_core.draw_boards(list(zip(texts, lines, strict=True))))
