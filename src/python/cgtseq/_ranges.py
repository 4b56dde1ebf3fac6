"""Slices of sequences that have no end."""

from collections.abc import Callable
from typing import TypeVar

from ._errors import InputError, LimitError, keeping
from ._integer import Integer, plain

_Term = TypeVar("_Term")
_MOST_TERMS = 10**9
_BLOCK = 1 << 16  # Ctrl-C and other threads are served between blocks


def terms_in(
    places: slice, offset: int, add_terms: Callable[[int | Integer, int, list[_Term]], None]
) -> list[_Term]:
    """The terms at these n, given a function that appends so many in a row. Ends may be towers."""
    if places.stop is None:
        raise InputError("there is no last term, so a slice needs its end")
    start, stop = plain(offset if places.start is None else places.start), plain(places.stop)
    step = 1 if places.step is None else plain(places.step)
    if start < 0 or stop < 0:
        raise InputError("there is no last term, so the ends of a slice cannot be negative")
    if step == 0:
        raise InputError("the step of a slice cannot be 0")
    span, stride = (stop - start, step) if step > 0 else (start - stop, -step)
    if span <= 0:
        return []
    if span > stride * _MOST_TERMS:
        raise LimitError("a list may have at most 10^9 terms")
    distances = range(0, stop - start, step)
    block = _BLOCK if step == 1 else 1
    terms: list[_Term] = []
    with keeping(lambda: terms):
        for distance in distances[::block]:
            add_terms(start + distance, min(block, len(distances) - len(terms)), terms)
    return terms
