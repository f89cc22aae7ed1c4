"""The content, read and checked, with nothing generated yet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from mazebook.faults import Where
from mazebook.presets.bindings import BINDINGS, Binding
from mazebook.presets.printers import BLACK_STOCKS, PRINTERS, Printer
from mazebook.presets.scenes import Scene
from mazebook.readers.class_lists.private_notes import note_summary, printed_names, without_note
from mazebook.readers.class_lists.reader import Pupil
from mazebook.spec.document_kinds import DocumentKind
from mazebook.spec.keys import ChapterKeys, DocumentKeys, GroupKeys, SiteKeys
from mazebook.spec.look import Look
from mazebook.spec.maze_groups import MazeGroup, Reroll, rerolls_in
from mazebook.spec.project import Project
from mazebook.spec.prose import Prose
from mazebook.spec.public_parts import PublicParts, public_parts

LARGE_PRINT = 16  # In points.


@dataclass(frozen=True)
class ChapterSpec:
    slug: str  # Empty, as are its title and body, in a document of one file.
    title: str
    keys: ChapterKeys
    body: Prose
    groups: tuple[MazeGroup, ...]
    start: Where
    origins: Mapping[str, Where] = field(default_factory=dict, hash=False)
    scene: Scene | None = None  # Its own, or else the document's.


@dataclass(frozen=True)
class MatterSpec:
    """One item of `front` or `back`."""

    kind: str  # A built-in page's name, `text` or `full-picture`.
    start: Where  # Of its Markdown file, or else the line that names it.
    file: Path | None = None
    title: str = ""
    body: Prose = field(default_factory=Prose)
    extra: object = field(default=None, hash=False)


@dataclass(frozen=True)
class DocumentSpec:
    slug: str
    kind: DocumentKind
    title: str
    keys: DocumentKeys  # Files that they name have been found: the paths are absolute.
    look: Look
    body: Prose
    chapters: tuple[ChapterSpec, ...]
    pupils: tuple[Pupil, ...]  # With empty names where only their number was given.
    pupils_file: Path | None
    pupils_notes: tuple[str, ...]  # How that file was read.
    origins: Mapping[str, Where]
    start: Where
    front: tuple[MatterSpec, ...] = ()
    back: tuple[MatterSpec, ...] = ()
    scene: Scene | None = None

    def where(self, *keys: str) -> Where:
        """The line of the first of these keys that was stated."""
        return next((self.origins[key] for key in keys if key in self.origins), self.start)

    @property
    def files(self) -> list[Path]:
        """Its Markdown files, without drafts that were left out."""
        return [start.file for _, start in self.bodies]

    @property
    def bodies(self) -> list[tuple[Prose, Where]]:
        """The text of each of its Markdown files."""
        parts: list[DocumentSpec | ChapterSpec | MatterSpec] = [self, *self.chapters, *self.own_pages]
        return [(part.body, part.start) for part in parts]

    @property
    def own_pages(self) -> list[MatterSpec]:
        """The Markdown files of `front` and `back`."""
        return [page for page in (*self.front, *self.back) if page.kind == "text"]

    @property
    def scenes(self) -> list[Scene]:
        """Its own, then those of its chapters."""
        return [scene for scene in (self.scene, *(chapter.scene for chapter in self.chapters)) if scene]

    @property
    def mazes_each(self) -> int:
        """How many one pupil gets; without pupils, how many there are."""
        return sum(group.keys.count for chapter in self.chapters for group in chapter.groups)

    @property
    def class_summary(self) -> list[str]:
        """Enough for a teacher to see at a glance that the list was read right."""
        typed = [pupil.name for pupil in self.pupils if pupil.name]
        names = list(map(without_note, typed))
        notes = [*self.pupils_notes, *note_summary(printed_names(typed))]
        if len(names) > 1:
            return [f"{len(names):,} pupils, from {names[0]} to {names[-1]}", *notes]
        return [*(f"1 pupil, {name}" for name in names), *notes]

    @property
    def file_notes(self) -> list[str]:
        """How the files that its groups name were read."""
        groups = (group for chapter in self.chapters for group in chapter.groups)
        return list(dict.fromkeys(note for group in groups for note in group.notes))

    @property
    def rerolls(self) -> list[Reroll]:
        """The codes to replace. Each holds for the whole document, wherever it stands."""
        stated: list[tuple[GroupKeys, Where]] = [(self.keys, self.where("reroll"))]
        for chapter in self.chapters:
            stated.append((chapter.keys, chapter.origins.get("reroll", chapter.start)))
            stated += [(group.keys, group.where("reroll")) for group in chapter.groups]
        # A file without `mazes` is its own group, and must not count twice.
        lists = dict.fromkeys(tuple(rerolls_in(keys, where)) for keys, where in stated)
        return [reroll for rerolls in lists for reroll in rerolls]

    @property
    def printer(self) -> Printer | None:
        return PRINTERS[self.keys.printer] if self.keys.printer else None

    @property
    def binding(self) -> Binding:
        assert self.keys.printer, "only a printer binds"
        return BINDINGS[self.keys.printer, self.keys.binding]

    @property
    def least_type(self) -> float:
        """In points. Whatever a page asks for, its words are measured and set no smaller."""
        return LARGE_PRINT if self.keys.large_print else 0

    @property
    def is_for_sale(self) -> bool:
        return bool(self.keys.printer or self.keys.buy)

    @property
    def is_black(self) -> bool:
        if self.keys.ink:
            return self.keys.ink == "black"
        return self.kind.is_for_class or (bool(self.printer) and self.keys.stock in BLACK_STOCKS)

    @property
    def public(self) -> PublicParts:
        return public_parts(self.kind, self.keys)

    @property
    def is_in_menu(self) -> bool:
        """Whether the site's menu links to the document. The others stand on the home page's shelves."""
        return not self.kind.is_printed

    @property
    def online(self) -> bool:
        """Whether the site has any trace of it."""
        return self.public.has_page


@dataclass(frozen=True)
class SiteSpec:
    title: str
    keys: SiteKeys
    look: Look
    body: Prose
    start: Where
    copyright_line: Where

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
