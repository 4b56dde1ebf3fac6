"""Slices of sequences that have no end."""

from collections.abc import Callable
from typing import TypeVar

from ._errors import InputError, LimitError
from ._integer import Integer, plain

_Term = TypeVar("_Term")
_MOST_TERMS = 10**9
_BLOCK = 1 << 16  # Ctrl-C and other threads are served between blocks


def terms_in(
    places: slice, offset: int, terms_from: Callable[[int | Integer, int], list[_Term]]
) -> list[_Term]:
    """The terms at these n, given a function for so many in a row. The ends may be towers."""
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
    if step != 1:
        return [terms_from(start + distance, 1)[0] for distance in distances]
    terms: list[_Term] = []
    for distance in distances[::_BLOCK]:
        terms += terms_from(start + distance, min(_BLOCK, len(distances) - distance))
    return terms
