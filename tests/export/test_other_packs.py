"""An export replaces its own last pack, and never another document's."""

import json
import shutil

import pytest

from tests.support import front, invoke, project, snapshot


def export(root, name, keys, place):
    file = project(root, {name: front(keys)}) / name
    return invoke("export", file, "--jobs", 1, "--format", "svg", "-o", place)


@pytest.mark.parametrize("place", ["shop/pack", "shop/pack.zip"])
@pytest.mark.parametrize(
    ("root", "name", "keys"),
    [
        ("one", "large-print.md", "title: Owls\nseed: 1"),
        ("one", "winter/owls.md", "title: Owls"),
        ("two", "owls.md", "title: More owls"),
    ],
)
def test_another_documents_pack_is_kept(tmp_path, place, root, name, keys):
    export(tmp_path / "one", "owls.md", "title: Owls\nseed: 1\nsize: 4", tmp_path / place)
    before = snapshot(tmp_path / "shop")
    shutil.rmtree(tmp_path / "one")
    result = export(tmp_path / root, name, f"{keys}\nsize: 4", tmp_path / place)
    assert "holds the pack of another document, `Owls`, which is kept" in result.stderr
    assert (result.exit_code, snapshot(tmp_path / "shop")) == (1, before)


def test_a_new_title_or_new_mazes_make_no_other_document(tmp_path):
    edits = ("title: Owls\nsize: 4", "title: Owls\nsize: 5", "title: Wise owls\nsize: 5")
    assert [export(tmp_path, "owls.md", keys, tmp_path / "pack").exit_code for keys in edits] == [0, 0, 0]


def test_a_pack_without_a_label_goes_by_its_name(tmp_path):
    export(tmp_path, "owls.md", "size: 4", tmp_path / "owls")
    record = tmp_path / "owls/.mazebook-export.json"
    record.write_text(json.dumps(json.loads(record.read_text())["files"]))
    assert export(tmp_path, "bats.md", "size: 5", tmp_path / "owls").exit_code == 1
    assert export(tmp_path, "owls.md", "size: 5", tmp_path / "owls").exit_code == 0
