from mazebook.system.staged_files import StagedFiles, write_file
from tests.support import snapshot


def test_nothing_changes_until_the_commit_and_then_all_does(tmp_path):
    for name in ("page", "old/deep/file"):
        write_file(tmp_path / name, b"old")
    before = snapshot(tmp_path)
    for commits in (False, True):
        assert snapshot(tmp_path) == before
        with StagedFiles(tmp_path) as staged:
            staged.write(tmp_path / "page/index.html", b"new")  # A file stands where its folder is to be.
            for name in before:
                staged.remove(tmp_path / name, below=tmp_path)
            if commits:
                staged.commit()
    assert snapshot(tmp_path) == {"page/index.html": b"new"}
    assert [path.name for path in tmp_path.iterdir()] == ["page"]
