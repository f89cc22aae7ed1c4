"""The output folder. Files wait in a corner of it until all are made, and then each moves in whole."""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Self

from filelock import FileLock

from mazebook.publish.manifest import NAME, WORKROOM, Manifest
from mazebook.spec.faults import ContentError, Fault, Where

OWN_FOLDERS = ("site", "pdf")


class OutputFolder:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._staging = self.root / WORKROOM / "staging"
        # The names again, written before any file moves, so that a build that is cut off leaves no orphan.
        self._journal = self.root / WORKROOM / "written.json"
        self._lock = FileLock(self.root / WORKROOM / "lock")
        self._staged: dict[str, Path] = {}

    def __enter__(self) -> Self:
        """Waits for any other build into the same folder."""
        self._refuse([WORKROOM] * (self.root / WORKROOM).is_symlink(), "is a link to elsewhere; remove it")
        self._staging.parent.mkdir(parents=True, exist_ok=True)
        self._lock.acquire()
        shutil.rmtree(self._staging, ignore_errors=True)
        self._staging.mkdir()
        self.earlier = Manifest.read(self.root)
        return self

    def __exit__(self, *_: object) -> None:
        shutil.rmtree(self._staging, ignore_errors=True)
        self._lock.release()

    def stage(self, name: str, data: bytes) -> None:
        """A file that is already right is left alone, so that uploads and previews see only real changes."""
        target = self.root / name
        if not (target.is_file() and target.stat().st_size == len(data) and target.read_bytes() == data):
            self._staged[name] = self._staged.get(name) or self._staging / str(len(self._staged))
            self._staged[name].write_bytes(data)

    def commit(self, manifest: Manifest) -> None:
        self.stage(NAME, manifest.as_bytes())
        names, owned = {*manifest.files, NAME}, self._owned()
        self._refuse(
            [n for n in self._staged if not self._is_inside(n)], "lies behind a link; remove the link"
        )
        foreign = [name for name in self._staged if name not in owned and os.path.lexists(self.root / name)]
        self._refuse(
            foreign,
            "is in the way, and no manifest says that mazebook wrote it; move or delete it, or use -o",
        )

        self.write_note(self._journal.name, sorted(owned | names))
        # Stale files go first: on some disks a new name differs from an old one in nothing but its case.
        for name in sorted(owned - names):
            self._delete(name)
        for name, waiting in self._staged.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            waiting.replace(self.root / name)
        self.write_note(self._journal.name, sorted(names))

    def write_note(self, name: str, value: object) -> None:
        """Keep a value in the workroom, as JSON."""
        (self._staging / name).write_text(json.dumps(value), "utf-8")
        (self._staging / name).replace(self.root / WORKROOM / name)

    def _owned(self) -> set[str]:
        names = set(self.earlier.files)
        with suppress(OSError, ValueError, TypeError):
            names.update(name for name in json.loads(self._journal.read_bytes()) if isinstance(name, str))
        return names

    def _is_inside(self, name: str) -> bool:
        """Whether it is a name that a build could write, with no step of it leading elsewhere."""
        path = self.root / name
        is_ours = name == NAME or (name.partition("/")[0] in OWN_FOLDERS and "\0" not in name)
        return is_ours and ".." not in path.parts and Path(os.path.realpath(path.parent)) == path.parent

    def _delete(self, name: str) -> None:
        path = self.root / name
        if self._is_inside(name) and not path.is_dir():
            with suppress(OSError):  # It is gone already, or its folder holds other files.
                path.unlink()
                for folder in path.relative_to(self.root).parents[:-1]:
                    (self.root / folder).rmdir()

    def _refuse(self, names: list[str], problem: str) -> None:
        if names:
            raise ContentError(*(Fault(Where(self.root / name), f"this {problem}") for name in names[:10]))
