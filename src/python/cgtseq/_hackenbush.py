"""Hackenbush positions and their solutions."""

from __future__ import annotations

import functools
import operator
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from . import _core
from ._errors import LimitError
from ._files import File, reading
from ._games import Game, Outcome, Side, game_of
from ._handles import Graph
from ._pictures import Picture
from ._stored_edges import edges_of_release_1

Colour = Literal["blue", "red", "green"]
_Edges = list[tuple[str, str, Colour]]


class Edge(NamedTuple):
    """Edges are numbered from 1 as they come, and keep their numbers when others are cut."""

    number: int
    start: str
    end: str
    colour: Colour


class Move(NamedTuple):
    """An edge, and what its cut leaves. The value is None if it is past the budget."""

    edge: int
    value: Game | None
    outcome: Outcome


@dataclass(frozen=True)
class Solution:
    """Each move is the number of a best edge, for a player who wins by starting.

    The parts meet only at the ground; each is given by its first edge.
    """

    value: Game
    outcome: Outcome
    left_move: int | None
    right_move: int | None
    parts: dict[int, Game]


class Position:
    """A Hackenbush position, on the ground vertex 0. It never changes, and a notebook draws it.

    Left cuts blue, Right cuts red, and either cuts green.

    >>> Position("BRR+GG").value
    Game('1/4*2')
    >>> Position([(0, "a", "blue"), ("a", "b", "red")]).cut(2)
    Position('0 a B')
    """

    # A pickle holds the edges that it started with and the cuts since, so that edges keep their
    # numbers.
    __slots__ = ("_cuts", "_handle", "_let_fall", "_start")

    def __init__(
        self, edges: str | Iterable[tuple[object, object, Colour]] = (), *, let_fall: bool = False
    ) -> None:
        """Take text such as "0 a B; a b R" or "BRR+GG", or edges as (start, end, colour).

        An edge with no path to the ground raises InputError, unless let_fall is true.
        """
        self._cuts: tuple[int, ...] = ()
        self._let_fall = bool(let_fall)
        if isinstance(edges, str):
            self._handle = _core.position(edges, self._let_fall)
        else:
            named = [(str(start), str(end), colour) for start, end, colour in edges]
            self._handle = _core.position_of_edges(named, self._let_fall)
        self._start = self._handle

    @staticmethod
    def read(file: File, *, let_fall: bool = False) -> Position:
        """The one position that a path or an open file holds."""
        with reading(file) as source:
            return Position(_core.read_item(source), let_fall=let_fall)

    def cut(self, edge: int) -> Position:
        """What still stands when the edge with this number is gone."""
        after = object.__new__(Position)
        after._handle = _core.cut(self._handle, edge)
        after._start, after._cuts = self._start, (*self._cuts, operator.index(edge))
        after._let_fall = self._let_fall
        return after

    @property
    def edges(self) -> list[Edge]:
        """The edges, in order of their numbers."""
        return [Edge(*edge) for edge in _core.position_edges(self._handle)]

    @property
    def floating(self) -> list[int]:
        """The numbers of the edges with no path to the ground, which let_fall allows."""
        return _core.floating(self._handle)

    @property
    def value(self) -> Game:
        """The value alone, with no work on moves or parts."""
        return game_of(_core.position_value(self._handle))

    @property
    def outcome(self) -> Outcome:
        """Who wins. It does not need the value, and reaches far larger positions."""
        return _core.position_outcome(self._handle)

    def winning_move(self, side: Side) -> int | None:
        """An edge with which this player wins by starting. It does not need the value either."""
        return _core.winning_edge(self._handle, side)

    def solve(self) -> Solution:
        """The value, the winners' best moves, and the values of the parts."""
        values, first_edges, left_move, right_move = _core.solve(self._handle)
        value, *parts = map(game_of, values)
        by_edge = dict(zip(first_edges, parts, strict=True))
        return Solution(value, value.outcome, left_move, right_move, by_edge)

    def moves(self, side: Side) -> list[Move]:
        """This player's moves: the winning ones first, and none before a better one."""
        return [
            Move(edge, None if value is None else game_of(value), outcome)
            for edge, value, outcome in _core.moves(self._handle, side)
        ]

    def picture(self, caption: str = "") -> Picture:
        """Blue is solid, red dashed and green dotted. A vertex named "x,y" stands at that place."""
        return draw_positions([self], [caption])

    def __len__(self) -> int:
        return _core.position_size(self._handle)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Position):
            return self.edges == other.edges
        return NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self.edges))

    def __reduce__(self) -> tuple[object, ...]:
        return _from_edges, (_edges_of(self._start), self._let_fall, self._cuts)

    def __str__(self) -> str:
        return _core.position_text(self._handle)

    def __repr__(self) -> str:
        option = ", let_fall=True" if self._let_fall and self.floating else ""
        return f"Position({str(self)!r}{option})" if self else "Position()"

    def _repr_svg_(self) -> str | None:
        try:
            return self.picture().svg
        except LimitError:
            return None  # a notebook then shows the text


def _edges_of(handle: Graph) -> _Edges:
    return [edge[1:] for edge in _core.position_edges(handle)]


def _from_edges(edges: _Edges, let_fall: bool, cuts: tuple[int, ...]) -> Position:
    """Stored pickles name this function, so its name, module and arguments must stay."""
    return functools.reduce(Position.cut, cuts, Position(edges, let_fall=let_fall))


def _after_cuts(start: str | _Edges, cuts: tuple[int, ...]) -> Position:
    """The pickles of release 1 name this function, so its name, module and arguments must stay.

    In them, edges may float, and "ground" and "a," are vertices like any other. Such a vertex gets
    underscores after its name, so that the position means the same when it is printed and read.
    """
    edges = edges_of_release_1(start) if isinstance(start, str) else start
    names = {name for edge in edges for name in edge[:2]}
    renamed = {}
    for name in sorted(names):
        new = re.sub("[\u00a0\ufeff]", "_", name)
        while new.lower() == "ground" or new.endswith(",") or (new != name and new in names):
            new += "_"
        names.add(new)
        renamed[name] = new
    return _from_edges([(renamed[u], renamed[v], colour) for u, v, colour in edges], True, cuts)


def draw_positions(
    positions: Iterable[Position | str], captions: Iterable[str] | None = None
) -> Picture:
    """A lettered sheet of positions, with a caption for each if they are given."""
    handles = [
        (item if isinstance(item, Position) else Position(item))._handle for item in positions
    ]
    lines = map(str.splitlines, [""] * len(handles) if captions is None else captions)
    return Picture(_core.draw_positions(list(zip(handles, lines, strict=True))))
