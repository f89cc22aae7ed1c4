"""Rebuilds when a file that matters has changed."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

from watchfiles import watch

from mazebook.commands.serving.rehearsal import Rehearsal
from mazebook.spec.project import MARKDOWN, Project, listing

READ_AFRESH = (*MARKDOWN, ".html", ".css", ".js")
"""Every build reads these itself. Other files are read by tasks, which know them by name alone."""
QUIET_MS, LONGEST_WAIT_MS = 30, 200


@contextmanager
def watching(rehearsal: Rehearsal) -> Iterator[None]:
    """Entered once the first build is done."""
    built, stop = Event(), Event()
    thread = Thread(target=_watch, args=(rehearsal, built, stop), daemon=True)
    thread.start()
    try:
        while thread.is_alive() and not built.wait(0.1):  # In short waits, which Ctrl-C can end on Windows.
            pass
        yield
    finally:
        stop.set()
        thread.join()


def _watch(rehearsal: Rehearsal, built: Event, stop: Event) -> None:
    project = rehearsal.project
    while not stop.is_set():
        with suppress(FileNotFoundError):  # A folder went while it was being looked at: look again.
            folders = _folders(project)
            batches = watch(
                *folders,
                recursive=False,
                step=QUIET_MS,
                debounce=LONGEST_WAIT_MS,
                rust_timeout=LONGEST_WAIT_MS,
                yield_on_timeout=True,
                stop_event=stop,
            )
            # The first turn always builds, as only then is it certain that no edit can slip by.
            for turn, batch in enumerate(batches):
                changed = {Path(name) for _, name in batch}
                if turn and not any(_matters(path, rehearsal) for path in changed):
                    continue
                if any(path.suffix.lower() not in READ_AFRESH for path in changed & project.used):
                    rehearsal.memo.clear()
                rehearsal.rebuild()
                built.set()
                if _folders(project) != folders:
                    break


def _folders(project: Project) -> dict[Path, int]:
    """Listed singly, as the root may be a whole home folder. The inode tells when one has been replaced."""
    folders = [folder for folder in (project.content, project.templates) if folder.is_dir()]
    for folder in folders:
        folders += [entry for entry in listing(folder) if entry.is_dir() and not entry.is_symlink()]
    every = {project.root, *folders, *(file.parent for file in project.used)}
    return {folder: folder.stat().st_ino for folder in every if folder.is_dir()}


def _matters(path: Path, rehearsal: Rehearsal) -> bool:
    project = rehearsal.project
    is_source = path.is_relative_to(project.content) or path.is_relative_to(project.templates)
    is_missed = any(f"{path.name}`" in message for message in rehearsal.state.messages)
    return path in project.used or is_missed or (is_source and not path.name.startswith((".", "#", "~")))
