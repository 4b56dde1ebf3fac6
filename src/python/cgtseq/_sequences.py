"""The migration for pickles of release 2, which name their classes in this module."""

from typing import Any

from . import _core, _terms
from ._terms import Counterexample, PairCounterexample, SequenceInfo

__all__ = ["Counterexample", "PairCounterexample", "Sequence", "SequenceInfo"]


def Sequence(name: Any, *offset: int) -> _terms.Sequence:
    text = _core.from_release_2(name, False) if isinstance(name, str) else name
    return _terms.Sequence(text, *offset)
