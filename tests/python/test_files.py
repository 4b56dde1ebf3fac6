import gzip
import io
import os
import tempfile
from pathlib import Path

import plain
import pytest

import cgtseq
from cgtseq import InputError, Sequence

EDGES = Sequence("edges")
TEXT = "".join(f"{n} {plain.edges(n)}\n" for n in range(100))


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_paths_and_open_files_get_the_same_bytes():
    for path in ("a.txt", b"b.txt", Path("c.txt"), "-"):
        assert EDGES.write_bfile(path, 0, 99) == (0, 99)
        assert Path(os.fsdecode(path)).read_text() == TEXT
        assert EDGES.verify(path).terms == 100
    text, binary = io.StringIO(), io.BytesIO()
    with tempfile.NamedTemporaryFile("w+") as wrapped, gzip.open("b.gz", "w+b") as packed:
        for file in (text, binary, wrapped, packed):
            EDGES.write_bfile(file, last=99, comments="By me")
        wrapped.seek(0)
        assert wrapped.read() == text.getvalue() == binary.getvalue().decode()
    assert text.getvalue() == "# By me\n" + TEXT
    with gzip.open("b.gz") as packed:
        assert EDGES.verify(packed)


def test_a_long_file_is_whole_through_a_writer_that_takes_little():
    class Slow(io.RawIOBase):
        taken = b""

        def write(self, piece):
            self.taken += bytes(memoryview(piece)[:100_000])
            return min(len(piece), 100_000)

    slow = Slow()
    EDGES.write_bfile(slow, 0, 300_000)
    report = EDGES.verify(io.BytesIO(slow.taken))
    assert (report.status, report.first, report.last) == ("passed", 0, 300_000)


def test_a_failed_write_leaves_the_old_file():
    Path("b.txt").write_text("old")
    with pytest.raises(InputError):
        Sequence("0/(n-50000)").write_bfile("b.txt", 0, 60_000)
    assert sorted(os.listdir()) == ["b.txt", "b.txt.partial"]
    assert Path("b.txt").read_text() == "old"
    os.chmod("b.txt", 0o640)
    os.symlink("b.txt", "link")
    EDGES.write_bfile("link", 0, 99)
    assert Path("b.txt").read_text() == TEXT and os.stat("b.txt").st_mode & 0o777 == 0o640


def test_the_name_of_an_open_stream_loses_nothing_of_it():
    with open("log", "a") as log:
        print("before", file=log, flush=True)
        EDGES.write_bfile(f"/dev/fd/{log.fileno()}", 0, 99)
    assert Path("log").read_text() == "before\n" + TEXT


def test_the_system_s_errors_are_os_errors():
    with pytest.raises(FileNotFoundError, match="nowhere"):
        cgtseq.verify("nowhere.txt")
    with pytest.raises(FileNotFoundError, match="nowhere"):
        EDGES.write_bfile("nowhere/b.txt")
    with pytest.raises(IsADirectoryError):
        cgtseq.lint(".")
    with pytest.raises(OSError, match="space"):
        EDGES.write_bfile("/dev/full")
    with pytest.raises(InputError):
        EDGES.write_bfile("a\0b")
    with pytest.raises(TypeError):
        EDGES.verify(3)


def test_the_error_of_a_file_object_passes_through():
    class Broken:
        def read(self, size):
            raise ZeroDivisionError

    for check in (EDGES.verify, cgtseq.lint, cgtseq.plot_file, cgtseq.Position.read):
        with pytest.raises(ZeroDivisionError):
            check(Broken())


def test_a_report_is_data():
    Path("b106486.txt").write_bytes(("\ufeff" + TEXT.replace("\n7 4", "\n7 5")).encode())
    with open("b106486.txt", encoding="utf-8") as opened:
        report = cgtseq.verify(opened)
    assert report == cgtseq.verify("b106486.txt")
    assert not report
    assert (report.status, report.sequence, report.wrong_terms) == ("differs", "A106486", 1)
    fault = report.findings[0]
    assert (fault.cause, fault.line) == ("wrong_term", 8)
    assert fault.values == {"n": "7", "expected": "4", "found": "5"}
    assert cgtseq.verify(io.StringIO(TEXT)).findings[-1].cause == "file_names_nothing"
    assert EDGES.verify(io.BytesIO(b"\xff\xfe\x00")).status == "unusable"


def test_one_verdict_does_not_stand_for_several_entries():
    entries = "%S A106486 0,1,1,2\n%O A106486 0,4\n\n%S A106487 1,1,1,9\n%O A106487 0,4\n"
    reports = cgtseq.verify_entries(io.StringIO(entries))
    assert [report.status for report in reports] == ["passed", "differs"]
    with pytest.raises(InputError, match="2 entries"):
        cgtseq.verify(io.StringIO(entries))


def test_diff_lint_and_fix():
    Path("b.txt").write_text(TEXT.replace(" ", "\t"))
    assert cgtseq.diff("b.txt", io.StringIO(TEXT))
    assert not cgtseq.diff("b.txt", io.StringIO("5 0\n"))
    assert cgtseq.lint("b.txt").findings[0].cause == "loose_form"
    assert cgtseq.fix("b.txt", "b.txt") == []
    assert Path("b.txt").read_text() == TEXT
    with pytest.raises(InputError, match="cannot be mended"):
        cgtseq.fix(io.StringIO("0 1\n2 1\n"), "b.txt")
    assert Path("b.txt").read_text() == TEXT
    cgtseq.fix(io.StringIO("7\n8\n"), "b.txt", offset=-1)
    assert Path("b.txt").read_text() == "-1 7\n0 8\n"
    assert cgtseq.lint("b.txt").first == -1


def test_identify_reads_a_stripped_file():
    assert cgtseq.identify([2, 3, 5], io.StringIO("A000045 ,0,1,1,2,3,5,8,\n")) == [("A000045", 4)]


def test_an_open_text_file_is_read_as_it_is_stored(tmp_path):
    path = tmp_path / "b106486.txt"
    for stored in (b"0 0\r\n1 1\r\n", "0 0\n1 1\n".encode("utf-16")):
        path.write_bytes(stored)
        with open(path) as file:
            assert cgtseq.lint(file) == cgtseq.lint(path) and not cgtseq.lint(path)
        with open(path) as file:
            assert cgtseq.verify(file).terms == 2
    path.write_bytes(b"Title\r\n0 0\r\n")
    with open(path) as file:
        file.readline()
        assert cgtseq.lint(file).findings[0].values == {"form": "crlf", "lines": "1"}
    with open(path) as file, pytest.raises(InputError, match="partly read"):
        next(file)
        cgtseq.lint(file)


def test_a_file_is_never_replaced_by_other_terms(tmp_path):
    path = tmp_path / "b106487.txt"
    path.write_text("old")
    for write in (
        lambda: Sequence("edges").write_bfile(path, 0, 5),
        lambda: Sequence("leaves").write_bfile(path, 1, 5),
        lambda: Sequence("edges(n)").write_bfile(path),
        lambda: Sequence("leaves").plot().save(path),
        lambda: cgtseq.fix(io.StringIO("5\n#N/A\n7\n"), path, offset=0),
    ):
        with pytest.raises(InputError):
            write()
    assert path.read_text() == "old" and os.listdir(tmp_path) == [path.name]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_replaced_file_keeps_its_owner(tmp_path):
    path = tmp_path / "terms.txt"
    path.write_text("old")
    os.chown(path, 1234, 5678)
    Sequence("edges").write_bfile(path, 0, 1)
    assert (path.read_text(), path.stat().st_uid, path.stat().st_gid) == ("0 0\n1 1\n", 1234, 5678)
