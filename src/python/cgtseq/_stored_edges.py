"""The migration for Hackenbush text in the pickles of release 1."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from . import _core
from ._errors import InputError

if TYPE_CHECKING:
    from ._hackenbush import Colour

# This is added to a vertex's name while the text is read. Unicode keeps it for such private uses.
_MARK = "\uffff"
_GROUND = re.compile(r'(?<![^\s,;"])(ground)(?![^\s,;"])', re.IGNORECASE)
_MIDDLE_WITH_COMMA = re.compile(
    r"((?:^|;)[ \t]*[^\s;]*[^\s;,][ \t]+[^\s;]*,)(?=[ \t]+[^\s;]*[^\s;,][ \t]*(?:[;#\r]|$))",
    re.MULTILINE,
)
_STRINGS = re.compile(r"(?:^|(?<=;))[lre(); \t]+(?=[;#\r]|$)", re.MULTILINE)


def _joined(strings: re.Match[str]) -> str:
    """Joins CGSuite's strings with + in place of ;, so that each stands on the ground."""
    joined, depth = "", 0
    for at, sign in enumerate(strings[0]):
        depth += (sign == "(") - (sign == ")")
        is_between = joined.strip(" \t;") and strings[0][at:].strip(" \t;") and joined[-1] != "+"
        joined += "+" if sign == ";" and depth == 0 and is_between else sign
    return joined


def edges_of_release_1(text: str) -> list[tuple[str, str, Colour]]:
    """Release 1 took each word as it was written, and stood every stalk on the ground."""
    text = _GROUND.sub(lambda word: word[0] + _MARK, _STRINGS.sub(_joined, text))
    text = _MIDDLE_WITH_COMMA.sub(lambda item: item[0] + _MARK, text)
    try:
        edges = _core.position_edges(_core.position(text, True))
    except InputError as error:
        if error.cause != "may_be_list":
            raise
        # A line that does not touch the ground shows that the lines are one position.
        edges = _core.position_edges(_core.position(f"{text}\n{_MARK}a {_MARK}b B", True))[:-1]
    return [(u.replace(_MARK, ""), v.replace(_MARK, ""), colour) for _, u, v, colour in edges]
