import ast
import doctest
import re
import sys
from pathlib import Path

import plain
import pytest

import cgtseq


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_of_a_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```pycon\n(.*?)```", (plain.ROOT / page).read_text(), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted > 0 and failed == 0


def test_the_examples_of_the_docstrings():
    modules = [module for name, module in sys.modules.items() if name.split(".")[0] == "cgtseq"]
    results = [doctest.testmod(module, extraglobs=vars(cgtseq)) for module in modules]
    assert sum(result.attempted for result in results) > 20
    assert not any(result.failed for result in results)


def test_the_stub_names_just_the_native_functions():
    stub = ast.parse(Path(cgtseq.__file__).with_name("_core.pyi").read_text())
    stubbed = {node.name for node in stub.body if isinstance(node, ast.FunctionDef)}
    assert stubbed == {name for name in dir(cgtseq._core) if name[0] != "_"}


def test_the_package_has_the_version_of_the_library():
    assert f'\nversion = "{cgtseq.__version__}"\n' in (plain.ROOT / "pyproject.toml").read_text()
