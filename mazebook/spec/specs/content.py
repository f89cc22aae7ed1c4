"""The specs of the whole content: the site, and the documents that one build covers."""

from dataclasses import dataclass

from mazebook.faults import Where
from mazebook.spec.appearance.look import DocumentLook
from mazebook.spec.files.project import Project
from mazebook.spec.keys import SiteKeys
from mazebook.spec.prose import Prose
from mazebook.spec.specs.document import DocumentSpec


@dataclass(frozen=True)
class SiteSpec:
    """The site's settings and the text of its home page, from `index.md` or else by default."""

    title: str
    keys: SiteKeys
    look: DocumentLook
    body: Prose
    start: Where
    copyright_line: Where

    @property
    def url(self) -> str:
        """Return the site's public address with a slash at its end, or an empty text if it has none."""
        return self.keys.url and self.keys.url.rstrip("/") + "/"


@dataclass(frozen=True)
class Content:
    """Everything that was read for one build."""

    project: Project
    site: SiteSpec
    documents: tuple[DocumentSpec, ...]  # The documents to build.
    slugs: tuple[str, ...]  # The slug of every document in the content folder, built or not, in order.
    chosen_slugs: tuple[str, ...]  # The slugs that this build covers, including drafts that it leaves out.
