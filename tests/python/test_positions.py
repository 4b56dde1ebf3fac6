"""Hackenbush, heaps, and games that are given by their moves."""

import gc
import io
import itertools
import pickle
import weakref
from xml.etree import ElementTree

import plain
import pytest

import cgtseq
from cgtseq import Game, InputError, Position, Ruleset, value_of


def cuts_for(barred):
    return lambda at: [at.cut(edge.number) for edge in at.edges if edge.colour != barred]


def test_hackenbush_agrees_with_cgsuite_and_with_its_own_moves():
    rules = Ruleset(cuts_for("red"), cuts_for("blue"))
    for row in plain.table("hackenbush.tsv")[::5]:
        position = Position(row["edges"])
        solution = position.solve()
        assert str(position.value) == str(solution.value) == row["expected"]
        assert sum(solution.parts.values()) == solution.value
        assert position.outcome == solution.outcome
        if len(position) <= 6:
            assert rules.value(position) == solution.value
        for side, wins in (("left", "LP"), ("right", "RP")):
            moves = position.moves(side)
            assert all(move.value == position.cut(move.edge).value for move in moves)
            winning = [move.edge for move in moves if move.outcome in wins] or [None]
            assert position.winning_move(side) in winning
            assert getattr(solution, side + "_move") in winning


def test_a_position_keeps_its_numbers_in_a_pickle():
    position = Position(
        [(0, 1, "blue"), (0, 2, "red"), (2, 3, "green"), (7, 8, "red")], let_fall=True
    )
    assert position.floating == [4]
    after = position.cut(1)
    assert after.edges == [(2, "0", "2", "red"), (3, "2", "3", "green")]
    assert pickle.loads(pickle.dumps(after)) in {after}
    assert Position.read(io.StringIO("0 a B # foot\na b R\n")).value == Game("1/2")
    assert Position().value == 0
    for edges in ([(0, 1, "pink")], [("earth", 1, "red")], [(0, "a b", "red")]):
        with pytest.raises(InputError):
            Position(edges)
    with pytest.raises(InputError):
        after.cut(1)


def test_heaps_follow_the_definition():
    kayles = pickle.loads(pickle.dumps(cgtseq.HeapGame(".77")))
    assert kayles[:200] == [plain.kayles(n) for n in range(200)]
    assert kayles.survey(1000)[1:3] == (12, 71)
    assert kayles.survey(20).period is None
    with pytest.raises(TypeError):
        assert 9 not in kayles
    for heaps in itertools.combinations(range(12), 2):
        total = plain.kayles(heaps[0]) ^ plain.kayles(heaps[1])
        move = kayles.winning_move(heaps)
        assert kayles.nim_sum(heaps) == total and (move is None) == (total == 0)
        assert move is None or kayles.nim_sum([heaps[1 - move.heap], *move.left]) == 0
    assert [cgtseq.wythoff(3, 5), cgtseq.wythoff(0, 9)] == [0, 9]


def knock_down(rows):
    for i, n in enumerate(rows):
        for k in (1, 2):
            for a in range(n - k + 1):
                yield (*rows[:i], a, n - k - a, *rows[i + 1 :])


def test_an_impartial_ruleset_with_parts():
    kayles = Ruleset(knock_down, split=lambda rows: [(n,) for n in rows])
    assert all(kayles.value((n,)) == Game(f"*{plain.kayles(n)}") for n in range(1, 80))
    assert kayles.value(kayles.winning_move((30, 7))) == 0
    assert kayles.winning_move((9, 9)) is None


def test_a_ruleset_gives_each_code_its_value():
    codes = Ruleset(lambda n: plain.options(n, 0), lambda n: plain.options(n, 1))
    assert all(codes.value(n) == Game.from_code(n) for n in range(0, 100_000, 97))
    assert value_of(100_000, lambda n: [n - 1] if n else [], lambda n: []) == 100_000
    assert value_of(Game("^<3>"), lambda g: g.left_options, lambda g: g.right_options) == Game(
        "^<3>"
    )


def test_faulty_rules_raise_and_leave_the_ruleset_good():
    with pytest.raises(InputError) as caught:
        value_of(0, lambda n: [(n + 1) % 3])
    assert (caught.value.cause, caught.value.values["moves"]) == ("cycle", "3")
    for position, rule in (([], list), (1, lambda n: None), (1, lambda n: [[]]), (1, 5)):
        with pytest.raises(TypeError):
            value_of(position, rule)
    failures = [KeyError()]

    def moves(n):
        if n == 3 and failures:
            raise failures.pop()
        return range(n)

    nim = Ruleset(moves)
    with pytest.raises(KeyError):
        nim.value(9)
    assert nim.value(9) == Game("*9")
    selfish = Ruleset(lambda n: [selfish.value(n)])
    with pytest.raises(RuntimeError, match="its own call"):
        selfish.value(1)


def test_a_ruleset_that_its_rules_refer_to_is_freed():
    class Nim:
        def __init__(self):
            self.rules = Ruleset(self.moves)

        def moves(self, n):
            return range(n)

    nim = Nim()
    assert nim.rules.value(3) == Game("*3")
    watcher = weakref.ref(nim)
    del nim
    gc.collect()
    assert watcher() is None


def test_pictures_are_svg_in_which_text_stays_text(tmp_path):
    shown = [
        cgtseq.Tree(524353),
        Position("0 <a> B; <a> & R"),
        Game("{4||2|0}").thermograph(),
        cgtseq.Sequence("edges(n)<9").plot(0, 99),
        cgtseq.Sequence("order-table").grid(),
        cgtseq.plot_file(io.StringIO("0 1\n1 100\n"), log=True),
        cgtseq.draw_thermographs(["^<2>", 1]),
        cgtseq.draw_positions(["BR", Position("GG")], ["<b>", "two\nlines"]),
    ]
    drawings = [ElementTree.fromstring(item._repr_svg_()) for item in shown]
    assert {drawing.tag for drawing in drawings} == {"{http://www.w3.org/2000/svg}svg"}
    assert "<b>" in "".join(drawings[-1].itertext())
    shown[0].picture().save(tmp_path / "tree.svg")
    assert (tmp_path / "tree.svg").read_text() == (plain.ROOT / "docs/tree.svg").read_text()
