"""What the checks of a file find."""

from dataclasses import dataclass
from typing import Literal

from . import _core
from ._errors import Finding, InputError
from ._integer import Integer, plain

Status = Literal["passed", "differs", "unusable"]
_STATUSES: tuple[Status, ...] = ("passed", "differs", "unusable")  # as in cgtseq::Status


@dataclass(frozen=True)
class Report:
    """What was found in one file or entry. It is true if it passed.

    first and last are the indices read. The last of the findings is the verdict, or why the file is
    unusable. The notes are advice, and leave the status alone.
    """

    status: Status
    sequence: str | None
    first: int | Integer | None
    last: int | Integer | None
    terms: int
    wrong_terms: int
    findings: list[Finding]
    notes: list[Finding]

    def __bool__(self) -> bool:
        return self.status == "passed"

    def __str__(self) -> str:
        return "\n".join(str(finding) for finding in self.notes + self.findings)


def _index(digits: str) -> int | Integer | None:
    if not digits:
        return None
    return plain(-Integer(digits[1:]) if digits.startswith("-") else Integer(digits))


def report_of(fields: "_core.ReportFields") -> Report:
    status, sequence, first, last, terms, wrong_terms, findings, notes = fields
    return Report(
        _STATUSES[status],
        sequence or None,
        _index(first),
        _index(last),
        terms,
        wrong_terms,
        findings,
        notes,
    )


def only_report(found: "list[_core.ReportFields]") -> Report:
    """Return the only report. Taking the first of several would hide the faults of the others."""
    if len(found) != 1:
        raise InputError(f"the file holds {len(found)} entries; verify_entries() checks each")
    return report_of(found[0])
