"""Times the value of a position by a definition, and by the same rules as a Python Ruleset.

Each line has the two times in seconds, the target for their ratio or 0, and a name.
"""

import random
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cgtseq
from cgtseq import Game, Ruleset

EXAMPLES = Path(__file__).resolve().parents[2] / "docs/example"

Pair = tuple[int, int]
Times = tuple[float, float]


def cutcake() -> Ruleset[tuple[Pair, ...]]:
    def left(cakes: tuple[Pair, ...]) -> list[tuple[Pair, ...]]:
        ((r, c),) = cakes
        return [((r, j), (r, c - j)) for j in range(1, c)]

    def right(cakes: tuple[Pair, ...]) -> list[tuple[Pair, ...]]:
        ((r, c),) = cakes
        return [((i, c), (r - i, c)) for i in range(1, r)]

    return Ruleset(left, right, split=lambda cakes: [(cake,) for cake in cakes])


def wythoff() -> Ruleset[Pair]:
    def options(heaps: Pair) -> list[Pair]:
        x, y = heaps
        both = [(x - i, y - i) for i in range(1, min(x, y) + 1)]
        return [(i, y) for i in range(x)] + [(x, i) for i in range(y)] + both

    return Ruleset(options)


def subtraction(left: list[int], right: list[int], size: int) -> tuple[str, Any, int]:
    def taking(counts: list[int]) -> Callable[[int], list[int]]:
        return lambda n: [n - k for k in counts if k <= n]

    sides = "|".join(f"[S(n-k) | k <- {counts}, k <= n]" for counts in (left, right))
    return f"S(n) = {{{sides}}}; S({size})", lambda: Ruleset(taking(left), taking(right)), size


def toppling() -> Ruleset[str]:
    def falls(own: str) -> Callable[[str], list[str]]:
        return lambda p: [q for i, c in enumerate(p) if c == own for q in (p[:i], p[i + 1 :])]

    return Ruleset(falls("x"), falls("o"))


def nogo() -> Ruleset[str]:
    def breathes(p: str, i: int, step: int, stone: str) -> bool:
        while 0 <= i < len(p) and p[i] == stone:
            i += step
        return 0 <= i < len(p) and p[i] == "."

    def spares(p: str, i: int, step: int, stone: str) -> bool:
        return not 0 <= i < len(p) or p[i] != stone or breathes(p, i, step, stone)

    def places(own: str, other: str) -> Callable[[str], list[str]]:
        return lambda p: [
            p[:i] + own + p[i + 1 :]
            for i, square in enumerate(p)
            if square == "."
            and (breathes(p, i - 1, -1, own) or breathes(p, i + 1, 1, own))
            and spares(p, i - 1, -1, other)
            and spares(p, i + 1, 1, other)
        ]

    return Ruleset(places("x", "o"), places("o", "x"))


def timed(work: Callable[[], Game]) -> tuple[float, Game]:
    start = time.perf_counter()
    value = work()
    return time.perf_counter() - start, value


def both_times(text: str, rules: Callable[[], Ruleset[Any]], position: object) -> Times:
    """Both ways share one table of values. The first round fills it, and is not counted."""
    ours, theirs = [], []
    for _ in range(8):
        seconds, value = timed(lambda: Game(text))
        baseline, same = timed(lambda: rules().value(position))
        if value != same:
            raise SystemExit(f"{text}: the values differ")
        ours.append(seconds)
        theirs.append(baseline)
    return statistics.median(ours[1:]), statistics.median(theirs[1:])


def report(name: str, target: int, times: Times) -> None:
    print(*times, target, name, flush=True)


def main() -> None:
    text = "C(r,c) = {[C(r,j) + C(r,c-j) | j <- [1..c-1]] | [C(i,c) + C(r-i,c) | i <- [1..r-1]]};"
    report("Cutcake, 100 x 100", 20, both_times(text + "C(100,100)", cutcake, ((100, 100),)))
    text = (
        "W(x,y) = {[W(i,y) | i <- [0..x-1]], [W(x,i) | i <- [0..y-1]],"
        "[W(x-i,y-i) | i <- [1..min(x,y)]]}; W(150,150)"
    )
    report("Wythoff's game, 150 and 150", 20, both_times(text, wythoff, (150, 150)))
    for left, right, size in [([1, 3], [2, 4], 300_000), ([1, 3], [2, 3], 1000)]:
        name = f"Subtraction of {left} against {right}, from {size}"
        report(name, 20, both_times(*subtraction(left, right, size)))
    rules = (
        "fall(p,c) = [T(q) | i <- [1..#p], p[i] == c; q <- [p[1..i-1], p[i+1..#p]]];"
        'T(p) = {fall(p,"x") | fall(p,"o")};'
    )
    rng = random.Random(106486)
    for length in (20, 80):
        rows = ["".join(rng.choices("xo", k=length)) for _ in range(9)]
        times = [both_times(f'{rules} T("{row}")', toppling, row) for row in rows]
        times.sort(key=lambda pair: pair[1] / pair[0])
        report(f"Toppling Dominoes, the median of 9 seeded rows of {length}", 5, times[4])
        report("the same, the worst", 0, times[0])
    strip = "." * 12
    text = f'{(EXAMPLES / "nogo.txt").read_text()} N("{strip}")'
    report("NoGo, a strip of 12", 5, both_times(text, nogo, strip))


if __name__ == "__main__":
    with cgtseq.settings(budget="none", threads=1):
        main()
