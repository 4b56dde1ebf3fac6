"""Game trees as integers: OEIS A106486 and its family, game values, Hackenbush and heap games.

Long calls let other threads run, and Ctrl-C stops them. Threads may share any object.

>>> edges(2**1000)
16
>>> Sequence("A106486")[:8]
[0, 1, 1, 2, 2, 3, 3, 4]
>>> Game("{0|^}") + Game("*")
Game('^^')
"""

from . import _core
from ._bfiles import Match, diff, fix, identify, lint, plot_file, verify, verify_entries
from ._boards import Board, draw_boards, nim_value, outcome, winning_moves
from ._calls import Call, calls
from ._core import edges, leaves
from ._errors import BudgetError, Error, Finding, InputError, LimitError, Note
from ._explain import OptionFate, explain
from ._games import Game, Thermograph, draw_thermographs
from ._graphs import Graph
from ._hackenbush import Edge, Move, Position, Solution, draw_positions
from ._heaps import HeapGame, HeapMove, HeapSurvey, MisereQuotient, WythoffMove, wythoff
from ._integer import Integer
from ._loopy import LoopyGame
from ._pictures import Picture
from ._reports import Report
from ._rulesets import Ruleset, value_of
from ._settings import settings
from ._tables import Period, Table, period, table
from ._terms import (
    Counterexample,
    PairCounterexample,
    Sequence,
    SequenceInfo,
    check,
    negation,
    sequences,
)
from ._trees import Tree

__version__ = _core.version()
__all__ = [
    "Board", "BudgetError", "Call", "Counterexample", "Edge", "Error", "Finding", "Game", "Graph",
    "HeapGame", "HeapMove", "HeapSurvey", "InputError", "Integer", "LimitError", "LoopyGame",
    "Match", "MisereQuotient", "Move", "Note", "OptionFate", "PairCounterexample", "Period",
    "Picture", "Position", "Report", "Ruleset", "Sequence", "SequenceInfo", "Solution", "Table",
    "Thermograph", "Tree", "WythoffMove", "calls", "check", "diff", "draw_boards", "draw_positions",
    "draw_thermographs", "edges", "explain", "fix", "identify", "leaves", "lint", "negation",
    "nim_value", "outcome", "period", "plot_file", "sequences", "settings", "table", "value_of",
    "verify", "verify_entries", "winning_moves", "wythoff",
]  # fmt: skip
