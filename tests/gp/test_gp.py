"""The module, in a real gp. CGTSEQ_GP_SCRIPT names the cgtseq.gp to read."""

import json
import os
import pty
import random
import re
import resource
import select
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SCRIPT = Path(os.environ["CGTSEQ_GP_SCRIPT"])
READ = f'read("{SCRIPT}");\n'
DEFINITIONS = """
plain_edges(n) = sum(i = 0, exponent(n + !n), if(bittest(n, i), 1 + plain_edges(i \\ 2)));
plain_negation(n) = sum(i = 0, exponent(n + !n), if(bittest(n, i), 2^(2 * plain_negation(i \\ 2) + 1 - i % 2)));
"""  # noqa: E501
ENDLESS = 'cgtseq_budget(1000); cgtseq_term("0*octal(0.007,n)", 10^9)'


def gp(program, before="", script=SCRIPT, preexec_fn=None):
    """What it prints, errors and warnings too."""
    return subprocess.run(
        ["gp", "-qf", "-D", "linewrap=0"],
        input=f'{before}read("{script}");\n{program}\n',
        preexec_fn=preexec_fn,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=100,
        check=True,
    ).stdout.strip()


@pytest.mark.parametrize("page", ["README.md", "docs/gp.md"])
def test_the_examples_of_a_page(page):
    lines = "".join(
        re.findall(r"```gp\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    ).splitlines()
    typed = [line[2:] for line in lines if line.startswith("? ") and "\\r" not in line]
    shown = [line for line in lines if not line.startswith("? ")]
    assert typed and gp("\n".join(typed)).splitlines() == shown


def test_terms_follow_the_definitions():
    checks = """
    setrand(15);
    places = concat([[0..999], [2^k + d | k <- [63, 64, 127, 128, 500]; d <- [-1..1]]]);
    places = concat(places, vector(200, i, random(2^(2 * i))));
    [n | n <- places, A106486(n) != plain_edges(n) || negation(n) != plain_negation(n)]
    [n | n <- places, cgtseq_term("-n", n) != -n]
    cgtseq_terms("edges", 2^64 - 5000, 2^64 + 9) == apply(plain_edges, [2^64 - 5000..2^64 + 9])
    cgtseq_terms("edges", 5, 4)
    parvector(3000, n, edges(n)) == vector(3000, n, plain_edges(n))
    """
    assert gp(DEFINITIONS + checks).split() == ["[]", "[]", "1", "[]", "1"]


def test_every_sequence_has_both_names_and_help():
    checks = """
    same(r) = my(n = r[3] + 1, a = cgtseq_term(r[1], n)); eval(r[1])(n) == a && eval(strjoin(strsplit(r[2], "-"), "_"))(n) == a;
    [r[1] | r <- cgtseq_sequences(), !same(r)]
    #cgtseq_sequences() > 190
    """  # noqa: E501
    assert gp(checks).split() == ["[]", "1"]
    assert "Number of edges" in gp("?edges") and "offset 0" in gp("?A106487")
    assert "where(F)" in gp("?cgtseq_formulas") and "cool(G,t)" in gp("?cgtseq_games")
    for name in re.findall(r"(?<![?])cgtseq_[a-z]+", gp("?cgtseq")):
        assert gp(f"?{name}").startswith(name + "(")


def test_the_script_may_be_read_twice_and_its_names_defined_anew():
    printed = gp(READ + "A106486(n) = -1;\n[A106486(7), edges(7)]")
    assert printed.endswith("[-1, 4]") and "in use" not in printed


def test_games_are_strings():
    rows = [line.split("\t") for line in (ROOT / "data/cgsuite/day3.tsv").read_text().splitlines()]
    facts = (
        'facts(g) = printsep(" ", cgtseq_value(g), cgtseq_outcome(g), cgtseq_mean(g), '
        "cgtseq_temperature(g), cgtseq_decode(cgtseq_code(g)));\n"
    )
    printed = gp(facts + "\n".join(f'facts("{row[0]}")' for row in rows[1::7]))
    assert printed.splitlines() == [" ".join(row[i] for i in (1, 2, 6, 7, 1)) for row in rows[1::7]]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("edges(-1)", "negative"),
        ("edges(-2^200)", "negative"),
        ("edges(1/2)", "expected an integer, not a t_FRAC"),
        ("edges(x)", "not a t_POL"),
        ("cgtseq_term(edges, 1)", "expected a string"),
        ('cgtseq_term("edgs", 1)', "did you mean"),
        ('cgtseq_term("%s%n", 1)', "%"),
        ('cgtseq_value("{1|")', "column 4"),
        ("A065401(9)", "beyond reach"),
        ("negation(2^512)", "too large for GP"),
        ('cgtseq_code("5")', "too large for GP"),
        ('cgtseq_term("2^n-1", 10^8)', "too large for GP's stack"),
        ('cgtseq_terms("edges", 0, 10^18)', "too large for GP's stack"),
        ('cgtseq_terms("edges", 0, 500000)', "too large for GP's stack"),
        ("cgtseq_budget(0)", "from 1"),
    ],
)
def test_a_refusal_is_an_error_that_iferr_catches(call, message):
    caught, after = gp(f"iferr({call}, e, print(errname(e), e))\nedges(2^70)").splitlines()
    assert caught.startswith('e_MISCerror("cgtseq: ') and message in caught
    assert after == "5"


def test_the_stack_grows_if_it_may():
    program = 'default(parisizemax, 10^8);\ncgtseq_term("2^n-1", 10^8) == 2^10^8 - 1'
    assert gp(program).endswith("\n1")


def test_an_alarm_stops_a_call():
    assert gp(f"errname(alarm(1, {ENDLESS}))\nedges(7)").split() == ['"e_ALARM"', "4"]


def test_ctrl_c_returns_to_the_prompt():
    ours, theirs = pty.openpty()
    command = ["gp", "-qf", "-D", "breakloop=0", "-D", "readline=0", "-D", "colors=no"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as session:

        def await_text(text):
            seen = b""
            while text not in seen:
                assert select.select([ours], [], [], 100)[0], seen
                seen += os.read(ours, 1000)

        try:
            os.write(ours, f"{READ}print(111 * 111); {ENDLESS}\n".encode())
            await_text(b"12321")
            time.sleep(0.2)
            session.send_signal(signal.SIGINT)
            await_text(b"user interrupt")
            os.write(ours, b"1000 + edges(2^1000)\n")
            await_text(b"1016")
        finally:
            session.kill()


def test_text_has_one_meaning_or_is_refused():
    cases = [
        line.split("\t") for line in (ROOT / "tests/meanings.tsv").read_text().splitlines()[1:]
    ]
    calls = []
    for kind, text, answer, *_ in cases:
        string = json.dumps(text.replace("\\n", "\n"), ensure_ascii=False)
        first = int(text.startswith(("where", "2*records")) or "A316632" in text)
        last = first + answer.count(",")
        call = {
            "formula": f'strjoin(cgtseq_terms({string}, {first}, {last}), ",")',
            "number": f'cgtseq_term("n", {string})',
            "game": f"cgtseq_value({string})",
            "cgsuite": f"cgtseq_value({string}, 1)",
        }[kind]
        calls.append(f'print(iferr({call}, e, Str("refused: ", component(e, 1))))')
    for (_, text, answer, *parts), line in zip(
        cases, gp("\n".join(calls)).split("\n"), strict=True
    ):
        assert line == answer if answer else all(p in line for p in ["refused", *parts]), text


def test_a_name_that_is_in_use_is_left_alone():
    before = "edges = 5; \npositive(x) = x > 0;\nleaves() = error();\n"
    *warnings, last = gp("[edges, positive(3), A106486(7)]", before).splitlines()
    assert last == "[5, 1, 4]"
    assert re.findall(r"cgtseq: (\w+) is in use", "".join(warnings)) == [
        "edges",
        "leaves",
        "positive",
    ]


def test_parallel_loops_need_no_export():
    assert gp("parvector(5, n, edges(n))") == "[1, 1, 2, 2, 3]"
    assert "threadsizemax" in gp('parvector(2, n, cgtseq_terms("edges", 0, 10^7))')
    anew = "edges(n) = -n;\nparvector(2, n, edges(n))"
    assert "please use export(edges)" in gp(anew)
    assert gp(anew + "\nexport(edges); parvector(2, n, edges(n))").endswith("[-1, -2]")


# GP cancels its threads at any instruction. Under ASan, such a loop now and then hangs in the
# sanitizer's pthread_join, even if cgtseq is not loaded.
@pytest.mark.skipif("LD_PRELOAD" in os.environ, reason="ASan does not survive cancelled threads")
def test_an_error_in_a_parallel_loop_cancels_the_other_calls_safely():
    failing = 'iferr(parvector(2, n, cgtseq_terms("edges", 0, 10^7)), e, 1)'
    assert gp(f"sum(k = 1, 3000, {failing})") == "3000"


def test_the_budget_has_two_settings():
    assert gp('[cgtseq_budget("none"), cgtseq_memory("12M"), cgtseq_memory(0)]') == (
        '["none", 12000000, 0]'
    )
    assert "budget of 12 MB" in gp('cgtseq_memory(12*10^6); cgtseq_value("domineering(6,6)")')


@pytest.mark.skipif("LD_PRELOAD" in os.environ, reason="a sanitizer cannot run under a cap")
def test_a_full_memory_is_an_error_and_leaves_signals_working():
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (400_000_000, 400_000_000))

    calls = [f'iferr(edges("{n}"), e, errname(e))' for n in ("3^(2*10^9)", "2^2^32-1")]
    printed = gp("\n".join([*calls, f"errname(alarm(1, {ENDLESS}))"]), preexec_fn=cap)
    assert printed.split() == ['"e_MISC"', '"e_MISC"', '"e_ALARM"']


@pytest.mark.skipif(not os.path.exists("/proc/self/fd"), reason="gp's open files are not listed")
def test_the_script_finds_a_module_that_has_moved_with_it(tmp_path):
    text = SCRIPT.read_text()
    module, relative = re.findall(r'"(/[^"]*cgtseq_gp[^"]*)"', text)
    moved = tmp_path / "new place/share/cgtseq"
    Path(f"{moved}{relative}").resolve().parent.mkdir(parents=True, exist_ok=True)
    moved.mkdir(parents=True, exist_ok=True)
    shutil.copy(module, f"{moved}{relative}")
    (moved / "cgtseq.gp").write_text(text.replace(module, "/gone" + module))
    assert gp("edges(7)", script=moved / "cgtseq.gp") == "4"


def test_the_terms_before_a_failure_are_kept():
    def after(call):
        return gp(f"iferr({call}, e, print(component(e, 1))); cgtseq_finished()").splitlines()

    message, terms = after('cgtseq_terms("n+0/(3-n)", 0, 9)')
    assert "cgtseq_finished() gives the first 3 terms" in message and terms == "[0, 1, 2]"
    message, terms = after('cgtseq_terms("sum(k=1,10^(12*n),1)", 0, 9)')
    assert "cgtseq_budget" in message and "cgtseq_memory" not in message and terms == "[1]"
    assert after('cgtseq_terms("n+0/(5000-n)", 1, 9999)')[1] == str(list(range(1, 5000)))
    endless = 'cgtseq_budget("none"); alarm(1, cgtseq_terms("first(k=0,n<3)+n", 0, 9));'
    assert gp(f"{endless}\ncgtseq_finished()").endswith("[0, 1, 2]")


def test_the_list_functions_are_those_of_gp():
    rng = random.Random(106486)

    def number():
        return str(
            rng.choice([rng.randrange(-9, 10), rng.randrange(10**6), 2**64 + rng.randrange(9)])
        )

    def flat():
        return f"[{','.join(number() for _ in range(rng.randrange(7)))}]"

    def nested():
        return f"[{','.join(rng.choice([flat, flat, number])() for _ in range(rng.randrange(6)))}]"

    shapes = [
        lambda: f"vecsort({flat()})",
        lambda: f"vecsort({nested()})",
        lambda: f"Set({rng.choice([flat, nested, number])()})",
        lambda: f"Vecrev({nested()})",
        lambda: f"digits({number()})",
        lambda: f"digits({number()},{rng.choice([2, 7, 2**64])})",
        lambda: f"fromdigits({flat()})",
        lambda: f"fromdigits({flat()},{rng.randrange(2, 20)})",
        lambda: f"divisors({rng.choice([1, -1]) * rng.randrange(1, 10**12)})",
        lambda: f"partitions({rng.randrange(11)})",
        lambda: f"bittest({number()},{rng.randrange(70)})",
        lambda: f"vector({rng.randrange(40)},i,i^2-({number()}))",
        lambda: f"concat({nested()},{rng.choice([flat, number])()})",
        lambda: f"[1..9][{rng.randrange(1, 5)}..{rng.randrange(4, 10)}]",
    ]
    texts = [shape() for shape in shapes for _ in range(30)]
    # GP gives each partition as a Vecsmall, which is printed here as a list.
    program = """
        plain(x) = if(type(x) == "t_INT", x, [plain(y) | y <- Vec(x)]);
        agrees(text) = cgtseq_term(Str(text, " == ", plain(eval(text))), 0);
    """
    program += "\n".join(f'if(!agrees("{text}"), print("{text}"))' for text in texts)
    assert gp(program + '\nprint(cgtseq_term("Vecrev([1,2]) == [1,2]", 0))') == "0"
