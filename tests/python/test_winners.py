import functools
import pickle
import random
import xml.dom.minidom

import pytest

import cgtseq
from cgtseq import Board, Game, Ruleset


def placements(step):
    def options(squares):
        return [squares - {at, at + step} for at in sorted(squares) if at + step in squares]

    return options


@functools.cache
def plainly_wins(squares, step):
    return any(not plainly_wins(option, 11 - step) for option in placements(step)(squares))


def test_a_ruleset_agrees_with_plain_play():
    left, right = placements(10), placements(1)
    guided = Ruleset(
        left,
        right,
        bounds=lambda squares: (-len(right(squares)), len(left(squares))),
        score=lambda squares: len(left(squares)) - len(right(squares)),
    )
    chance = random.Random(23)
    for rules in [Ruleset(left, right), guided] * 4:
        board = frozenset(10 * r + c for r in range(5) for c in range(5) if chance.random() < 0.9)
        wins = (plainly_wins(board, 10), plainly_wins(board, 1))
        assert rules.outcome(board) == "PRLN"[2 * wins[0] + wins[1]]
        assert rules.winning_moves(board) == [x for x in left(board) if not plainly_wins(x, 1)]


def test_nim_values():
    squares = Ruleset(lambda n: [n - k * k for k in range(1, n + 1) if k * k <= n])
    assert [squares.nim_value(n) for n in range(300)] == cgtseq.Sequence("A014586")[:300]
    assert Ruleset(lambda n: [n - 1] if n else []).nim_value(100_001) == 1
    assert Ruleset(range).nim_value(300) == 300
    assert [Game(text).nim_value for text in ["0", "*2", "1*", "^"]] == [0, 2, None, None]
    assert cgtseq.nim_value("cram(4,7) + heap(nim,1)") == 2
    assert cgtseq.nim_value("domineering(2,2)") is None
    with pytest.raises(cgtseq.InputError, match="not a nimber"):
        Ruleset(range, lambda n: []).nim_value(1)


def test_outcomes_and_moves_of_written_games():
    assert [cgtseq.outcome(game) for game in ["domineering(7,7)", Game("^"), -1, 0]] == list("NLRP")
    assert cgtseq.outcome("3+-1", cgsuite=True) == "L"
    moves = cgtseq.winning_moves("domineering(2,3)+*2", "left")
    assert moves == ["domineering(.#./.#.) + *2"]
    assert Game(moves[0]) >= 0
    with pytest.raises(cgtseq.InputError) as caught:
        cgtseq.outcome("snort(graph(1-1))")
    assert caught.value.column == 15


def test_a_board_is_drawn_and_stored():
    board = Board("snort(path(3))")
    assert board.winning_moves("right") == [Board("snort(path(3),.o.)")]
    assert len(board.moves("left")) == 3
    assert (board.outcome, board.value) == ("N", Game("+-2"))
    assert pickle.loads(pickle.dumps(board)) == board
    sheet = cgtseq.draw_boards([board, "toads(t.f)"], ["<b>", ""])
    assert not xml.dom.minidom.parseString(sheet.svg).getElementsByTagName("b")
    assert board._repr_svg_().startswith("<svg")
    assert Board("chomp(200,200)")._repr_svg_() is None


def test_a_board_keeps_its_definitions():
    board = Board("K(n) = {[K(a) + K(n-k-a) | k <- [1,2]; a <- [0..n-k]]}; K(5)")
    (move,) = pickle.loads(pickle.dumps(board)).winning_moves("left")
    assert (str(board), str(move), move.outcome) == ("K(5)", "K(2) + K(2)", "P")
    assert eval(repr(move)) == move and board.value == Game("*4")
    assert "K(5)" in board.picture().svg


def test_a_state_file_keeps_a_search(tmp_path):
    path = tmp_path / "cram.state"
    with cgtseq.settings(state=path):
        assert cgtseq.nim_value("cram(5,6)") == 2
        with pytest.raises(OSError, match="locked"), cgtseq.settings(state=path):
            pass
    saved = path.read_text()
    assert "cram(....../....../....../....../......) is *2 [" in saved
    with cgtseq.settings(state=path, threads=1):
        assert cgtseq.nim_value("cram(5,6)") == 2
    assert len(path.read_text()) < 1.5 * len(saved)
