"""The exceptions and warnings of the package, and the findings that describe them."""

import inspect
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

# In the order of cgtseq::Cause.
CAUSES = """
    other syntax unknown_sequence outside_domain beyond_reach no_value too_large too_deep
    too_high_to_plot out_of_steps out_of_memory system unreadable_line wrapped_term
    entry_is_no_bfile file_names_nothing file_names_stranger wrong_term wrong_index wrong_offset
    truncated shifted other_sequence loose_form stale_header verdict passed_over oeis_advice
    stops_short slow_digits two_meanings may_be_list floating_edge cycle in_use rechecking
""".split()

_REMEDIES = {
    "out_of_steps": '; lift that limit with cgtseq.settings(budget="none")',
    "out_of_memory": '; give it more with cgtseq.settings(memory="{suggestion}")',
    "too_high_to_plot": "; use log=True",
    "floating_edge": "; Position(..., let_fall=True) drops such edges",
}


@dataclass(frozen=True)
class Finding:
    """One fault or remark. <cgtseq/error.hpp> lists the causes, and the values of each.

    The line and the column count from 1. A later release may word the text otherwise.
    """

    text: str
    cause: str = "other"
    line: int | None = None
    column: int | None = None
    values: dict[str, str] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        return self.text if self.line is None else f"line {self.line}: {self.text}"


class Error(Exception):
    """A refusal. It has the fields of its Finding: cause, line, column and values.

    If the call gives many results, `finished` holds those that were found before the refusal.
    """

    finished: Any = None

    def __init__(self, finding: Finding | str) -> None:
        super().__init__(finding)
        self.finding = finding if isinstance(finding, Finding) else Finding(finding)
        self.cause = self.finding.cause
        self.line = self.finding.line
        self.column = self.finding.column
        self.values = self.finding.values

    def __str__(self) -> str:
        return self.finding.text


class InputError(Error, ValueError):
    """Malformed text, or an argument outside the domain."""


class LimitError(Error, OverflowError):
    """A well-formed request that is past a limit of size or reach."""


class BudgetError(LimitError):
    """A limit that settings(budget=..., memory=...) can raise."""


class Note(UserWarning):
    """A warning, such as that a b-file stops early or is too large for the OEIS."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding)
        self.finding = finding


@contextmanager
def keeping(finished: Callable[[], object]) -> Iterator[None]:
    """Give any exception the attribute `finished`, with the results that came before it."""
    try:
        yield
    except BaseException as raised:
        vars(raised)["finished"] = finished()
        raise


# The native module calls the rest.


def finding(cause: int, text: str, line: int, column: int, values: dict[str, str]) -> Finding:
    return Finding(text, CAUSES[cause], line or None, column or None, values)


def _way_to_go_on(found: Finding) -> str:
    if "kept" in found.values:
        return "; write_bfile with that path and extend=True goes on from there"
    if found.cause == "rechecking" or "rechecking" in found.values:
        return "; if you vouch for them, give trust=True"
    return ""


def exception(kind: int, found: Finding) -> BaseException:
    # In the order of cgtseq::Error::Kind.
    made = (Error, InputError, LimitError, BudgetError, OSError, KeyboardInterrupt)[kind]
    text = found.text + _way_to_go_on(found)
    if issubclass(made, Error):
        remedy = _REMEDIES.get(found.cause, "").format_map(found.values)
        if "notation" in found.values:
            remedy = "; cgsuite=True reads it as CGSuite does"
        return made(replace(found, text=text + remedy))
    if "errno" in found.values:
        return OSError(int(found.values["errno"]), text)
    return made(text)


def add_progress(raised: BaseException, stop: Finding) -> None:
    if isinstance(raised, KeyboardInterrupt) and not raised.args and "done" in stop.values:
        raised.args = (stop.values["done"] + _way_to_go_on(stop),)


def warn(note: Finding) -> None:
    note = replace(note, text=note.text + _way_to_go_on(note))
    level, frame = 1, inspect.currentframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    try:
        warnings.warn(Note(note), stacklevel=level)
    except Note as raised:
        # This note comes with another exception, which it must not hide.
        if "kept" not in note.values:
            raise
        warnings.showwarning(raised, Note, __file__, 0)
