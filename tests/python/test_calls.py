"""What holds of every call: threads, Ctrl-C, and arguments of every wrong kind."""

import contextlib
import inspect
import itertools
import os
import signal
import subprocess
import sys
import threading
import typing
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import plain
import pytest

import cgtseq
from cgtseq import Game, Integer, Position, Sequence

RING = [(i, (i + k) % 80, ("blue", "red")[(i * i + k) % 7 % 2]) for i in range(80) for k in (1, 5)]


def verify_a_silent_pipe():
    reading, writing = os.pipe()
    with open(reading), open(writing):
        Sequence("edges").verify(f"/dev/fd/{reading}")


# With the budget below, each of these would take minutes at least.
ENDLESS = {
    "check": lambda: Sequence("edges(n)>=0").check(0, 10**15),
    "scan": lambda: Sequence("where(edges(n)<0)")[1],
    "bfile": lambda: Sequence("edges").write_bfile(os.devnull, 0, 10**15),
    "pipe": verify_a_silent_pipe,
    "heap": lambda: cgtseq.HeapGame("0.007")[10**9],
    "board": lambda: Game("domineering(9,9)"),
    "hackenbush": lambda: Position(RING).value,
    "ruleset": lambda: cgtseq.value_of(1, itertools.repeat),
}


@contextlib.contextmanager
def ctrl_c_from_another_thread():
    """That thread can run only if the call has released the lock."""
    timer = threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT))
    try:
        with pytest.raises(KeyboardInterrupt), cgtseq.settings(budget=1000):
            timer.start()
            yield
    finally:
        timer.cancel()


@pytest.mark.parametrize("name", ENDLESS)
def test_ctrl_c_stops_a_long_call(name):
    with ctrl_c_from_another_thread():
        ENDLESS[name]()
    assert Game("^") + Game("^*") == Game("{0|^}")


def test_ctrl_c_leaves_only_the_finished_terms(tmp_path):
    with ctrl_c_from_another_thread():
        Sequence("0*octal(0.007,n)").write_bfile(tmp_path / "b.txt", 0, 10**9)
    assert os.listdir(tmp_path) in ([], ["b.txt.partial"])


def test_a_signal_handler_cannot_enter_the_work_that_it_interrupts():
    before = signal.signal(signal.SIGALRM, lambda *_: Game("*"))
    with pytest.raises(RuntimeError, match="its own call"), cgtseq.settings(budget=1000):
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        Game("domineering(9,9)")
    signal.signal(signal.SIGALRM, before)


def test_threads_may_share_every_object():
    canonical, grundy = Sequence("canonical"), cgtseq.HeapGame("grundy")
    nim, position = cgtseq.Ruleset(range), Position("0 a B; a b R; b 0 G")

    def work(k):
        game = sum(Game.from_code(k * j) for j in range(1, 5))
        return canonical[k : k + 9], grundy[40 * k], nim.value(k), position.solve(), str(game)

    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(work, range(200, 0, -1)))
    canonical, grundy, nim = Sequence("canonical"), cgtseq.HeapGame("grundy"), cgtseq.Ruleset(range)
    assert together[::-1] == [work(k) for k in range(1, 201)]


def test_python_may_exit_while_daemon_threads_work():
    program = """if True:
        import cgtseq, os, threading, time
        def repeat(work):
            while True:
                work()
        for work in (
            lambda: cgtseq.Game("*") + 1,
            lambda: cgtseq.Sequence("edges(n)>=0").check(0, 10**15),
            lambda: cgtseq.Sequence("value-zero").write_bfile(open(os.devnull, "w"), 1, 10**12),
            lambda: cgtseq.value_of(2000, lambda n: (k for k in range(n))),
        ):
            threading.Thread(target=repeat, args=(work,), daemon=True).start()
        time.sleep(0.2)
    """
    assert subprocess.run([sys.executable, "-c", program], timeout=100).returncode == 0


def test_deep_input_is_refused_on_a_small_stack():
    before = threading.stack_size(256 * 1024)
    with ThreadPoolExecutor(1) as pool:
        deep = pool.submit(Game, "{" * 4000 + "|}" * 4000)
        threading.stack_size(before)
        assert deep.exception().cause == "too_deep"
    with pytest.raises(cgtseq.LimitError):
        Sequence("(" * 10**6 + "n" + ")" * 10**6)


ODD_VALUES = [
    *(None, -1, 0, 3, 2**64, -(2**200), 1.5, Fraction(1, 3), Integer("2^2^100")),
    *("", "left", "\0", "\ud800", b"\xff", [], [None], [2**70], slice(2**70), Game("*"), object()),
]


def calls_of(owner):
    names = [name for name in dir(owner) if name[0] != "_" or name == "__getitem__"]
    return [getattr(owner, name) for name in names if callable(getattr(owner, name))]


@pytest.mark.filterwarnings("ignore")
def test_odd_arguments_give_a_result_or_a_fitting_error(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    owners = [Game("{1|*}"), Integer(5), Position("BR"), Sequence("A065401"), cgtseq.Tree(9)]
    owners += [cgtseq, cgtseq.HeapGame("0.77")]
    tried = 0
    for call in itertools.chain.from_iterable(map(calls_of, owners)):
        for count in (1, 2):
            for arguments in itertools.product(ODD_VALUES, repeat=count):
                with contextlib.suppress(cgtseq.Error, TypeError, ValueError, OSError):
                    call(*arguments)
                tried += 1
    assert tried > 20_000
    assert cgtseq.edges(2**100) == plain.edges(2**100)


def test_everything_public_has_a_docstring():
    for name in cgtseq.__all__:
        item = getattr(cgtseq, name)
        members = vars(item).items() if inspect.isclass(item) else ()
        described = [member for key, member in members if key[0] != "_"]
        for part in [item, *(m for m in described if callable(m) or isinstance(m, property))]:
            assert inspect.getdoc(part), (name, part)


def test_source_and_type_hints_can_be_inspected():
    for name in set(cgtseq.__all__) - {"edges", "leaves"}:
        item = getattr(cgtseq, name)
        assert name in inspect.getsource(item)
        members = vars(item).values() if inspect.isclass(item) else ()
        for part in [item, *filter(inspect.isfunction, members)]:
            assert isinstance(typing.get_type_hints(part), dict)


def test_ctrl_c_says_how_far_a_check_got():
    with ctrl_c_from_another_thread():
        try:
            ENDLESS["check"]()
        except KeyboardInterrupt as interruption:
            assert "no counterexample in 0.." in str(interruption)
            raise


def test_a_child_process_can_use_what_other_threads_were_using():
    program = """if True:
        import cgtseq, multiprocessing, threading, time
        up, scanned, heaps = cgtseq.Game("^"), cgtseq.Sequence("where(n<3)"), cgtseq.HeapGame("0.007")
        def for_ever(work):
            with cgtseq.settings(budget="none", memory="8G"):
                work()
        def in_child(k):
            return str(up + cgtseq.Game("*")), scanned[k], heaps[k + 2]
        for work in (lambda: cgtseq.Game("domineering(9,9)"), lambda: scanned[4], lambda: heaps[10**8]):
            threading.Thread(target=for_ever, args=(work,), daemon=True).start()
        time.sleep(0.3)
        with multiprocessing.get_context("fork").Pool(2) as pool:
            assert pool.map(in_child, [1, 2]) == [("^*", 0, 1), ("^*", 1, 1)]
    """  # noqa: E501
    assert (
        subprocess.run([sys.executable, "-W", "ignore", "-c", program], timeout=100).returncode == 0
    )


@pytest.mark.skipif("LD_PRELOAD" in os.environ, reason="a sanitizer cannot run under a cap")
def test_a_number_that_the_system_has_no_room_for_is_refused():
    program = """if True:
        import cgtseq, pytest, resource
        resource.setrlimit(resource.RLIMIT_AS, (500_000_000, 500_000_000))
        for text in ("3^(2*10^9)", "2^2^32-1", "(2^2^31-1)*(2^2^30-1)", "(2^2^31-1)*4"):
            with pytest.raises(cgtseq.LimitError, match="out of memory"):
                cgtseq.Integer(text)
        assert cgtseq.Integer("3^(10^7)") % 2 == 1
    """
    assert subprocess.run([sys.executable, "-c", program], timeout=100).returncode == 0
