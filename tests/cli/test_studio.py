import json
import os
import re
import subprocess
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from mazebook.cli.studio import project_at
from tests.support import command, front, invoke, project


def test_it_starts_an_empty_project_and_opens_the_browser_on_an_address_that_works_once(tmp_path):
    environment = os.environ | {"BROWSER": "echo Opened %s"}
    arguments = command("studio", tmp_path / "my mazes", "--jobs", 1)
    with subprocess.Popen(arguments, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(line for line in server.stdout if line.startswith("The studio")).split()[-1]
            opened = next(line for line in server.stdout if line.startswith("Opened")).split()[1]
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[0-9a-f]{32}/", address)
            assert address.split("/")[-2] not in opened
            visit = build_opener(ProxyHandler({})).open
            assert visit(opened).url == address
            for spent in (opened, f"{opened}/api/project"):
                with pytest.raises(HTTPError, match="403"):
                    visit(spent)
            found = json.load(visit(f"{address}api/project"))
        finally:
            server.terminate()
    assert (found["name"], found["documents"]) == ("my mazes", [])
    assert [path.name for path in (tmp_path / "my mazes").iterdir()] == ["content"]


@pytest.mark.parametrize(
    ("given", "content"),
    [
        (".", "content"),
        ("content/a.md", "content"),
        ("new/content", "new/content"),
        ("loose", "loose"),
        ("code", "code/content"),
    ],
)
def test_it_opens_the_whole_project_round_a_path(tmp_path, given, content):
    project(tmp_path, {"a.md": "", "../loose/a.md": front("age: 5"), "../code/README.md": "# Code"})
    found = project_at(tmp_path / given)
    assert (found.content, found.is_whole) == (tmp_path / content, True)


def test_a_document_on_its_own_gets_a_remedy(tmp_path):
    (tmp_path / "a.md").write_text(front("age: 5"))
    result = invoke("studio", tmp_path / "a.md", "--no-browser")
    assert (result.exit_code, "move it into a folder named content" in result.stderr) == (2, True)
