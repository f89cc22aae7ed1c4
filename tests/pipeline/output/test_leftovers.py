"""What an interrupted build, a renamed file or a draft leaves in the output."""

import io
import os
import shutil
from pathlib import Path

import pytest

import mazebook
from mazebook.pipeline.output.folder import OutputFolder
from mazebook.pipeline.output.manifest import Manifest
from tests.support import front, project, snapshot


def commit(root, files):
    with OutputFolder(root) as folder:
        for name, data in files.items():
            folder.stage(name, data)
        folder.commit(Manifest(tuple(files)))


def test_an_interrupted_build_puts_everything_back(tmp_path, monkeypatch):
    def interrupted(self, target):
        if target.name == "second":
            raise KeyboardInterrupt
        os.rename(self, target)  # noqa: PTH104

    commit(tmp_path, {"site/old": b"0"})
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", interrupted)
        commit(tmp_path, {"site/first": b"1", "site/second": b"2"})
    assert snapshot(tmp_path / "site") == {"old": b"0"}
    commit(tmp_path, {"site/old/index.html": b"3"})
    assert snapshot(tmp_path / "site") == {"old/index.html": b"3"}


@pytest.mark.parametrize("data", [b"same", b"changed"])
@pytest.mark.parametrize("ignores_case", [False, True])
def test_a_name_that_changes_only_its_case(tmp_path, monkeypatch, data, ignores_case):
    def found(path):
        if not isinstance(path, str | Path) or Path(path).parent != tmp_path / "site":
            return path
        names = os.listdir(tmp_path / "site")  # noqa: PTH208
        return next((tmp_path / "site" / n for n in names if n.lower() == Path(path).name.lower()), path)

    def ignoring_case(function):
        return lambda path, *rest, **options: function(found(path), *rest, **options)

    commit(tmp_path, {"site/Cat.png": b"same"})
    with monkeypatch.context() as patch:
        for module, name in [(os, "stat"), (os, "lstat"), (os, "unlink"), (io, "open")] * ignores_case:
            patch.setattr(module, name, ignoring_case(getattr(module, name)))
        commit(tmp_path, {"site/cat.png": data})
    assert snapshot(tmp_path / "site") == {"cat.png": data}


def test_drafts_leave_the_site_with_the_next_build_of_any_document(tmp_path):
    draft = front("draft: true\nsize: 4\nonline: 1")
    files = {
        "a.md": "Words.",
        "news.md": draft,
        "b/book.md": front("online: 5"),
        "b/2-later.md": front("draft: true\nsize: 5"),
    }
    content = project(tmp_path, files | {"b/1-now.md": front("size: 4\ncount: 2")})
    mazebook.build(content, tmp_path / "clean", only="site")
    mazebook.build(content, only="site", drafts=True)
    assert "site/news/index.html" in mazebook.build(content / "a.md", only="site", drafts=True).files
    mazebook.build(content / "a.md", only="site")
    assert snapshot(tmp_path / "output/site") == snapshot(tmp_path / "clean/site")
    mazebook.build(content, only="site", drafts=True)
    shutil.rmtree(tmp_path / "output/.mazebook")
    mazebook.build(content / "a.md", only="site")
    assert not list(tmp_path.glob("output/site/b/later/*"))
