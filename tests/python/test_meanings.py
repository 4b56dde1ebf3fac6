"""Text has one meaning or is refused, and what a release stored keeps its meaning."""

import base64
import json
import pickle
from pathlib import Path

import plain
import pytest
from store_pickles import meaning_of

import cgtseq
from cgtseq import Game, HeapGame, InputError, Integer, Position, Sequence

CASES = [line.split("\t") for line in (plain.ROOT / "tests/meanings.tsv").read_text().splitlines()]
STORED = [
    stored
    for path in sorted(Path(__file__).parent.glob("pickles_*.json"))
    for stored in json.loads(path.read_text())
]


def answer_to(kind, text, count):
    if kind == "formula":
        sequence = Sequence(text)
        return ",".join(map(str, sequence[: sequence.offset + count]))
    return str(Integer(text) if kind == "number" else Game(text, cgsuite=kind == "cgsuite"))


@pytest.mark.parametrize("case", CASES[1:], ids=lambda case: case[1])
def test_text_has_one_meaning_or_is_refused(case):
    kind, text, answer, *parts = case
    arguments = (kind, text.replace("\\n", "\n"), answer.count(",") + 1)
    if answer:
        assert answer_to(*arguments) == answer
        return
    with pytest.raises(cgtseq.Error) as refusal:
        answer_to(*arguments)
    assert parts and all(part in str(refusal.value) for part in parts)


def test_cgsuite_and_let_fall_are_asked_for():
    with pytest.raises(InputError, match="cgsuite=True"):
        cgtseq.Tree("0+-1")
    assert cgtseq.Tree("0+-1", cgsuite=True).code == 36
    assert cgtseq.explain("{1^3|}", cgsuite=True)[0].option == Game("1+^3")
    for edges in ("0 a B; x y R", [(0, "a", "blue"), ("x", "y", "red")]):
        with pytest.raises(InputError, match=r"'x'.*let_fall=True"):
            Position(edges)
        fallen = Position(edges, let_fall=True)
        assert fallen.value == 1 and eval(repr(fallen)) == fallen == pickle.loads(
            pickle.dumps(fallen)
        )
    assert Position([(0, "a", "blue"), ("a", "ground", "red")]).value == 0


def test_heap_games_go_by_their_names():
    assert [HeapGame(rule).rule for rule in ("{1,3,4}", "kayles", "A002187")] == [
        "[1,3,4]",
        "0.77",
        "0.137",
    ]
    assert HeapGame("nim").nim_sum([10**30, 5]) == 10**30 ^ 5
    assert HeapGame("wythoff").winning_move([10, 15]) == (0, 1, [9])
    assert isinstance(HeapGame("wythoff").winning_move([4, 4]), cgtseq.WythoffMove)


@pytest.mark.parametrize("stored", STORED, ids=lambda stored: stored["repr"][:50])
def test_a_pickle_of_an_earlier_release_keeps_its_meaning(stored):
    for text in stored["pickles"]:
        item = pickle.loads(base64.b64decode(text))
        for copy in (item, pickle.loads(pickle.dumps(item))):
            if "is_doubtful" in stored:
                assert repr(copy) == stored["repr"]
                with pytest.raises(InputError) as refusal:
                    copy[1]
                assert refusal.value.cause in ("two_meanings", "no_value")
            else:
                assert meaning_of(copy) == stored["meaning"]
        if isinstance(item, Position):
            assert Position(str(item), let_fall=True).value == item.value
