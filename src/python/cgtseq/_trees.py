"""The game tree that an integer is."""

from __future__ import annotations

from collections.abc import Iterable
from typing import SupportsIndex

from . import _core
from ._errors import InputError, LimitError
from ._games import Game
from ._integer import Integer, plain
from ._pictures import Picture


def _codes(options: Iterable[Tree | SupportsIndex]) -> list[SupportsIndex]:
    return [option.code if isinstance(option, Tree) else option for option in options]


class Tree:
    """The tree of a code: bit 2k makes tree k a Left option, and bit 2k+1 a Right option.

    Nothing is simplified. A notebook shows a tree as a picture.

    >>> Tree("{0,1|}")
    Tree(5)
    >>> Tree(5).left_options, Tree(5).value
    ([Tree(0), Tree(1)], Game('2'))
    """

    __slots__ = ("_code",)

    def __init__(self, code: SupportsIndex | str, *, cgsuite: bool = False) -> None:
        """Take a code, or a game whose braces are kept as they are written."""
        self._code = _core.encode(code, cgsuite) if isinstance(code, str) else plain(code)
        if self._code < 0:
            raise InputError("a code cannot be negative")

    @staticmethod
    def of(
        left: Iterable[Tree | SupportsIndex] = (), right: Iterable[Tree | SupportsIndex] = ()
    ) -> Tree:
        """The tree with these options, which are trees or codes."""
        return Tree(_core.tree_of(_codes(left), _codes(right)))

    @property
    def code(self) -> int | Integer:
        """The integer that encodes this tree."""
        return self._code

    @property
    def left_options(self) -> list[Tree]:
        """Left's options, in ascending order of their codes."""
        return [Tree(code) for code in _core.tree_options(self._code, "left")]

    @property
    def right_options(self) -> list[Tree]:
        """Right's options, in ascending order of their codes."""
        return [Tree(code) for code in _core.tree_options(self._code, "right")]

    @property
    def height(self) -> int:
        """The edges on the longest path from the root."""
        return _core.height(self._code)

    @property
    def value(self) -> Game:
        """Its value as a game."""
        return Game.from_code(self._code)

    def braces(self) -> str:
        """The whole tree, in braces alone."""
        text = _core.braces(self._code, 50_000_000)
        if text is None:
            raise LimitError("the braces would take over 50 million characters")
        return text

    def text(self, depth: int | None = None, *, values: bool = False) -> str:
        """The tree with one node on each line. If no depth is given, a large tree is cut off."""
        return _core.draw_tree(self._code, "text", depth, values)

    def dot(self, depth: int | None = None, *, values: bool = False) -> str:
        """The tree in Graphviz's DOT language. The arguments are those of text()."""
        return _core.draw_tree(self._code, "dot", depth, values)

    def picture(self, depth: int | None = None, *, values: bool = False) -> Picture:
        """The tree as a picture, with Left options in blue and Right options in red."""
        return Picture(_core.draw_tree(self._code, "svg", depth, values))

    def __neg__(self) -> Tree:
        return Tree(_core.negation(self._code))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Tree):
            return self._code == other._code
        return NotImplemented

    def __hash__(self) -> int:
        return hash(self._code)

    def __reduce__(self) -> tuple[object, ...]:
        return Tree, (self._code,)

    def __str__(self) -> str:
        return self.text().rstrip("\n")

    def __repr__(self) -> str:
        return f"Tree({self._code if self._code < 2**128 else Integer(self._code)!r})"

    def _repr_svg_(self) -> str:
        return self.picture().svg
