"""The output folder. Files wait in a corner of it until all are made, and then all move in, or none."""

import json
import os
import shutil
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Self

from filelock import FileLock

from mazebook.faults import ContentError, Fault, Where
from mazebook.pipeline.output.manifest import NAME, STATE_FOLDER, Manifest
from mazebook.system.file_moves import move_all, remove_empty_folders
from mazebook.system.scratch_folders import ScratchFolder

OWN_FOLDERS = ("site", "pdf")


class OutputFolder:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        # The names again, written before any file moves, so that a build that is cut off leaves no orphan.
        self._journal = self.root / STATE_FOLDER / "written.json"
        self._lock = FileLock(self.root / STATE_FOLDER / "lock")
        self._staged: dict[str, Path] = {}

    def __enter__(self) -> Self:
        """Waits for any other build into the same folder."""
        problem = "is a link to elsewhere"
        self._refuse([STATE_FOLDER] * (self.root / STATE_FOLDER).is_symlink(), f"{problem}; remove it")
        self._is_new = not self.root.exists()
        (self.root / STATE_FOLDER).mkdir(parents=True, exist_ok=True)
        self._lock.acquire()
        self._scratch = ScratchFolder(self.root / STATE_FOLDER)
        self._staging = self._scratch.path
        self.earlier = Manifest.read(self.root)
        return self

    def __exit__(self, *_: object) -> None:
        self._scratch.remove()
        if self._is_new and not self._journal.exists():  # A first build that fails leaves nothing.
            shutil.rmtree(self.root / STATE_FOLDER, ignore_errors=True)
            with suppress(OSError):
                self.root.rmdir()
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
        respelt = self._respelt(owned - names, names)
        linked = [n for n in self._staged if not self._is_inside(n)]
        problem = "lies behind a link"
        self._refuse(linked, f"{problem}; remove the link")
        ours = {*owned, *respelt.values()}
        foreign = [name for name in self._staged if name not in ours and os.path.lexists(self.root / name)]
        problem = "is in the way, and no manifest says that mazebook wrote it"
        self._refuse(foreign, f"{problem}; move or delete it, or use -o")

        self.write_note(self._journal.name, sorted(owned | names))
        for old, new in respelt.items():
            self._respell(old, new)
        self._move_in(owned - names - respelt.keys())
        self.write_note(self._journal.name, sorted(names))

    def write_note(self, name: str, value: object) -> None:
        """Keep a value in the state folder, as JSON."""
        (self._staging / name).write_text(json.dumps(value), "utf-8")
        move_all({self.root / STATE_FOLDER / name: self._staging / name}, self._staging)

    def _owned(self) -> set[str]:
        names = set(self.earlier.files)
        with suppress(OSError, ValueError, TypeError):
            names.update(name for name in json.loads(self._journal.read_bytes()) if isinstance(name, str))
        return names

    def _respelt(self, stale: set[str], names: set[str]) -> dict[str, str]:
        """The old names that this disk takes for new ones, as it ignores case or how accents are stored."""

        def folded(name: str) -> str:
            return unicodedata.normalize("NFC", name).casefold()

        twins, respelt = {folded(name): name for name in names}, {}
        for old in stale:
            with suppress(OSError):
                if (
                    (new := twins.get(folded(old)))
                    and self._is_inside(new)
                    and (self.root / old).samefile(self.root / new)
                ):
                    respelt[old] = new
        return respelt

    def _respell(self, old: str, new: str) -> None:
        """A web host may mind the spelling, though this disk does not."""
        folder = self.root
        for before, after in zip(old.split("/"), new.split("/")):
            if before != after:
                (folder / before).rename(folder / after)
            folder /= after

    def _is_inside(self, name: str) -> bool:
        """Whether it is a name that a build could write, with no step of it leading elsewhere."""
        path = self.root / name
        is_ours = name == NAME or (name.partition("/")[0] in OWN_FOLDERS and "\0" not in name)
        return is_ours and ".." not in path.parts and Path(os.path.realpath(path.parent)) == path.parent

    def _move_in(self, stale: set[str]) -> None:
        """Stale files go last, so that a build that is killed leaves no page without what it links to."""
        going = [self.root / name for name in sorted(stale) if self._is_inside(name)]
        going = [path for path in going if os.path.lexists(path) and not path.is_dir()]
        coming = {self.root / name: waiting for name, waiting in self._staged.items()}
        folders = {folder for path in coming for folder in path.parents}
        in_the_way = [path for path in going if path in folders]
        move_all(dict.fromkeys(in_the_way) | coming | dict.fromkeys(going), self._staging)
        for path in going:
            remove_empty_folders(path.parent, self.root)

    def _refuse(self, names: list[str], problem: str) -> None:
        if names:
            raise ContentError(*(Fault(Where(self.root / name), f"this {problem}") for name in names[:10]))
