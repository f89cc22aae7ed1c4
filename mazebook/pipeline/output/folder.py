"""The output folder, into which a build's files move all together, or not at all."""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Self

from filelock import FileLock

from mazebook.faults import ContentError, Fault, Where
from mazebook.pipeline.output.manifest import MANIFEST_FILE, STATE_FOLDER, Manifest
from mazebook.spec.files.folders import folded
from mazebook.system.staged_files import StagedFiles, write_file

OWN_FOLDERS = ("site", "pdf")


class OutputFolder:
    """An output folder that is locked for one build. In a `with` block, `stage` each file and then `commit`.

    Files are named by their paths from the folder, with forward slashes. `earlier` is the manifest that the
    folder had when it was entered.
    """

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._state = self.root / STATE_FOLDER
        # This lists mazebook's files before any moves, so that a build that is killed leaves none unlisted.
        self._journal = self._state / "written.json"
        self._lock = FileLock(self._state / "lock")
        self._changed_names: list[str] = []

    def __enter__(self) -> Self:
        """Wait for any other build into the same folder, and then lock it."""
        if self._state.is_symlink():
            self._refuse([STATE_FOLDER], "this is a link to elsewhere; remove it")
        self._is_new = not self.root.exists()
        self._state.mkdir(parents=True, exist_ok=True)
        self._lock.acquire()
        self._staged = StagedFiles(self._state)
        self.earlier = Manifest.read(self.root)
        return self

    def __exit__(self, *_: object) -> None:
        self._staged.discard()
        if self._is_new and not self._journal.exists():  # A first build that fails leaves nothing.
            shutil.rmtree(self._state, ignore_errors=True)
            with suppress(OSError):
                self.root.rmdir()
        self._lock.release()

    def stage(self, name: str, data: bytes) -> None:
        """Stage a file, unless it is already right, so that uploads and previews see only real changes."""
        target = self.root / name
        if not (target.is_file() and target.stat().st_size == len(data) and target.read_bytes() == data):
            self._staged.write(target, data)
            self._changed_names.append(name)

    def commit(self, manifest: Manifest) -> None:
        """Move the staged files and the manifest in, and remove mazebook's files that it no longer lists."""
        self.stage(MANIFEST_FILE, manifest.as_bytes())
        names = {*manifest.files, MANIFEST_FILE}
        owned = self._owned_names()
        respelt = self._respellings(owned - names, names)
        self._check_targets({*owned, *respelt.values()})

        self._write_journal(owned | names)
        for old, new in respelt.items():
            self._respell(old, new)
        for name in sorted(owned - names - respelt.keys()):
            stale = self.root / name
            if self._is_inside(name) and os.path.lexists(stale) and not stale.is_dir():
                self._staged.remove(stale, below=self.root)
        self._staged.commit()
        self._write_journal(names)

    def _check_targets(self, owned: set[str]) -> None:
        """Refuse to write behind a link, or over a file that mazebook did not write."""
        linked = [name for name in self._changed_names if not self._is_inside(name)]
        self._refuse(linked, "this lies behind a link; remove the link")
        foreign = [n for n in self._changed_names if n not in owned and os.path.lexists(self.root / n)]
        self._refuse(
            foreign,
            "this is in the way, and no manifest says that mazebook wrote it; move or delete it, or use -o",
        )

    def _write_journal(self, names: set[str]) -> None:
        write_file(self._journal, json.dumps(sorted(names)).encode())

    def _owned_names(self) -> set[str]:
        """Return the names of the files that earlier builds wrote here, even those that were cut off."""
        names = set(self.earlier.files)
        with suppress(OSError, ValueError, TypeError):
            names.update(name for name in json.loads(self._journal.read_bytes()) if isinstance(name, str))
        return names

    def _respellings(self, stale: set[str], names: set[str]) -> dict[str, str]:
        """Map stale names to new ones that are the same file, as some disks ignore case."""
        by_folded_name = {folded(name): name for name in names}
        respelt = {}
        for old in stale:
            new = by_folded_name.get(folded(old))
            with suppress(OSError):
                if new and self._is_inside(new) and (self.root / old).samefile(self.root / new):
                    respelt[old] = new
        return respelt

    def _respell(self, old: str, new: str) -> None:
        """Rename a file and its folders, as a web host may mind the spelling, though this disk does not."""
        folder = self.root
        for before, after in zip(old.split("/"), new.split("/")):
            if before != after:
                (folder / before).rename(folder / after)
            folder /= after

    def _is_inside(self, name: str) -> bool:
        """Return whether a build could write this name, and no `..` or link in it leads elsewhere."""
        path = self.root / name
        is_ours = name == MANIFEST_FILE or (name.partition("/")[0] in OWN_FOLDERS and "\0" not in name)
        return is_ours and ".." not in path.parts and Path(os.path.realpath(path.parent)) == path.parent

    def _refuse(self, names: list[str], message: str) -> None:
        """Raise a `ContentError` for the first ten of these files, if there are any."""
        if names:
            raise ContentError(*(Fault(Where(self.root / name), message) for name in names[:10]))
