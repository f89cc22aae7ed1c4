import json
import os
import re
import shutil
import subprocess

import pytest
import yaml

import mazebook
from mazebook.site import website
from mazebook.spec.document_kinds import DOCUMENT_KINDS
from tests.support import REPOSITORY, built, front, invoke, project, run, snapshot

TWO = {
    "index.md": front("url: https://example.org"),
    "alpha.md": front("title: Alpha\nsize: 4\ncount: 7\nonline: 6\ntheme: kids"),
    "beta.md": front("title: Beta", "[Alpha](alpha.md)"),
}


def test_partial_builds_and_more_workers_give_the_same_site(tmp_path):
    # A handout has no front to typeset. That of a book is compared in pipeline/output/test_folder.py.
    built(tmp_path, TWO | {"alpha.md": TWO["alpha.md"].replace("size:", "kind: handout\nsize:")}, only="site")
    whole = snapshot(tmp_path / "output/site")
    mazebook.build(tmp_path / "content/beta.md", only="site")
    assert snapshot(tmp_path / "output/site") == whole
    result = run("build", "--only", "site", "-j", 2, "-o", "again", cwd=tmp_path, PYTHONHASHSEED="5")
    assert result.returncode == 0, result.stderr
    assert snapshot(tmp_path / "again/site") == whole


@pytest.mark.parametrize("has_cache", [False, True])
def test_a_damaged_listing_is_left_off_the_home_page_unless_it_can_be_made_again(has_cache, tmp_path):
    built(
        tmp_path, TWO | {"index.md": "", "alpha.md": front("title: Alpha\nsize: 4\nonline: 1")}, only="site"
    )
    file, home = tmp_path / "output/manifest.json", tmp_path / "output/site/index.html"
    assert "Alpha" in home.read_text("utf-8")
    manifest = json.loads(file.read_text("utf-8"))
    manifest["documents"][0]["listing"]["mazes"] = [{"level": "high"}]
    file.write_text(json.dumps(manifest))
    if not has_cache:
        shutil.rmtree(tmp_path / "output/.mazebook")
    mazebook.build(tmp_path / "content/beta.md", only="site")
    assert ("Alpha" in home.read_text("utf-8")) == has_cache


@pytest.mark.parametrize("kind", DOCUMENT_KINDS)
def test_the_home_page_leads_to_every_kind_of_document(tmp_path, kind):
    keys = f"kind: {kind}" + ("\nsize: 4" if DOCUMENT_KINDS[kind].is_printed else "")
    built(tmp_path, {"index.md": "", "one.md": front(keys)}, only="site")
    assert 'href="one/index.html"' in (tmp_path / "output/site/index.html").read_text("utf-8")


def test_the_documented_override_extends_the_built_in_template(tmp_path):
    override = (REPOSITORY / "docs/site-templates.md").read_text("utf-8").split("```jinja")[1].split("```")[0]
    files = {"index.md": front("extra: {motto: Keep left}"), "../templates/site/base.html": override}
    built(tmp_path, files, only="site")
    assert "Keep left" in (tmp_path / "output/site/index.html").read_text("utf-8")


def test_a_project_replaces_only_the_scripts_that_the_manual_lists(tmp_path, monkeypatch):
    manual = (REPOSITORY / "docs/site-templates.md").read_text("utf-8")
    assert set(re.findall(r"`(\w+\.js)`", manual)) == website.REPLACEABLE_SCRIPTS
    monkeypatch.setattr(website, "REPLACEABLE_SCRIPTS", {"game.js"})  # As if flood.js were a later script.
    names = ["game.js", "flood.js", "own.js"]
    built(
        tmp_path, {"index.md": ""} | {f"../templates/site/{name}": "// mine\n" for name in names}, only="site"
    )
    published = [(tmp_path / "output/site/site_assets" / name).read_text("utf-8") for name in names]
    assert [text == "// mine\n" for text in published] == [True, False, True]
    assert "mazebook.Flood = class" in published[1]


@pytest.mark.parametrize(("source", "status"), [("", 1), ("mazebook", 1), ("./vendor/mazebook", 0)])
def test_the_workflow_needs_a_source_and_publishes_the_site_alone(tmp_path, source, status):
    project(tmp_path, {"index.md": ""})
    invoke("init", tmp_path, "--github-pages")
    steps = yaml.safe_load((tmp_path / ".github/workflows/pages.yml").read_text())["jobs"]["build"]["steps"]
    environment = os.environ | {"MAZEBOOK_SOURCE": source}
    check = subprocess.run(["sh", "-c", steps[0]["run"]], env=environment, capture_output=True, text=True)
    assert (check.returncode, "MAZEBOOK_SOURCE" in check.stdout) == (status, bool(status))
    assert steps[-1]["with"] == {"path": "output/site"}
