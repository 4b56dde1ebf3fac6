"""Who wins a sum of boards, graphs, heaps and values, and by which moves."""

from __future__ import annotations

from collections.abc import Iterable

from . import _core
from ._errors import LimitError, keeping
from ._games import Game, GameLike, Outcome, Side
from ._pictures import Picture


class Board:
    """A board, a graph, or a sum of any games. It keeps its moves, and a notebook draws it.

    >>> Board("chomp(2,3)").winning_moves("left")
    [Board('chomp([3,2])')]

    A call of a definition keeps its rules. They are in its repr, and not in its str.

    >>> str(Board("K(n) = {[K(a) + K(n-1-a) | a <- [0..n-1]]}; K(1)").moves("left")[0])
    'K(0) + K(0)'
    """

    __slots__ = ("_definitions", "_text")

    def __init__(self, text: str, *, cgsuite: bool = False) -> None:
        self._definitions, game = _core.sum_text(text, cgsuite)
        self._text = self._definitions + game

    @property
    def outcome(self) -> Outcome:
        """Who wins. It needs no value, and so reaches much further."""
        return outcome(self)

    @property
    def nim_value(self) -> int | None:
        """The k for which it equals *k, or None if it is no nimber."""
        return nim_value(self)

    @property
    def value(self) -> Game:
        """The canonical form."""
        return Game(self._text)

    def moves(self, side: Side) -> list[Board]:
        """What each move of this player leaves."""
        return [Board(self._definitions + text) for text in _core.sum_options(self._text, side)]

    def winning_moves(self, side: Side) -> list[Board]:
        """Those of the moves with which the player wins."""
        return [Board(self._definitions + text) for text in winning_moves(self, side)]

    def move_names(self, side: Side) -> dict[Board, str]:
        """What a player would call each move, by what it leaves. A name may be empty.

        >>> Board("chomp(1,2)").move_names("left")
        {Board('chomp(1,1)'): 'bite square (1,2)'}
        """
        names = _core.sum_move_names(self._text, side)
        return {Board(self._definitions + text): name for text, name in names}

    def picture(self, caption: str = "") -> Picture:
        """Left's pieces are solid, and Right's are hollow."""
        return draw_boards([self], [caption])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)

    def __reduce__(self) -> tuple[object, ...]:
        return Board, (self._text,)

    def __str__(self) -> str:
        return self._text.removeprefix(self._definitions)

    def __repr__(self) -> str:
        return f"Board({self._text!r})"

    def _repr_svg_(self) -> str | None:
        try:
            return self.picture().svg
        except LimitError:
            return None  # a notebook then shows the text


def _text(game: Board | GameLike) -> str:
    if isinstance(game, Board):
        return game._text
    return game if isinstance(game, str) else str(Game(game))


def outcome(game: Board | GameLike, *, cgsuite: bool = False) -> Outcome:
    """Who wins, found with no work on the value.

    >>> outcome("domineering(7,7)")
    'N'
    """
    return _core.sum_outcome(_text(game), cgsuite)


def nim_value(game: Board | GameLike, *, cgsuite: bool = False) -> int | None:
    """The k for which the game equals *k, or None if it is no nimber.

    >>> nim_value("cram(4,5)")
    2
    """
    return _core.sum_nim_value(_text(game), cgsuite)


def winning_moves(
    game: Board | GameLike, side: Side = "left", *, cgsuite: bool = False
) -> list[str]:
    """Every move with which this player wins, as the whole game that it leaves.

    >>> winning_moves("*3 + heap(nim,5)", "left")
    ['*3 + heap(nim,3)']
    """
    moves: list[str] = []
    with keeping(lambda: moves):
        _core.sum_winning_moves(_text(game), cgsuite, side, moves.append)
    return moves


def draw_boards(boards: Iterable[Board | str], captions: Iterable[str] | None = None) -> Picture:
    """A lettered sheet of boards or sums, with a caption for each if they are given."""
    if isinstance(boards, str):
        raise TypeError("the boards come in a list, not in one str")
    texts = [_text(board) for board in boards]
    lines = map(str.splitlines, [""] * len(texts) if captions is None else captions)
    return Picture(_core.draw_boards(list(zip(texts, lines, strict=True))))
