"""The migration for pickles of release 2, which name their class as cgtseq._sums.Board."""

from . import _boards, _core


def Board(text: str) -> _boards.Board:
    return _boards.Board(_core.from_release_2(text, True))
