"""Print pickles made by the cgtseq that is on the path, with what each one means to it.

Each pickles_COMMIT.json is this script's output at that commit. Run it at a later release only
to add a file, and never to replace one.
"""

import base64
import json
import pickle
import warnings

from cgtseq import Board, Game, HeapGame, Integer, Position, Sequence, Tree

# Release 3 refuses each of these formulas, or gives it another meaning.
RESPELT = [
    "sg(n) = mex([sg(i)^sg(n-i-2) | i <- [0..n-2]])",
    "!n!",
    "nim_value(chomp([n^2+1,1]))",
    "nim_value(nodekayles(graph(1,2,2,3)))+n",
    "nim_value(nodekayles(grid(2,3),../x./..))+n",
    "game_le(domineering(2,n),2)+2*game_le(n,{0|})",
    "4*mean(n+2)+birthday(edges)+game_sum(n,3)",
    "left_wins(kayles(n)+kayles(n))+2*birthday(kayles(n))",
    "left_wins(wythoff(n,0)+*3)+2*birthday({kayles(n)|negation(n%3)}+0)",
    "birthday(domineering(1,n)+2*3)+birthday({n|1/2*2}:-1*2)",
    "f(x) = birthday({x|0}); f(kayles(n))+- 1",
    "birthday(game(n))+birthday(cram(2,birthday(n+1)))",
]


def meaning_of(item):
    """Facts that no release may change. A game is given by its code, since its text may change."""
    if isinstance(item, Position):
        edges = [[edge.number, edge.colour] for edge in item.edges]
        return [meaning_of(item.value), edges, item.floating]
    if isinstance(item, Sequence):
        return [item.offset, item[: item.offset + 12]]
    if isinstance(item, Board):
        return [meaning_of(item.value), len(item.moves("left")), len(item.moves("right"))]
    if isinstance(item, HeapGame):
        return [item.rule, item[:12]]
    if isinstance(item, Game | Tree):
        return Integer(item.code).text("powers")
    return (
        [item < 0, abs(item).text("powers")] if isinstance(item, Integer) else type(item).__name__
    )


def items():
    yield from map(Game, ["0", "1/2+^3", "{1||0|-1}", "Tiny(2)", "^<3>*", "domineering(3,4)"])
    yield from [Integer(5), Integer("2^2^100+5"), -Integer("2^2^100"), Tree(524353), -Tree(2**512)]
    yield from map(HeapGame, ["0.77", "grundy", "[2,5,7]", "nim"])
    yield from map(Sequence, ["A106486", "a(n)=mex([a(n-k)|k<-[1..min(n,3)]])", "rows(n+k)"])
    yield from [Sequence("antidiagonals(bitxor(n,k)+1)", 1), Sequence(list(range(12)), 3)]
    yield from map(Sequence, RESPELT)
    yield from [Position("BRR+GG"), Position("0 a B; x y R", let_fall=True)]
    yield Position("BR+G").solve()
    for text in [
        "domineering(2,3) - cram(2,2) + {1|*} + heap(kayles,3) + hackenbush(BR)",
        "chomp([2^2,1])",
        "snort(graph(1,2, 2,3, 3,4))",
        "col(graph(0, 1,02, 3, 0-1, 1 - 2),x...) + nodekayles(Graph(1-2-3,3,4,4))",
        "nodekayles(grid(2,3),../x./..)",
        "domineering(..\n..\n\n..)",
    ]:
        yield Board(text)


def stored(item):
    pickles = [base64.b64encode(pickle.dumps(item, protocol)).decode() for protocol in (2, 5)]
    return {"repr": repr(item), "pickles": pickles, "meaning": meaning_of(item)}


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    rows = [json.dumps(stored(item)) for item in items()]
    print("[\n" + ",\n".join(rows) + "\n]")
