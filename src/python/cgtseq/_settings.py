"""The budget, the memory and the threads that calls may use."""

import operator
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal

from . import _core
from ._errors import InputError

_NO_STEP_LIMIT = 2**32 - 1  # as cgtseq::no_step_limit

# The native module reads the budget, the threads and the bytes at each call. No bytes means that
# the budget sets the memory. The last item is the open state file, or None.
in_force: ContextVar[tuple[int, int, int, object]] = ContextVar(
    "cgtseq.settings", default=(1, 0, 0, None)
)


def _checked(name: str, given: int, least: int) -> int:
    if not least <= operator.index(given) <= 1_000_000:
        raise InputError(f"{name} must be from {least} to 1000000")
    return operator.index(given)


@contextmanager
def settings(
    *,
    budget: int | Literal["none"] | None = None,
    memory: int | str | None = None,
    threads: int | None = None,
    state: str | os.PathLike[str] | None = None,
) -> Iterator[None]:
    """Govern the calls that this thread makes within a with block.

    A budget of K allows each call K times the usual steps and memory, which are a few seconds and
    400 MB. The budget "none" lifts the limit on steps. memory sets the limit on memory by itself,
    in bytes or as text such as "8G". threads is the most that work at once, and 0 means one for
    each CPU. state names a file in which searches for winners and nim-values save their work, and
    from which they go on. A setting that is not given stays as it is.

    >>> with settings(budget="none", memory="1G", threads=1):
    ...     print(Game("domineering(3,4)"))
    -3/2
    """
    units, most_threads, most_bytes, state_file = in_force.get()
    if budget is not None:
        units = _NO_STEP_LIMIT if budget == "none" else _checked("budget", budget, 1)
    if threads is not None:
        most_threads = _checked("threads", threads, 0)
    if memory is not None:
        size = memory if isinstance(memory, str) else str(operator.index(memory))
        most_bytes = _core.memory_size(size)
    if state is not None:
        state_file = _core.open_state(os.fsencode(state))
    token = in_force.set((units, most_threads, most_bytes, state_file))
    del state_file  # A traceback would keep it, and so keep the file locked.
    try:
        yield
    finally:
        in_force.reset(token)
