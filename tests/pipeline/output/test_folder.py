"""Nothing is lost, and the same content gives the same bytes."""

import errno
import json
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

import mazebook
from tests.support import built, command, front, invoke, manifest, page_texts, project, run, snapshot

BOOK, PAGE = front("size: 4\ncount: 2"), "Some words."


def published(root):
    return {
        name: data for name, data in snapshot(root / "output").items() if not name.startswith(".mazebook")
    }


def test_bytes_depend_on_neither_jobs_nor_cache_nor_folder_nor_hash_seed_nor_locale(tmp_path):
    files = {
        "index.md": front("url: https://example.org/m"),
        "é/book.md": front("theme: kids\npaper: a5\nbooklet: yes\nanswers: distances", "Hello"),
        "é/1-a.md": front("count: 2\ndifficulty: 2\ngrid: [voronoi, polar]\nspell: Ab"),
        "class.md": front("pupils: [Ана, Bo]\nsize: 6"),
    }
    first, second = tmp_path / "a", tmp_path / "b c"
    assert run("build", project(first, files), "--jobs", 1, "--no-cache", PYTHONHASHSEED="1").returncode == 0
    mazebook.build(project(second, files | {"class.md": BOOK, "gone.md": PAGE}), only="pdf")
    (second / "content/gone.md").unlink()
    assert (
        run(
            "build", project(second, files), "--jobs", 2, PYTHONHASHSEED="2", LC_ALL="C", TZ="Asia/Tokyo"
        ).returncode
        == 0
    )
    ours, theirs = snapshot(first / "output"), snapshot(second / "output")
    assert [name for name in ours.keys() | theirs.keys() if ours.get(name) != theirs.get(name)] == []


def test_the_manifest_lists_exactly_what_was_written(tmp_path):
    documents = built(tmp_path, {"a.md": BOOK, "p.md": PAGE})
    assert {*manifest(tmp_path)["files"], "manifest.json"} == set(published(tmp_path))
    assert [maze["html"] for maze in documents["a"]["mazes"]] == [
        "site/a/1/index.html",
        "site/a/2/index.html",
    ]
    assert (documents["p"]["kind"], documents["p"]["pdf"], documents["p"]["mazes"]) == ("page", None, [])


def test_stale_files_go_and_other_peoples_stay(tmp_path):
    built(tmp_path, {"a.md": PAGE, "b.md": PAGE, "c.md": PAGE})
    for name in ("site/a/mine.txt", "site/CNAME", "notes.txt"):
        (tmp_path / "output" / name).write_text("mine")
    (tmp_path / "content/a.md").unlink()
    assert list(built(tmp_path, {"b.md": front("draft: true")})) == ["c"]
    assert set(published(tmp_path)) - set(manifest(tmp_path)["files"]) == {
        "manifest.json",
        "site/a/mine.txt",
        "site/CNAME",
        "notes.txt",
    }
    assert not (tmp_path / "output/site/b").exists()


def test_partial_builds_add_up_to_a_whole_one(tmp_path):
    files = {"a.md": BOOK, "b.md": BOOK}
    built(tmp_path / "whole", files)
    content = project(tmp_path / "parts", files | {"a.md": front("size: 4\ncount: 3")})
    mazebook.build(content, only="pdf")
    assert all(name.startswith("pdf/") for name in manifest(tmp_path / "parts")["files"])
    mazebook.build(content / "b.md", only="site")
    project(tmp_path / "parts", files)
    mazebook.build(content / "a.md")
    assert published(tmp_path / "parts") == published(tmp_path / "whole")


def test_a_file_in_the_way_is_not_overwritten(tmp_path):
    project(tmp_path, {"a.md": PAGE, "../output/site/index.html": "mine"})
    with pytest.raises(mazebook.ContentError, match=r"index\.html:1: this is in the way"):
        built(tmp_path)
    assert published(tmp_path) == {"site/index.html": b"mine"}


def test_a_manifest_cannot_have_anything_outside_deleted(tmp_path):
    built(tmp_path, {"a.md": PAGE, "../keep/x.txt": "x", "../output/notes.txt": "x"})
    (tmp_path / "output/site/link").symlink_to(tmp_path / "keep")
    data = manifest(tmp_path)
    data["files"] += [
        "../keep/x.txt",
        str(tmp_path / "keep/x.txt"),
        "site/../../keep/x.txt",
        "site/link/x.txt",
        "notes.txt",
    ]
    (tmp_path / "output/manifest.json").write_text(json.dumps(data))
    built(tmp_path)
    assert (tmp_path / "keep/x.txt").exists()
    assert (tmp_path / "output/notes.txt").exists()


@pytest.mark.parametrize("output", [".", "content", "content/out", "templates/out", ".."])
def test_an_output_folder_that_mixes_with_the_content_is_refused(output, tmp_path):
    content = project(tmp_path / "project", {"a.md": PAGE})
    result = invoke("build", content, "-o", tmp_path / "project" / output)
    assert (result.exit_code, list(snapshot(tmp_path))) == (2, ["project/content/a.md"])


def test_output_beside_a_lone_file_is_fine_and_its_neighbours_are_not_read(tmp_path):
    for name, text in {"a.md": BOOK, "b.md": BOOK, "README.md": "---\nbroken"}.items():
        (tmp_path / name).write_text(text)
    assert [
        invoke("build", tmp_path / name, "--only", "pdf", "-j", 1).exit_code for name in ("a.md", "b.md")
    ] == [0, 0]
    assert manifest(tmp_path)["files"] == ["pdf/a.pdf", "pdf/b.pdf"]


def test_nothing_is_done_until_something_changes(tmp_path):
    content = project(
        tmp_path, {"a.md": front("size: 8\nshape: ../art.txt\nbleed: yes"), "../art.txt": "##\n##"}
    )
    first, second = (mazebook.build(content, only="pdf") for _ in range(2))
    assert (first.is_fresh, second.is_fresh) == (True, False)
    assert (second.files, second.summary, second.warnings) == (first.files, first.summary, first.warnings)
    changes = [
        {"../art.txt": "##\n#"},
        {"new.md": PAGE},
        {"../templates/print/custom.css": ""},
        {"../output/pdf/a.pdf": ""},
    ]
    assert all(mazebook.build(project(tmp_path, change), only="pdf").is_fresh for change in changes)
    assert page_texts(tmp_path / "output/pdf/a.pdf")


@pytest.mark.parametrize("junk", [b"", b"\xff{", b"[1]", b'{"inputs": 3, "digest": 1, "format": 1}'])
@pytest.mark.parametrize("damaged", ["manifest.json", ".mazebook/*"])
def test_a_damaged_cache_or_manifest_is_rebuilt(damaged, junk, tmp_path):
    built(tmp_path, {"a.md": PAGE})
    good = snapshot(tmp_path / "output")
    for file in (tmp_path / "output").glob(damaged):
        file.write_bytes(junk)
    built(tmp_path)
    assert published(tmp_path).items() <= good.items()


@pytest.mark.parametrize("trouble", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("method", ["open", "replace"])
def test_after_a_full_disk_or_ctrl_c_no_file_is_half_written(trouble, method, tmp_path, monkeypatch):
    built(tmp_path, {"a.md": PAGE})
    before, real, calls = published(tmp_path), getattr(Path, method), []
    content = project(tmp_path, {"a.md": "New words.", "b.md": PAGE, "c.md": PAGE})
    built(tmp_path / "fresh", {name: (content / name).read_text() for name in ("a.md", "b.md", "c.md")})

    def failing(path, *arguments, **options):
        if method == "replace" or arguments[:1] == ("wb",):
            calls.append(path)
            if len(calls) >= 4:
                if method == "open":
                    with real(path, "wb") as file:
                        file.write(b"half")
                raise trouble
        return real(path, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, method, failing)
        result = invoke("build", content, "-j", 1)
    assert result.exit_code == (1 if isinstance(trouble, OSError) else 130)
    assert published(tmp_path).items() <= before.items() | published(tmp_path / "fresh").items()
    (content / "b.md").unlink()
    (tmp_path / "fresh/content/b.md").unlink()
    assert built(tmp_path) == built(tmp_path / "fresh")
    assert published(tmp_path) == published(tmp_path / "fresh")


def test_a_failed_build_leaves_the_last_good_output(tmp_path):
    built(tmp_path, {"a.md": PAGE})
    before = snapshot(tmp_path / "output")
    with pytest.raises(mazebook.ContentError):
        built(tmp_path, {"a.md": "New words.", "b.md": BOOK, "../templates/print/book.html": "{{ oops }}"})
    assert snapshot(tmp_path / "output") == before


def test_two_builds_at_once_after_a_killed_one(tmp_path):
    files = dict.fromkeys(("a.md", "b.md", "c.md"), PAGE)
    built(tmp_path / "fresh", files)
    content = project(tmp_path, files)
    with subprocess.Popen(command("build", content, "-j", 1)) as doomed:
        while not any(tmp_path.glob("output/.mazebook/*/files")) and doomed.poll() is None:
            time.sleep(0.01)
        os.kill(doomed.pid, signal.SIGKILL)
    rivals = [subprocess.Popen(command("build", content, "-j", 1, "--no-cache")) for _ in range(2)]
    assert [rival.wait() for rival in rivals] == [0, 0]
    assert published(tmp_path) == published(tmp_path / "fresh")
