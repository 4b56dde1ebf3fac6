import copy
import pickle
import random
from fractions import Fraction

import plain
import pytest

import cgtseq
from cgtseq import Game

RANDOM = random.Random(15)
DAY_3 = plain.table("day3.tsv")


def test_the_facts_of_day_three_are_those_of_cgsuite():
    for row in DAY_3:
        game = Game(row["braces"])
        weight = game.atomic_weight
        assert (str(game), game.outcome) == (row["printed"], row["outcome"])
        assert row["atomic_weight"] in ("-", str(weight))
        for fact in ("birthday", "left_stop", "right_stop", "mean", "temperature"):
            assert getattr(game, fact) == Fraction(row[fact])
        assert Game.of(game.left_options, game.right_options) == game == Game.from_code(game.code)
    assert type(game.temperature) is Fraction and type(game.temperature.numerator) is int


def test_the_calculus_is_that_of_cgsuite():
    methods = {
        "Cool": Game.cool,
        "Freeze": Game.freeze,
        "Heat": Game.heat,
        "Overheat": Game.overheat,
        "NortonProduct": Game.norton,
        "ReducedCanonicalForm": Game.reduced,
        "Companion": Game.companion,
        "LeftIncentives": lambda game: "{" + ",".join(map(str, game.left_incentives)) + "}",
        "RightIncentives": lambda game: "{" + ",".join(map(str, game.right_incentives)) + "}",
    }
    rows = [row for row in plain.table("operators.tsv") if row["operation"] in methods]
    assert len(rows) > 2000
    for row in rows:
        arguments = [text for text in row["arguments"].split(",") if text not in ("", "-")]
        assert str(methods[row["operation"]](Game(row["game"]), *arguments)) == row["result"]


def test_the_order_follows_the_definition():
    for _ in range(1000):
        a, b = RANDOM.getrandbits(10), RANDOM.getrandbits(10)
        g, h = Game.from_code(a), Game.from_code(b)
        below, above = plain.at_most(a, b), plain.at_most(b, a)
        assert (g <= h, g >= h, g == h, g != h) == (below, above, below and above, not g == h)
        assert (g < h, g > h) == (below and not above, above and not below)
        assert g.is_confused_with(h) == (not below and not above)
        assert bool(g - h) == (g != h)
        assert -g == Game.from_code(plain.negation(a))


def test_a_game_mixes_with_numbers():
    half = Fraction(1, 2)
    assert 1 - Game("*") + half == Game("3/2*")
    assert sum([Game("^")] * 3) == 3 * Game("^") == Game("v") * -3
    assert Game(1).ordinal_sum(-1) == half == Game("1/2") == 0.5
    assert Game("1/2*") != half and Game("0") != "0" and Game(0) != Fraction(1, 3)
    assert {Game(half), Game(-1), Game(2**300)} == {half, -1, 2**300}
    tiny = Fraction(3**20_000, 2**40_000)
    assert Game(tiny).mean == tiny
    with pytest.raises(cgtseq.InputError):
        Game(Fraction(1, 3))
    for mistake in (lambda: Game(0.1), lambda: Game(1) + "1", lambda: Game.of("12")):
        with pytest.raises(TypeError):
            mistake()


def test_hashes_and_pickles_follow_the_value():
    games = [Game(row["braces"]) for row in DAY_3]
    assert len({hash(game) for game in games}) > 1460
    assert [hash(game + Game("+-5") - Game("+-5")) for game in games] == list(map(hash, games))
    assert pickle.loads(pickle.dumps(games)) == games == copy.deepcopy(games)


def test_a_value_too_long_to_print_is_still_hashed_and_pickled():
    game = sum(Game(f"+-{k}") for k in range(1, 41))
    with pytest.raises(cgtseq.LimitError):
        str(game)
    assert repr(game) == "<Game too long to print>"
    assert pickle.loads(pickle.dumps(game)) in {game}


def test_a_stored_pickle_opens():
    stored = (
        b"ccgtseq._games\n_from_outline\n((l(I0\nI1\nI0\nI0\nta(I1\nI2\nI1\nI1\nta"
        b"(l(l(lI1\naa(lI0\naaatR."
    )
    assert pickle.loads(stored) == Game("{1/2^*|0}")


def test_values_outlast_the_dropping_of_others():
    kept = {Game(row["braces"]): row["printed"] for row in DAY_3}
    large = Game(1 << 8_000_000)
    for k in range(450):  # a megabyte each, so more than the budget in all
        assert (large + k).outcome == "L"
    assert all(str(game) == text and kept[Game(text)] == text for game, text in kept.items())
    assert large == 1 << 8_000_000


def test_the_budget_can_be_raised():
    def strings(text):  # a megabyte for each position
        size = len(text) - 1_000_000
        return [text + "x"] if size < 450 else []

    with pytest.raises(cgtseq.BudgetError, match=r'settings\(memory="8G"\)'):
        cgtseq.value_of("x" * 1_000_000, strings)
    for setting in ({"budget": 2}, {"memory": "600M"}, {"budget": "none", "memory": 6 * 10**8}):
        with cgtseq.settings(**setting):
            assert cgtseq.value_of("x" * 1_000_000, strings) == 0
    with pytest.raises(cgtseq.BudgetError), cgtseq.settings(budget="none"):
        cgtseq.value_of("x" * 1_000_000, strings)
    with pytest.raises(cgtseq.InputError), cgtseq.settings(budget=0):
        pass


def test_a_thermograph_has_its_corners():
    graph = Game("{3|1}").thermograph()
    assert (graph.left_wall, graph.right_wall) == ([(1, 2), (-1, 4)], [(1, 2), (-1, 0)])
    assert Game("^").uptimal == "0.1"
