"""Builds the site into a scratch folder, again and again, with its PDFs left until they are asked for."""

import secrets
import time
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from threading import Lock
from urllib.parse import quote, unquote, urlsplit

from mazebook import pipeline
from mazebook.compose.documents import Document
from mazebook.libraries import MissingLibraryError
from mazebook.publish.manifest import Manifest
from mazebook.publish.output import OutputFolder
from mazebook.publish.site.offers import pdfs_of
from mazebook.publish.site.website import Website
from mazebook.publish.workshop import Workshop
from mazebook.spec.faults import ContentError, Faults
from mazebook.spec.project import Project
from mazebook.workers import Memo, Workers

NOTHING_ONLINE = "There is no site yet; add content/index.md, or give a document `online: true`."

Press = Callable[[], Mapping[str, bytes]]
"""Gives a document's printed files, and sets them the first time."""


@dataclass(frozen=True)
class State:
    """Replaced whole, so that a request never sees half of one."""

    build: str = ""  # Differs after every build, even across restarts.
    messages: tuple[str, ...] = ()
    has_failed: bool = False  # If so, the last good site is still there.
    mount: str = "/"
    presses: Mapping[str, Press] = field(default_factory=dict)  # By the path of each PDF on the site.


class Rehearsal:
    def __init__(self, project: Project, scratch: Path, jobs: int, say: Callable[[str], None]) -> None:
        self.project, self.site = project, scratch.resolve() / "site"
        self.state = State()
        self.memo: Memo = {}
        self._jobs, self._say, self._typesetter = jobs, say, Lock()

    def rebuild(self) -> None:
        began = time.perf_counter()
        try:
            state = self._built()
        except Exception as error:  # Whatever it is, the next edit may mend it.
            state = replace(self.state, messages=messages_of(error), has_failed=True)
        self.state = replace(state, build=secrets.token_hex(4))
        outcome = (
            "Waiting for a change." if state.has_failed else f"Built in {time.perf_counter() - began:.1f} s."
        )
        self._say("\n".join([*state.messages, outcome]))

    def pdf(self, press: Press, name: str) -> bytes:
        with self._typesetter:
            return press()[f"pdf/{name}"]

    def _built(self) -> State:
        with Workers(self._jobs, memo=self.memo) as workers, OutputFolder(self.site.parent) as folder:
            edition, workshop = pipeline.prepare(self.project, pipeline.Options(drafts=True), workers)
            presses: dict[str, Press] = {}
            for document in edition.documents:
                press = cache(partial(self._printed, document, workshop))
                presses |= {f"{document.spec.slug}/{name}": press for name in pdfs_of(document.spec).values()}
            # Empty stand-ins, so that the pages link to them.
            stand_ins = {f"pdf/{path.partition('/')[2]}": b"" for path in presses}
            names = []
            for name, data, _ in Website(edition, workshop, {}).files(stand_ins):
                folder.stage(name, data)
                names.append(name)
            workshop.faults.stop_if_any()
            folder.commit(Manifest(tuple(names)))
        messages = (*map(str, workshop.faults), *([] if names else [NOTHING_ONLINE]))
        mount = quote(unquote(urlsplit(workshop.site.url).path)) or "/"
        return State(messages=messages, mount=mount, presses=presses)

    def _printed(self, document: Document, workshop: Workshop) -> Mapping[str, bytes]:
        from mazebook.publish.pdf.printing import print_document

        with Workers(self._jobs) as workers:
            printed = print_document(
                document, replace(workshop, workers=workers, faults=(faults := Faults()))
            )
        faults.stop_if_any()
        return printed.files


def messages_of(error: Exception) -> tuple[str, ...]:
    if isinstance(error, ContentError):
        return tuple(map(str, error.faults))
    is_expected = isinstance(error, MissingLibraryError | OSError)
    return (str(error) if is_expected else "".join(traceback.format_exception(error)),)
