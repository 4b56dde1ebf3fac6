"""Print pickles made by the cgtseq that is on the path, with what each one means to it.

pickles_f57a7e1.json is this script's output at that commit. Run it at a later release only to add a
file, and never to replace one.
"""

import base64
import json
import pickle
import warnings

import cgtseq
from cgtseq import Game, HeapGame, Integer, Position, Sequence, Tree


def meaning_of(item):
    """Facts that no release may change. A game is given by its code, since its text may change."""
    if isinstance(item, Position):
        edges = [[edge.number, edge.colour] for edge in item.edges]
        return [meaning_of(item.value), edges, item.floating]
    if isinstance(item, Sequence):
        return [item.offset, item[: item.offset + 12]]
    if isinstance(item, HeapGame):
        return [item.rule, item[:12]]
    if isinstance(item, Game | Tree):
        return Integer(item.code).text("powers")
    return (
        [item < 0, abs(item).text("powers")] if isinstance(item, Integer) else type(item).__name__
    )


def items():
    yield from map(Game, ["0", "1/2^3", "3+-1", "{1||0|-1}", "Tiny(2)", "^<3>*", "-5/8v3*2"])
    yield from [Integer(5), Integer(-7), Integer("2^2^100+5"), -Integer("2^2^100"), Integer(3**300)]
    yield from [Tree(524353), Tree("{0,1|}"), -Tree(2**512)]
    yield from map(HeapGame, ["0.77", "grundy", "[2,5,7]", "squares"])
    yield from map(Sequence, ["A106486", "edges(n)-leaves(n)", "where(n%3)", "n&&0||n%2"])
    yield Sequence("edges", 5)
    for text in [
        "",
        "BRR+GG",
        "l(l;rl)",
        "0 a B; a ground R",
        "0 ground B; ground ground_ R; Ground 0 G",
        "0 a B; x y R",
        "0 Top B; TOP x R",
        "0 a, B; a 0 B; a b R",
        "BR\nBR\n",
        "lrlr;lr",
        "from,to,colour\n0,my top,B\nmy top,ground,R\n",
    ]:
        yield Position(text)
    yield Position("x y G; 0 a B; a ground R; ground b B; 0 c R").cut(5).cut(4)
    yield Position([(0, "a", "blue"), ("a", "ground", "red"), ("x", "y", "green")])
    yield cgtseq.Position("BR+G").solve()


def stored(item):
    pickles = [base64.b64encode(pickle.dumps(item, protocol)).decode() for protocol in (2, 5)]
    return {"repr": repr(item), "pickles": pickles, "meaning": meaning_of(item)}


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    doubtful = [
        "n==0 || n>0 && edges(n)>0",
        "n!=1!=2",
        "grundy",
        "1.23457E+11*n",
        "sum(k=0,n,edges)",
    ]
    rows = [json.dumps(stored(item)) for item in items()]
    rows += [json.dumps(stored(Sequence(text)) | {"is_doubtful": True}) for text in doubtful]
    print("[\n" + ",\n".join(rows) + "\n]")
