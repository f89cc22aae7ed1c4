"""The content, read and checked, with nothing generated yet."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from mazebook.presets.printers import BLACK_STOCKS, PRINTERS, Printer
from mazebook.spec.class_list import Pupil
from mazebook.spec.faults import Where
from mazebook.spec.keys import ChapterKeys, DocumentKeys, SiteKeys
from mazebook.spec.project import Project
from mazebook.spec.prose import Prose
from mazebook.spec.series import Series


@dataclass(frozen=True)
class Look:
    """The keys of a theme, with its defaults filled in and the user's files found."""

    theme: str
    accent: str
    font: str | Path
    heading_font: str | Path
    language: str
    labels: Mapping[str, str]


@dataclass(frozen=True)
class ChapterSpec:
    slug: str  # Empty, as are its title and body, in a document of one file.
    title: str
    keys: ChapterKeys
    body: Prose
    groups: tuple[Series, ...]
    start: Where


@dataclass(frozen=True)
class DocumentSpec:
    slug: str
    kind: str
    title: str
    keys: DocumentKeys  # Files that they name have been found: the paths are absolute.
    look: Look
    body: Prose
    chapters: tuple[ChapterSpec, ...]
    pupils: tuple[Pupil, ...]  # With empty names where only their number was given.
    pupils_file: Path | None
    origins: Mapping[str, Where]
    start: Where

    def where(self, *keys: str) -> Where:
        """The line of the first of these keys that was stated."""
        return next((self.origins[key] for key in keys if key in self.origins), self.start)

    @property
    def mazes_each(self) -> int:
        """How many one pupil gets; without pupils, how many there are."""
        return sum(group.keys.count for chapter in self.chapters for group in chapter.groups)

    @property
    def printer(self) -> Printer | None:
        return PRINTERS[self.keys.printer] if self.keys.printer else None

    @property
    def is_black(self) -> bool:
        if self.keys.ink:
            return self.keys.ink == "black"
        return self.kind == "handout" or (bool(self.printer) and self.keys.stock in BLACK_STOCKS)

    @property
    def online(self) -> bool | int:
        """True for all of it, false for no trace, or how many mazes are shown as samples."""
        return not (self.printer or self.pupils) if self.keys.online is None else self.keys.online


@dataclass(frozen=True)
class SiteSpec:
    title: str
    keys: SiteKeys
    look: Look
    body: Prose
    start: Where

    @property
    def url(self) -> str:
        """The public address, with a slash at its end, or nothing."""
        return self.keys.url and self.keys.url.rstrip("/") + "/"


@dataclass(frozen=True)
class Content:
    project: Project
    site: SiteSpec
    documents: tuple[DocumentSpec, ...]  # Those to build.
    slugs: tuple[str, ...]  # Of every document in the content, in order.
    chosen: tuple[str, ...]  # Of those that this build answers for, drafts included.
