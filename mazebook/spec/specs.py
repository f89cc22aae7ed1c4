"""The specs, which are what reading yields: frozen values that describe the content, with no maze made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from mazebook.faults import Fix, Where
from mazebook.presets.bindings import BINDINGS, Binding
from mazebook.presets.printers import BLACK_STOCKS, PRINTERS, Printer
from mazebook.presets.scenes import Scene
from mazebook.readers.class_lists.pupils import Pupil
from mazebook.spec.appearance.look import DocumentLook
from mazebook.spec.built_in_pages import TEXT_PAGE
from mazebook.spec.document_kinds import DocumentKind
from mazebook.spec.files.project import Project
from mazebook.spec.keys import ChapterKeys, DocumentKeys, GroupKeys, SiteKeys
from mazebook.spec.maze_groups import MazeGroup, Reroll, rerolls_in
from mazebook.spec.prose import Prose
from mazebook.spec.public_parts import PublicParts, public_parts

LARGE_PRINT_PT = 16

# What a poster's margins and its words usually take, as shares of the paper's shorter side.
POSTER_MARGINS_SHARE = 0.14
POSTER_WORDS_SHARE = 0.33


@dataclass(frozen=True)
class ChapterSpec:
    """A chapter with its groups of mazes. A document of one file has one, without slug, title or body."""

    slug: str
    title: str
    keys: ChapterKeys
    body: Prose
    groups: tuple[MazeGroup, ...]
    start: Where
    origins: Mapping[str, Where] = field(default_factory=dict, hash=False)  # The line of each stated key.
    scene: Scene | None = None  # The chapter's own scene, or else the document's.


@dataclass(frozen=True)
class MatterSpec:
    """One page that a book names in `front` or `back`: its front matter and back matter, as printers say."""

    kind: str  # A name in `BUILT_IN_PAGES`, or `TEXT_PAGE` or `PICTURE_PAGE`.
    start: Where  # The top of the page's Markdown file, or else the line that names the page.
    file: Path | None = None
    title: str = ""
    body: Prose = field(default_factory=Prose)
    extra: object = field(default=None, hash=False)
    is_draft: bool = False


@dataclass(frozen=True)
class DocumentSpec:
    """A book, a handout, a poster or a page of the site, as its author described it."""

    slug: str
    kind: DocumentKind
    title: str
    keys: DocumentKeys  # The paths in `cover_image`, `logo`, `pictures` and `pupils` are absolute.
    look: DocumentLook
    body: Prose
    chapters: tuple[ChapterSpec, ...]
    pupils: tuple[Pupil, ...]  # Their names are empty if only their number was given.
    pupils_file: Path | None
    class_summary: tuple[str, ...]  # Lines that show a teacher how the class list was read.
    origins: Mapping[str, Where]  # The line of each stated key.
    start: Where
    front: tuple[MatterSpec, ...] = ()
    back: tuple[MatterSpec, ...] = ()
    scene: Scene | None = None
    site_generator: int | None = None  # The generator that `index.md` names for mazes that name none.

    def first_stated(self, *keys: str) -> str:
        """Return the first of these keys that the document states, or "" if it states none."""
        return next((key for key in keys if key in self.origins), "")

    def where(self, *keys: str) -> Where:
        """Return the line of the first of these keys that the document states, or else its first line."""
        return self.origins.get(self.first_stated(*keys), self.start)

    def fix(self, key: str, value: object = None) -> Fix:
        """Return the fix that leads to one of the document's keys, and sets it if there is a value."""
        return Fix(key, self.where(key), None if value is None else str(value))

    def fix_of_count(self, change: int = 0) -> Fix:
        """Return the fix that leads to the count of the last mazes, and changes it by so many if it can."""
        if not self.groups:
            return self.fix("count")
        last = self.groups[-1]
        count = last.keys.count + change
        return last.fix("count", count if change and count > 0 else None)

    @property
    def files(self) -> list[Path]:
        """The document's Markdown files, without any drafts that were left out."""
        return [start.file for _, start in self.bodies]

    @property
    def draft_files(self) -> list[Path]:
        """The files of the chapters and pages that are drafts. There are none unless drafts were read."""
        chapters = [chapter.start.file for chapter in self.chapters if chapter.keys.draft]
        return chapters + [page.start.file for page in self.own_pages if page.is_draft]

    @property
    def bodies(self) -> list[tuple[Prose, Where]]:
        """The text of each of the document's Markdown files, with the top of that file."""
        parts: list[DocumentSpec | ChapterSpec | MatterSpec] = [self, *self.chapters, *self.own_pages]
        return [(part.body, part.start) for part in parts]

    @property
    def own_pages(self) -> list[MatterSpec]:
        """The pages of `front` and `back` that the author wrote in Markdown."""
        return [page for page in (*self.front, *self.back) if page.kind == TEXT_PAGE]

    @property
    def scenes(self) -> list[Scene]:
        """The document's own scene, if any, and then the scenes of its chapters."""
        return [scene for scene in (self.scene, *(chapter.scene for chapter in self.chapters)) if scene]

    @property
    def groups(self) -> list[MazeGroup]:
        """The groups of mazes of all the chapters, in order."""
        return [group for chapter in self.chapters for group in chapter.groups]

    @property
    def mazes_each(self) -> int:
        """How many mazes each pupil gets or, without pupils, how many the document has."""
        return sum(group.keys.count for group in self.groups)

    @property
    def file_notes(self) -> list[str]:
        """The lines that tell the author how the groups' files of questions were read."""
        return list(dict.fromkeys(note for group in self.groups for note in group.notes))

    @property
    def rerolls(self) -> list[Reroll]:
        """The codes that any `reroll` names. A code holds for the whole document, wherever it is."""
        stated: list[tuple[GroupKeys, Where]] = [(self.keys, self.where("reroll"))]
        for chapter in self.chapters:
            stated.append((chapter.keys, chapter.origins.get("reroll", chapter.start)))
            stated += [(group.keys, group.where("reroll")) for group in chapter.groups]
        # A file without `mazes` is its own group, and must not count twice.
        lists = dict.fromkeys(tuple(rerolls_in(keys, where)) for keys, where in stated)
        return [reroll for rerolls in lists for reroll in rerolls]

    @property
    def printer(self) -> Printer | None:
        """The print-on-demand service that the key `printer` names, if any."""
        return PRINTERS[self.keys.printer] if self.keys.printer else None

    @property
    def binding(self) -> Binding:
        """The printer's rules for the chosen binding. Only a document with a printer has one."""
        assert self.keys.printer, "only a printer binds"
        return BINDINGS[self.keys.printer, self.keys.binding]

    @property
    def min_font_size_pt(self) -> float:
        """The smallest font size that any page may use, in points. It is 0 unless print is large.

        Large print is this one number. Type is measured and set at it, so no page needs a case of its own.
        """
        return LARGE_PRINT_PT if self.keys.large_print else 0

    @property
    def begins_with_cover(self) -> bool:
        """Whether the front cover is the first page of the document's PDF."""
        is_implied = not self.kind.is_bound and bool(self.keys.cover_design)
        is_wanted = is_implied if self.keys.cover is None else self.keys.cover
        return is_wanted and self.kind.has_pages and not self.keys.printer

    @property
    def maze_aspect(self) -> float | None:
        """The height, as a share of its width, at which a maze fills a poster. Other mazes suit any paper.

        The mazes depend on this, so it must never change, and takes no account of the words that there are.
        """
        if not self.kind.is_display:
            return None
        width, height = (side / min(self.keys.paper) - POSTER_MARGINS_SHARE for side in self.keys.paper)
        words = POSTER_WORDS_SHARE * (1 if height >= width else 0.75)
        return round((height - words) / width, 2)

    @property
    def is_for_sale(self) -> bool:
        return bool(self.keys.printer or self.keys.buy)

    @property
    def is_black(self) -> bool:
        """Whether the pages are printed in black ink only."""
        if self.keys.ink:
            return self.keys.ink == "black"
        return self.kind.is_for_class or (bool(self.printer) and self.keys.stock in BLACK_STOCKS)

    @property
    def public(self) -> PublicParts:
        """The parts of the document that the site may show."""
        return public_parts(self.kind, self.keys)

    @property
    def is_in_menu(self) -> bool:
        """Whether the site's menu links to the document. If not, the home page lists it."""
        return not self.kind.is_printed

    @property
    def online(self) -> bool:
        """Whether the document has a page on the site."""
        return self.public.has_page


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
        """The site's public address with a slash at its end, or an empty text if it has none."""
        return self.keys.url and self.keys.url.rstrip("/") + "/"


@dataclass(frozen=True)
class Content:
    """Everything that was read for one build."""

    project: Project
    site: SiteSpec
    documents: tuple[DocumentSpec, ...]  # The documents to build.
    slugs: tuple[str, ...]  # The slug of every document in the content folder, built or not, in order.
    chosen_slugs: tuple[str, ...]  # The slugs that this build covers, including drafts that it leaves out.
