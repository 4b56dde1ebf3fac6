"""Graphs from networkx, from lists and from files, as games take them."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from numbers import Integral
from typing import Protocol, runtime_checkable

from . import _core
from ._boards import Board
from ._errors import InputError, keeping
from ._files import File, reading


@runtime_checkable
class _Network(Protocol):
    @property
    def nodes(self) -> Iterable[Hashable]: ...
    def edges(self) -> Iterable[tuple[Hashable, Hashable]]: ...
    def is_directed(self) -> bool: ...


class Graph:
    """A graph of networkx, or a list of pairs. Its str can stand for it in any game or formula.

    In that text, vertices that are all whole numbers from 0 on keep their numbers. Any others are
    numbered from 1, in the order of `vertices`.

    >>> graph = Graph([("a", "b"), ("b", "c")])
    >>> str(graph), graph.board("snort", {"a": "l"})
    ('graph(1-2,2-3)', Board('snort(graph(1-2,2-3),l..)'))
    """

    def __init__(
        self, edges: _Network | Iterable[Iterable[Hashable]], vertices: Iterable[Hashable] = ()
    ) -> None:
        """The vertices need to be given only if some have no edge."""
        if isinstance(edges, _Network):
            if edges.is_directed():
                raise InputError("the graph has directions; to_undirected() drops them")
            vertices = [*edges.nodes, *vertices]
            edges = edges.edges()
        elif isinstance(edges, (str, Mapping)):
            raise TypeError(f"expected a graph or a list of pairs, not {type(edges).__name__}")
        self.edges = [tuple(edge) for edge in edges]
        if any(len(edge) != 2 or edge[0] == edge[1] for edge in self.edges):
            raise InputError("each edge must be a pair of different vertices")
        names = list(dict.fromkeys([*vertices, *(end for edge in self.edges for end in edge)]))
        self._numbers: dict[Hashable, int] = {
            v: int(v) for v in names if isinstance(v, Integral) and 0 <= int(v) < 2**64
        }
        if len(self._numbers) < len(names):
            self._numbers = {vertex: place for place, vertex in enumerate(names, 1)}
        self.vertices = sorted(names, key=self._numbers.__getitem__)

    @staticmethod
    def read(file: File) -> list[Graph]:
        """Every graph of a path or an open file: a list of edges, DIMACS, graph6 or sparse6."""
        graphs: list[Graph] = []

        def take(labels: list[bytes], edges: list[tuple[int, int]]) -> None:
            is_numbered = all(label.isdigit() and len(label) < 20 for label in labels)
            names = [int(v) if is_numbered else v.decode(errors="surrogateescape") for v in labels]
            graphs.append(Graph([(names[a], names[b]) for a, b in edges], names))

        with keeping(lambda: graphs), reading(file) as source:
            _core.read_graphs(source, take)
        return graphs

    def board(self, ruleset: str, marks: Mapping[Hashable, str] | None = None) -> Board:
        """The position of "nodekayles", "snort", "col" or "arc_kayles". A mark is x, o, l or r."""
        if not ruleset.isidentifier():
            raise InputError(f"{ruleset!r} is not the name of a ruleset")
        if not marks:
            return Board(f"{ruleset}({self})")
        for vertex, mark in marks.items():
            if vertex not in self._numbers or mark not in {".", "x", "o", "l", "r"}:
                raise InputError(f"cannot give the mark {mark!r} to {vertex!r}")
        return Board(f"{ruleset}({self},{''.join(marks.get(v, '.') for v in self.vertices)})")

    def __str__(self) -> str:
        joined = {end for edge in self.edges for end in edge}
        items = [f"{self._numbers[a]}-{self._numbers[b]}" for a, b in self.edges]
        items += [str(self._numbers[vertex]) for vertex in self.vertices if vertex not in joined]
        return f"graph({','.join(items)})"

    def __repr__(self) -> str:
        return f"Graph({self.edges!r}, {self.vertices!r})"
