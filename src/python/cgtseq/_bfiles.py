"""Checking and mending files of terms. A file is a path, or an open file, text or binary."""

from collections.abc import Iterable
from typing import NamedTuple, SupportsIndex

from . import _core
from ._errors import Finding, InputError
from ._files import File, path_of, reading, writing
from ._pictures import Picture
from ._reports import Report, only_report, report_of


class Match(NamedTuple):
    """A sequence, and the index where the terms begin. In a stripped file it counts from 1."""

    id: str
    start: int


def verify(file: File) -> Report:
    """Check a b-file or an OEIS entry against the sequence that its name or its header gives.

    Sequence.verify names the sequence itself. A file that cannot be read raises OSError.
    """
    with reading(file) as source:
        return only_report(_core.verify(source, None))


def verify_entries(file: File) -> list[Report]:
    """Check each of the OEIS entries in a file."""
    with reading(file) as source:
        return [report_of(fields) for fields in _core.verify(source, None)]


def diff(first: File, second: File) -> Report:
    """Compare two b-files or entries, of any sequence, on the range that they share."""
    with reading(first) as one, reading(second) as other:
        return report_of(_core.diff(one, other))


def lint(file: File) -> Report:
    """Report each kind of departure from the strict form of a b-file."""
    with reading(file, exactly=True) as source:
        return report_of(_core.lint(source))


def fix(file: File, output: File, *, offset: SupportsIndex | None = None) -> list[Finding]:
    """Write a b-file in the strict form, and return what lint still finds, such as a stale header.

    With an offset it is numbered from there, and may be a bare column of terms. The output may be
    the same path. If the file cannot be mended, InputError is raised and a path is left as it was.
    """
    with reading(file, exactly=True) as source, writing(output) as target:
        fields, is_fixable, remaining = _core.fix(source, target, offset, path_of(output))
        if not is_fixable:
            raise InputError(f"the file cannot be mended:\n{report_of(fields)}")
    return remaining


def identify(terms: Iterable[SupportsIndex], stripped: File | None = None) -> list[Match]:
    """Find consecutive terms early in our sequences, or else in the OEIS's file `stripped`.

    >>> identify([2, 2, 3, 3, 4, 2, 3, 3, 4, 4, 5, 5, 6])
    [Match(id='A106486', start=3)]
    """
    if stripped is None:
        return [Match(*match) for match in _core.identify(list(terms), None)]
    with reading(stripped) as source:
        return [Match(*match) for match in _core.identify(list(terms), source)]


def plot_file(file: File, *, log: bool = False, grid: bool = False) -> Picture:
    """A scatter plot of a b-file or an entry, or with grid, its table by antidiagonals."""
    if log and grid:
        raise InputError("a grid cannot be logarithmic")
    with reading(file) as source:
        return Picture(_core.grid_file(source) if grid else _core.plot_file(source, log))
