"""Why a written game has its canonical form."""

from typing import Literal, NamedTuple

from . import _core
from ._games import Game, Side, game_of

Kind = Literal["kept", "repeated", "dominated", "reversible"]
_KINDS: tuple[Kind, ...] = ("kept", "repeated", "dominated", "reversible")  # as in the library


class OptionFate(NamedTuple):
    """What becomes of an option. The cause is the option that dominates it, or the reply."""

    side: Side
    option: Game
    kind: Kind
    cause: Game | None


def explain(text: str, *, cgsuite: bool = False) -> list[OptionFate]:
    """What simplification does with each option that is written at the root.

    >>> explain("{0,-1|1}")[1]
    OptionFate(side='left', option=Game('-1'), kind='dominated', cause=Game('0'))
    """
    return [
        OptionFate(side, game_of(option), _KINDS[kind], None if cause is None else game_of(cause))
        for side, option, kind, cause in _core.explain(text, cgsuite)
    ]
