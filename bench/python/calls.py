"""Prints the name of each measurement, its seconds, and those of its baseline."""

import random
import statistics
import timeit

import numpy

import cgtseq


def empty(n: int) -> None:
    pass


def compare(name: str, ours: str, baseline: str, calls: int, **names: object) -> None:
    """Medians of nine rounds, in which the two take turns."""
    rounds = [
        [timeit.timeit(work, number=calls, globals=names) / calls for work in (ours, baseline)]
        for _ in range(9)
    ]
    print(name, *map(statistics.median, zip(*rounds, strict=True)))


def main() -> None:
    edges = cgtseq.Sequence("edges")
    compare("array", "edges.array(0, 10**8)", "numpy.arange(10**8)", 1, edges=edges, numpy=numpy)
    compare("call", "edges(12345)", "empty(12345)", 10**6, edges=cgtseq.edges, empty=empty)
    n = random.Random(1).getrandbits(10**8)
    compare("large", "edges(n)", "n.to_bytes(10**8 // 8, 'little')", 3, edges=cgtseq.edges, n=n)
    compare("list", "edges[:10**6]", "list(range(10**6))", 1, edges=edges)
    compare(
        "sum",
        "up + star",
        "empty(1)",
        10**5,
        up=cgtseq.Game("^"),
        star=cgtseq.Game("*"),
        empty=empty,
    )


if __name__ == "__main__":
    main()
