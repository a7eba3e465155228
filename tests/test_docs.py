"""The examples in the docs run, and what the docs list is what the code has."""

import ast
import inspect
import re

import pytest

from deskgym import errors
from tests.rig.processes import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/client.md", "docs/protocol.md"])
async def test_python_examples_run(page, launch, tmp_path, monkeypatch):
    address = launch("serve", "--port", 0).url.removeprefix("ws://")
    monkeypatch.chdir(tmp_path)
    examples, names = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL), {}
    assert examples
    for example in examples:
        code = compile(
            example.replace("127.0.0.1:8000", address), page, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        )
        if inspect.iscoroutine(running := eval(code, names)):
            await running


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_error_code_is_documented():
    kinds = (errors.BadRequest, errors.ServiceError)
    codes = {kind.code for kind in vars(errors).values() if inspect.isclass(kind) and issubclass(kind, kinds)}
    table = (ROOT / "docs/protocol.md").read_text().partition("## Errors")[2]
    assert {
        code for cell in re.findall(r"^\| (`.*?) \|", table, re.M) for code in re.findall(r"`(\w+)`", cell)
    } == codes
