"""The objects of the library that Python holds. Each is a capsule."""

import os
from collections.abc import Callable
from typing import Generic, NewType, TypeVar

Number = NewType("Number", object)
Terms = NewType("Terms", object)
Value = NewType("Value", object)
Graph = NewType("Graph", object)
Heaps = NewType("Heaps", object)
Table = NewType("Table", object)
Output = NewType("Output", object)

_Handle = TypeVar("_Handle")
_forks = 0


def _count_fork() -> None:
    global _forks
    _forks += 1


os.register_at_fork(after_in_child=_count_fork)


class PerProcess(Generic[_Handle]):
    """An object with caches and locks, made when it is first used in each process.

    A child of fork() cannot use its parent's, since a thread that the child does not have may have
    been in the middle of changing it.
    """

    __slots__ = ("_made", "_make")

    def __init__(self, make: Callable[[], _Handle]) -> None:
        self._make = make
        self._made: dict[int, _Handle] = {}

    def __call__(self) -> _Handle:
        made = self._made.get(_forks)
        return self._made.setdefault(_forks, self._make()) if made is None else made
