"""The migration for pickles of release 2, which name their class as cgtseq._sums.Board."""

import re

from . import _boards

_NUMBER = r"\s*([0-9]+)\s*"


def _without_repeats(graph: re.Match[str]) -> str:
    """Release 2 let a vertex be listed alone and again. The lone listing added nothing."""
    items = graph[1].split(",")
    seen = {int(end) for item in items if "-" in item for end in re.findall("[0-9]+", item)}
    kept = []
    for item in items:
        lone = re.fullmatch(_NUMBER, item)
        if lone is None or int(lone[1]) not in seen:
            kept.append(item)
        if lone is not None:
            seen.add(int(lone[1]))
    return f"graph({','.join(kept)})"


def Board(text: str) -> _boards.Board:
    return _boards.Board(re.sub(r"graph\(([^()]*)\)", _without_repeats, text, flags=re.IGNORECASE))
