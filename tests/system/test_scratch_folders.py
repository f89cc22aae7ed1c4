"""What a killed process leaves is swept away, and what a living one uses is not."""

import subprocess
import sys
import tempfile

import mazebook
from mazebook.system.scratch_folders import PREFIX, ScratchFolder, sweep
from tests.support import project, snapshot

AT_WORK = """
import sys
from pathlib import Path
from mazebook.system.scratch_folders import ScratchFolder
folders = [ScratchFolder(Path(place)) for place in sys.argv[1:]]
for folder in folders:
    (folder.path / "sheet.pdf").write_text("Ana")
print(flush=True)
sys.stdin.read()
"""


def test_the_next_build_sweeps_up_after_the_dead_alone(tmp_path, monkeypatch):
    content = project(tmp_path, {"a.md": "Words."})
    names = ("temporary", ".", "content", "output/.mazebook", "output/export/a")
    places = [tmp_path / name for name in names]
    for place in places:
        place.mkdir(parents=True, exist_ok=True)
    monkeypatch.setattr(tempfile, "tempdir", str(places[0]))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", AT_WORK, *places], **pipes) as other:
        other.stdout.readline()
        mazebook.build(content, only="pdf")
        assert len(list(tmp_path.rglob("sheet.pdf"))) == len(places)
        other.kill()
    assert not mazebook.build(content, only="pdf").is_fresh
    assert list(tmp_path.rglob(f"{PREFIX}*")) == []


def test_a_sweep_spares_this_process_the_trash_and_what_lies_behind_a_link(tmp_path):
    project(tmp_path, {"files/a.md": "Mine", "../.mazebook-trash/files/b.md": "Mine"})
    (tmp_path / f"{PREFIX}link").symlink_to(tmp_path / "content")
    before = snapshot(tmp_path)
    with ScratchFolder(tmp_path) as scratch:
        sweep(tmp_path)
        assert scratch.is_dir()
    assert snapshot(tmp_path) == before
