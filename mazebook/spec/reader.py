"""Opens each Markdown file of a project, and makes the specs of the site and of the documents."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, TypeVar

from mazebook.faults import Faults, Where, refusal
from mazebook.readers.files import check_image, read_text
from mazebook.spec.appearance.look import built_in_labels, read_look
from mazebook.spec.appearance.scene import expand_scene_shapes, with_scenes
from mazebook.spec.built_in_pages import PICTURE_PAGE, TEXT_PAGE
from mazebook.spec.checks.document import check_document
from mazebook.spec.checks.publishing import check_keys_in_text, check_notices, check_publishing
from mazebook.spec.checks.stray_files import report_if_stray
from mazebook.spec.document_kinds import DocumentKind, document_kind
from mazebook.spec.files.folders import is_markdown
from mazebook.spec.files.outline import DocumentFiles, ProjectOutline
from mazebook.spec.files.project import Project
from mazebook.spec.files.slugs import title_from, without_number
from mazebook.spec.front_matter import FileParts, FrontMatter, split_front_matter
from mazebook.spec.keys import ChapterKeys, DocumentKeys, GroupKeys, PageKeys, SiteKeys
from mazebook.spec.keys.files import PACE_KEYS
from mazebook.spec.keys.validation import validate_keys
from mazebook.spec.maze_groups import KeyLayer
from mazebook.spec.names import with_own_name
from mazebook.spec.prose import Prose, read_prose, split_heading
from mazebook.spec.reading.groups import GroupReader, warn_of_group_keys
from mazebook.spec.reading.named_files import read_class, summarise_class, with_files_found
from mazebook.spec.specs import ChapterSpec, Content, DocumentSpec, MatterSpec, SiteSpec

K = TypeVar("K", ChapterKeys, DocumentKeys, PageKeys, SiteKeys)
ASKS_FOR_MAZES = {*GroupKeys.model_fields, "mazes"} - {"title", "pictures", "story", "generator", "set_aside"}
"""A file that states any of these keys has mazes."""


def read_content(project: Project, faults: Faults, *, drafts: bool = False) -> Content:
    """Read the site and the chosen documents. What is wrong is added to `faults`, and reading goes on."""
    outline = ProjectOutline.of(project, faults)
    reader = _ContentReader(project, outline, faults, drafts)
    site = reader.read_site()
    chosen = [entry for entry in outline.entries if entry.file.is_relative_to(project.chosen)]
    return Content(
        project,
        site,
        documents=tuple(filter(None, (reader.read_document(entry, site) for entry in chosen))),
        slugs=tuple(entry.slug for entry in outline.entries),
        chosen_slugs=tuple(entry.slug for entry in chosen),
    )


@dataclass(frozen=True)
class _MarkdownFile(Generic[K]):
    """A file whose keys have been validated, and whose body is still Markdown."""

    keys: K
    front: FrontMatter
    body: str
    body_start: Where
    title: str  # The key `title`, or else words from the file's name.


@dataclass(frozen=True)
class _ContentReader:
    """Reads the files of one project. A method returns None for a file that is left out of the build."""

    project: Project
    outline: ProjectOutline
    faults: Faults
    includes_drafts: bool

    def read_site(self) -> SiteSpec:
        start = Where(self.outline.home or self.project.content)
        if self.outline.home:
            home = self.read_file(self.outline.home, SiteKeys)
        else:
            home = _MarkdownFile(SiteKeys(), FrontMatter(start), "", start, "")
        look = read_look(home.keys, home.front, self.project, self.faults)
        body = self.read_body(home, GroupReader(self.project, self.faults, home.keys.language))
        site = SiteSpec(
            home.title or look.labels["mazes"], home.keys, look, body, start, home.front.where("copyright")
        )
        check_notices(site, site, self.faults)
        return site

    def read_document(self, entry: DocumentFiles, site: SiteSpec) -> DocumentSpec | None:
        main = self.read_file(entry.file, DocumentKeys, entry.name)
        is_stray = report_if_stray(entry, main.front, main.body, self.project, self.faults)
        if is_stray or (main.keys.draft and not self.includes_drafts):
            return None
        keys = _with_site_language(with_files_found(main.keys, main.front, self.project, self.faults), site)
        kind = document_kind(
            keys.kind,
            has_pupils="pupils" in main.front.values,
            asks_for_mazes=entry.is_folder or not ASKS_FOR_MAZES.isdisjoint(main.front.values),
        )
        groups = GroupReader(self.project, self.faults, keys.language)
        keys = keys.with_values(groups=groups.read_class_groups(keys.groups, main.front))
        class_list = read_class(keys, main.front, self.faults)
        chapters = self.read_chapters(entry, main, kind, groups)
        spec = DocumentSpec(
            slug=entry.slug,
            site_generator=site.keys.generator,
            kind=kind,
            title=main.title,
            keys=keys,
            chapters=tuple(_with_inherited_keys(chapter, keys, kind, site) for chapter in chapters),
            look=read_look(keys, main.front, self.project, self.faults),
            body=self.read_body(main, groups),
            pupils=class_list.pupils,
            pupils_file=keys.pupils if isinstance(keys.pupils, Path) else None,
            class_summary=summarise_class(class_list),
            origins=KeyLayer.of(main.keys, main.front).origins,
            start=main.front.start,
            front=self.read_matter("front", main, groups) if kind.has_pages else (),
            back=self.read_matter("back", main, groups) if kind.has_pages else (),
        )
        spec = with_own_name(with_scenes(spec, self.project, self.faults), self.faults)
        check_document(spec, self.faults)
        check_publishing(spec, site, main.front, self.faults)
        check_notices(spec, site, self.faults)
        return spec

    def read_chapters(
        self, entry: DocumentFiles, main: _MarkdownFile[DocumentKeys], kind: DocumentKind, groups: GroupReader
    ) -> tuple[ChapterSpec, ...]:
        """Return the chapters of a folder, or for a single file one nameless chapter with its mazes."""
        if not entry.is_folder:
            own = groups.read_groups(main.keys, main.front) if kind.is_printed else ()
            return (ChapterSpec("", "", ChapterKeys(), Prose(), own, main.front.start),)
        book = KeyLayer.of(main.keys, main.front)
        reason = "book.md yields no maze; move it into a chapter"
        warn_of_group_keys(book, reason, self.faults)
        if "mazes" in book.origins:
            self.faults.warn(book.origins["mazes"], f"`mazes` has no effect, as {reason}")
        chapters = (self.read_chapter(slug, path, book, groups) for slug, path in entry.chapters.items())
        return tuple(filter(None, chapters))

    def read_chapter(self, slug: str, path: Path, book: KeyLayer, groups: GroupReader) -> ChapterSpec | None:
        file = self.read_file(path, ChapterKeys, without_number(path.stem))
        if file.keys.draft and not self.includes_drafts:
            return None
        has_mazes = not ASKS_FOR_MAZES.isdisjoint(file.front.values)
        return ChapterSpec(
            slug=slug,
            title=file.title,
            keys=file.keys,
            groups=groups.read_groups(file.keys, file.front, book) if has_mazes else (),
            body=self.read_body(file, groups),
            start=file.front.start,
            origins=KeyLayer.of(file.keys, file.front).origins,
        )

    def read_matter(
        self, key: str, main: _MarkdownFile[DocumentKeys], groups: GroupReader
    ) -> tuple[MatterSpec, ...]:
        """Return the pages that a book names under `key`, which is `front` or `back`."""
        pages = []
        for index, item in enumerate(getattr(main.keys, key)):
            with self.faults.collect_errors():
                pages.append(self.read_page(item, main.front.where(key, index), groups))
        return tuple(filter(None, pages))

    def read_page(self, typed: str | Path, where: Where, groups: GroupReader) -> MatterSpec | None:
        """Return one page of `front` or `back`, from a built-in page's name, an image or a Markdown file."""
        if isinstance(typed, str):
            return MatterSpec(typed, where)
        path = self.project.find(typed, where)
        if not is_markdown(path):
            return MatterSpec(PICTURE_PAGE, where, check_image(path, where))
        if any(path.samefile(entry.file) for entry in self.outline.entries if entry.file.exists()):
            raise refusal(where, f"`{typed}` is a book's own file; put the page in a file of its own")
        file = self.read_file(path, PageKeys)
        if file.keys.draft and not self.includes_drafts:
            return None
        prose = self.read_body(file, groups)
        title, body = (file.title, prose) if file.title else split_heading(prose)
        if not title and not file.body.strip():
            self.faults.warn(where, f"`{typed}` is empty; write in it, or put `blank` in its place")
        return MatterSpec(TEXT_PAGE, file.front.start, path, title, body, file.keys.extra, file.keys.draft)

    def read_file(self, path: Path, model: type[K], name: str = "") -> _MarkdownFile[K]:
        """Read a file, and validate its keys. Without a `title`, its title is made from `name`."""
        start = Where(path)
        parts = FileParts(FrontMatter(start), "", start)  # A file that cannot be read counts as empty.
        with self.faults.collect_errors():
            parts = split_front_matter(read_text(self.project.confine(path, start)), start)
        check_keys_in_text(parts, self.faults)
        expand_scene_shapes(parts.front, self.project, self.faults)
        keys = validate_keys(model, parts.front, self.faults)
        return _MarkdownFile(keys, *parts, keys.title or title_from(name))

    def read_body(self, file: _MarkdownFile[K], groups: GroupReader) -> Prose:
        with self.faults.collect_errors():
            return groups.read_figures(read_prose(file.body, file.body_start, self.outline.find, self.faults))
        return Prose()


def _with_site_language(keys: DocumentKeys, site: SiteSpec) -> DocumentKeys:
    """Return a document's keys with the site's language and labels, unless it states another language."""
    if "language" in keys.model_fields_set and keys.language != site.keys.language:
        return keys
    # An unknown label has been reported for the site, and need not be again for each document.
    labels = {key: label for key, label in site.keys.labels.items() if key in built_in_labels("en")}
    return keys.with_values(language=site.keys.language, labels=labels | keys.labels)


def _with_inherited_keys(
    chapter: ChapterSpec, keys: DocumentKeys, kind: DocumentKind, site: SiteSpec
) -> ChapterSpec:
    """Return a chapter with what it takes from its document, unless it states that itself."""
    own = chapter.origins.keys() - (() if kind.is_bound else ("per_page",))  # All sheets are cut alike.
    inherited = {key: getattr(keys, key) for key in PACE_KEYS if key not in own}
    groups = chapter.groups
    if kind.first_generator:
        generator = site.keys.generator or kind.first_generator
        groups = tuple(group.with_default_generator(generator) for group in groups)
    return replace(chapter, keys=chapter.keys.with_values(**inherited), groups=groups)
