"""Sibling folders and projects that share an output folder lose nothing to each other."""

import json
import shutil

import pytest

import mazebook
from tests.support import front, manifest, project, snapshot

SHEET = front("kind: handout\nsize: 4\nanswers: none")


def pdfs(output):
    return sorted(path.stem for path in output.glob("pdf/*.pdf"))


@pytest.mark.parametrize("forgotten", ["", "cache", "source"])
def test_a_folder_answers_only_for_its_own_documents(tmp_path, forgotten):
    project(tmp_path, {f"../{name}.md": SHEET for name in ("spring/lambs", "summer/sun", "summer/sea")})
    mazebook.build(tmp_path / "spring", only="pdf")
    if forgotten == "cache":
        shutil.rmtree(tmp_path / "output/.mazebook")
    if forgotten == "source":
        earlier = manifest(tmp_path)
        del earlier["documents"][0]["source"]
        (tmp_path / "output/manifest.json").write_text(json.dumps(earlier))
    mazebook.build(tmp_path / "summer")
    assert pdfs(tmp_path / "output") == ["lambs", "sea", "sun"]
    (tmp_path / "summer/sea.md").unlink()
    mazebook.build(tmp_path / "summer")
    assert pdfs(tmp_path / "output") == ["lambs", "sun"]


@pytest.mark.parametrize(("first", "second"), [("spring", "summer"), ("one/content", "two/content")])
def test_a_file_of_the_same_name_does_not_replace_anothers_pdf(tmp_path, first, second):
    project(tmp_path, {f"../{first}/week-1.md": SHEET, f"../{second}/week-2.md": SHEET})
    output = tmp_path / "printing"
    for folder in (first, second):
        mazebook.build(tmp_path / folder, output, only="pdf")
    assert pdfs(output) == ["week-1", "week-2"]
    before = snapshot(output / "pdf")
    project(tmp_path, {f"../{second}/week-1.md": front("size: 5")})
    with pytest.raises(mazebook.ContentError, match=f"which was made from .*{first}/week-1.md"):
        mazebook.build(tmp_path / second, output, only="pdf")
    assert snapshot(output / "pdf") == before


def test_a_sibling_stays_on_the_site_until_it_is_deleted_or_offline(tmp_path):
    def on_site(files):
        project(tmp_path, files)
        mazebook.build(tmp_path / "summer")
        return [name for name in "abc" if (tmp_path / "output/site" / name).exists()]

    project(tmp_path, {f"../{name}.md": "Words." for name in ("spring/a", "spring/b", "summer/c")})
    mazebook.build(tmp_path / "spring")
    assert on_site({}) == ["a", "b", "c"]
    assert on_site({"../spring/a.md": front("online: false")}) == ["b", "c"]
    shutil.rmtree(tmp_path / "spring")
    assert on_site({}) == ["c"]
