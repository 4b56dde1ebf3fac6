"""The module, in a real gp. CGTSEQ_GP_SCRIPT names the cgtseq.gp to read."""

import os
import pty
import re
import select
import signal
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
READ = f'read("{os.environ["CGTSEQ_GP_SCRIPT"]}");\n'
DEFINITIONS = """
plain_edges(n) = sum(i = 0, exponent(n + !n), if(bittest(n, i), 1 + plain_edges(i \\ 2)));
plain_negation(n) = sum(i = 0, exponent(n + !n), if(bittest(n, i), 2^(2 * plain_negation(i \\ 2) + 1 - i % 2)));
"""  # noqa: E501
ENDLESS = 'cgtseq_budget(1000); cgtseq_term("0*octal(0.007,n)", 10^9)'


def gp(program):
    """What it prints, errors and warnings too."""
    return subprocess.run(
        ["gp", "-qf", "-D", "linewrap=0"],
        input=READ + program + "\n",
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
    export(edges); parvector(3000, n, edges(n)) == vector(3000, n, plain_edges(n))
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
    for name in re.findall(r"cgtseq_[a-z]+", gp("?cgtseq")):
        assert gp(f"?{name}").startswith(name + "(")


def test_the_script_may_be_read_twice_and_its_names_defined_anew():
    assert gp(READ + "A106486(n) = -1;\n[A106486(7), edges(7)]").endswith("[-1, 4]")


def test_games_are_strings():
    rows = [line.split("\t") for line in (ROOT / "data/cgsuite/day3.tsv").read_text().splitlines()]
    facts = (
        'facts(g) = printsep(" ", cgtseq_value(g), cgtseq_outcome(g), cgtseq_mean(g), '
        "cgtseq_temperature(g), cgtseq_decode(cgtseq_code(g)));\n"
    )
    printed = gp(facts + "\n".join(f'facts("{row[0]}")' for row in rows[1::7]))
    assert printed.splitlines() == [" ".join(row[i] for i in (1, 2, 6, 7, 1)) for row in rows[1::7]]
    assert "Warning: cgtseq: 1/2^3 is read as" in gp('cgtseq_value("1/2^3")')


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
