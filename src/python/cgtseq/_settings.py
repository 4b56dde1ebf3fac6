"""The budget and the threads that calls may use."""

import operator
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ._errors import InputError

# The native module reads it at each call.
in_force: ContextVar[tuple[int, int]] = ContextVar("cgtseq.settings", default=(1, 0))


def _checked(name: str, given: int | None, least: int, otherwise: int) -> int:
    if given is None:
        return otherwise
    if not least <= operator.index(given) <= 1_000_000:
        raise InputError(f"{name} must be from {least} to 1000000")
    return operator.index(given)


@contextmanager
def settings(*, budget: int | None = None, threads: int | None = None) -> Iterator[None]:
    """Govern the calls that this thread makes within a with block.

    A budget of K allows each call K times the usual steps and memory, which are a few seconds and
    400 MB. threads is the most that work at once; 0 means one for each CPU.

    >>> with settings(budget=4, threads=1):
    ...     print(Game("domineering(3,4)"))
    -3/2
    """
    old_budget, old_threads = in_force.get()
    token = in_force.set(
        (_checked("budget", budget, 1, old_budget), _checked("threads", threads, 0, old_threads))
    )
    try:
        yield
    finally:
        in_force.reset(token)
