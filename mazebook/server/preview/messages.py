"""What the preview's processes tell the server. Plain values, which need few imports."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mazebook.faults import Fault

Json = dict[str, Any]
COVER, PAGES, KEY = "cover", "pages", "key"


class ListedDocument(NamedTuple):
    """A document as it now stands."""

    slug: str
    title: str
    kind: str
    file: Path
    online: bool | int
    draft: bool
    stamp: str  # Of all that it is made from.
    token: str  # Of its `LazyDocument`. A new one has to be handed its mazes and its PDFs afresh.
    version: str  # Of the pages that are shown, which after a fault are the last good ones.
    faults: Sequence[Fault]


class Listing(NamedTuple):
    documents: Mapping[str, ListedDocument] = {}
    faults: Sequence[Fault] = ()  # Those that belong to no one document.
    inputs: Mapping[Path, str] = {}  # The digest of every file that was looked for. Empty if it was missing.
    mount: str = "/"  # Where the site lies on its host.


class Check(NamedTuple):
    name: str
    text: str
    part: str | None
    page: int | None
    fault: Fault | None


class PrintResult(NamedTuple):
    """A document after it has been printed whole and inspected."""

    stamp: str
    faults: Sequence[Fault] = ()
    checks: Sequence[Check] = ()
    files: Mapping[str, Path] = {}  # By the name that a build gives each.
    placements: Sequence[Any] = ()


class SiteResult(NamedTuple):
    faults: Sequence[Fault] = ()
    pdfs: Mapping[str, str] = {}  # The slug of the document behind each PDF, by its path on the site.
    drafts: frozenset[str] = frozenset()  # The folders of what a build would leave out.
    is_empty: bool = False


class Unavailable(NamedTuple):
    """In the place of something that cannot be shown."""

    message: str
    status: int = 404
