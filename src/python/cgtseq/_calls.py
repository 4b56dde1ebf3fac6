"""The functions, operators and rulesets that a formula or a game may call by name."""

from typing import Literal, NamedTuple

from . import _core


class Call(NamedTuple):
    """One call, with a sentence that says what it gives and a whole text that uses it."""

    name: str
    usage: str
    summary: str
    example: str


def calls(language: Literal["formulas", "games"]) -> list[Call]:
    """Every call of one language, as `cgtseq help formulas` and `cgtseq help games` list them.

    >>> [call.usage for call in calls("games") if call.name == "cool"]
    ['cool(G,t)']
    """
    if language not in ("formulas", "games"):
        raise ValueError(f'the language is "formulas" or "games", not {language!r}')
    return [Call(*row) for row in _core.calls(language == "games")]
