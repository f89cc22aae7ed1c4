"""A file that another program holds open, as on Windows: all files move, or none."""

import errno
import os
from pathlib import Path

import pytest

from mazebook.export.destination import write_export
from mazebook.pipeline.output.folder import OutputFolder
from mazebook.pipeline.output.manifest import Manifest
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.write_plan import WritePlan
from mazebook.spec.files.project import Project
from mazebook.system import file_moves
from tests.support import snapshot

OLD = {"pdf/interior": b"old", "pdf/cover": b"old", "pdf/gone/key": b"old"}
NEW = {"pdf/interior": b"new", "pdf/more/booklet": b"new", "pdf/cover": b"new"}


def build(root, files):
    with OutputFolder(root / "content") as folder:
        for name, data in files.items():
            folder.stage(name, data)
        folder.commit(Manifest(tuple(files)))


def export(root, files):
    write_export(root / "content", files.items())


def save(root, files):
    content, writes = root / "content", WritePlan()
    for name in snapshot(content):
        writes.remove(content / name)
    for name, data in files.items():
        writes.put(content / name, data)
    Store(Project(root, content, content), lambda: None).write(writes, "Save")


def hold_open(monkeypatch, name, tries):
    refusals, replace = iter(range(tries)), os.replace

    def replacing(file, place):
        if name in (Path(file).name, Path(place).name) and next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied", str(file), None, str(place))
        replace(file, place)

    monkeypatch.setattr(os, "replace", replacing)
    monkeypatch.setattr(file_moves.time, "sleep", lambda _: None)


def visible(root):
    return {
        name: data for name, data in snapshot(root / "content").items() if not name.startswith(".mazebook/")
    }


@pytest.mark.parametrize("held", ["cover", "key"])
@pytest.mark.parametrize("write", [build, export, save])
def test_a_file_that_stays_open_leaves_everything_as_it_was(tmp_path, monkeypatch, write, held):
    write(tmp_path, OLD)
    before = visible(tmp_path)
    hold_open(monkeypatch, held, tries=1000)
    with pytest.raises(PermissionError) as refusal:
        write(tmp_path, NEW)
    assert Path(refusal.value.filename).name == held
    assert visible(tmp_path) == before
    assert not (tmp_path / "content/pdf/more").exists()


@pytest.mark.parametrize("held", ["cover", "key"])
@pytest.mark.parametrize("write", [build, export, save])
def test_a_file_that_is_open_for_a_moment_is_waited_for(tmp_path, monkeypatch, write, held):
    write(tmp_path, OLD)
    hold_open(monkeypatch, held, tries=3)
    write(tmp_path, NEW)
    assert {name: data for name, data in visible(tmp_path).items() if name.startswith("pdf/")} == NEW
    assert not (tmp_path / "content/pdf/gone").exists()
