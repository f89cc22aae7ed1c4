"""Installs mazebook into new environments, as users do, and does their jobs there.

`make test-installs` runs this. The install from git takes the last commit.
"""

import os
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest
from playwright.sync_api import expect

from tests.site.hosting import hosted
from tests.support import REPOSITORY, page_texts

PATIENCE_MS = 180_000


def wheel(folder):
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(command, cwd=REPOSITORY, check=True)
    return next(folder.glob("*.whl")), os.environ["PATH"]


def git_url_without_npm(folder):
    (folder / "tools").mkdir()
    for tool in ("git", "sh", "uname"):
        (folder / "tools" / tool).symlink_to(shutil.which(tool))
    return f"git+{REPOSITORY.as_uri()}", str(folder / "tools")


@pytest.mark.parametrize("source", [wheel, git_url_without_npm])
def test_a_fresh_install_does_every_job(source, tmp_path, browser):
    home = tmp_path / "Zoé Smith"
    home.mkdir()
    package, path = source(home)
    venv.create(home / "env", with_pip=True)
    programs = home / "env/bin"
    settings = {"cwd": home, "env": os.environ | {"PATH": path, "PYTHONPATH": ""}}
    constraints = ["--constraint", REPOSITORY / "constraints.txt"]
    subprocess.run([programs / "pip", "install", "--quiet", *constraints, package], check=True, **settings)

    for command in ("init mazes", "build mazes --strict", "export mazes/content/think-again.md -o pack.zip"):
        subprocess.run([programs / "mazebook", *command.split()], check=True, **settings)
    assert "Dinosaur" in page_texts(home / "mazes/output/pdf/dinosaur-mazes.pdf")[0]
    assert any(name.endswith(".png") for name in zipfile.ZipFile(home / "pack.zip").namelist())

    tab = browser.new_page()
    tab.set_default_timeout(PATIENCE_MS)
    with hosted(home / "mazes/output/site") as origin:
        tab.goto(f"{origin}/make_your_own/#pupils=3&age=6&seed=1")
        tab.wait_for_selector("#maker[data-state=ready]")
        expect(tab.locator("#which_maze option")).to_have_count(3)

    command = [programs / "mazebook", "studio", "new-mazes", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **settings) as studio:
        try:
            tab.goto(next(word for line in studio.stdout for word in line.split() if "://" in word))
            tab.get_by_text("A maths sheet").click()
            tab.get_by_role("button", name="Checks passed").wait_for()
        finally:
            studio.terminate()
