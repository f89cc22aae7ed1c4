"""Reads a project's files into specs."""

import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, TypeVar

from mazebook.faults import Faults, Where, refusal
from mazebook.presets.scenes import Scene
from mazebook.readers.class_lists.reader import ClassList, Pupil, read_class_list
from mazebook.readers.files import check_image, read_text
from mazebook.spec.borrowed_art import check_notices
from mazebook.spec.built_in_pages import PICTURE_PAGE, TEXT_PAGE
from mazebook.spec.document_kinds import document_kind
from mazebook.spec.front_matter import FileParts, FrontMatter, split_front_matter
from mazebook.spec.key_combinations import check_document
from mazebook.spec.keys import ChapterKeys, DocumentKeys, GroupKeys, LookKeys, PageKeys, SiteKeys
from mazebook.spec.look import labels_for, look_of
from mazebook.spec.maze_groups import MazeGroup, Stated, group_of
from mazebook.spec.outline import DRAFTS_FOLDER, Entry, Outline
from mazebook.spec.own_pages import split_heading
from mazebook.spec.project import Project, is_markdown, unnumbered
from mazebook.spec.prose import Prose, read_prose
from mazebook.spec.publishing_checks import check_keys_in_text, check_publishing
from mazebook.spec.scene import find_scene, spell_out_shapes, with_scene_colours
from mazebook.spec.specs import ChapterSpec, Content, DocumentSpec, MatterSpec, SiteSpec
from mazebook.spec.stray_files import is_list_of_names, is_renamed_book_file
from mazebook.spec.validation import validated

K = TypeVar("K", ChapterKeys, DocumentKeys, PageKeys, SiteKeys)
ASKS_FOR_MAZES = {*GroupKeys.model_fields, "mazes"} - {"title", "pictures", "story", "generator"}


def read_content(project: Project, faults: Faults, *, drafts: bool = False) -> Content:
    outline = Outline.of(project, faults)
    reader = _Reader(project, outline, faults, drafts)
    site = reader.site()
    chosen = [entry for entry in outline.entries if entry.file.is_relative_to(project.chosen)]
    documents = [reader.document(entry, site) for entry in chosen]
    slugs = tuple(entry.slug for entry in outline.entries)
    chosen_slugs = tuple(entry.slug for entry in chosen)
    return Content(project, site, tuple(filter(None, documents)), slugs, chosen_slugs)


@dataclass(frozen=True)
class _File(Generic[K]):
    keys: K
    front: FrontMatter
    body: str
    body_start: Where
    title: str


@dataclass
class _Reader:
    project: Project
    outline: Outline
    faults: Faults
    drafts: bool
    language: str = ""  # Of the document being read. It picks the code page of its questions.

    def site(self) -> SiteSpec:
        start = Where(self.outline.home or self.project.content)
        home = _File(SiteKeys(), FrontMatter(start), "", start, "")
        if self.outline.home:
            home = self.file(self.outline.home, SiteKeys, "")
        self.language = home.keys.language
        look = look_of(home.keys, home.front, self.project, self.faults)
        title = home.title or look.labels["mazes"]
        site = SiteSpec(title, home.keys, look, self.prose(home), start, home.front.where("copyright"))
        check_notices(site, site, self.faults)
        return site

    def document(self, entry: Entry, site: SiteSpec) -> DocumentSpec | None:
        main = self.file(entry.file, DocumentKeys, entry.name)
        if self.is_stray(entry, main) or (main.keys.draft and not self.drafts):
            return None
        stated = Stated.of(main.keys, main.front)
        keys = self.with_files(main.keys, main.front)
        if "language" not in stated.origins:
            keys = keys.model_copy(update={"language": site.keys.language})
        self.language = keys.language
        asks = entry.is_folder or not ASKS_FOR_MAZES.isdisjoint(main.front.values)
        kind = document_kind(keys.kind, has_pupils="pupils" in main.front.values, asks_for_mazes=asks)
        if entry.is_folder:
            self.ignores(stated, "book.md yields no maze; move it into a chapter", "mazes")
            found = (self.chapter(slug, path, stated) for slug, path in entry.chapters.items())
            chapters = tuple(filter(None, found))
        else:
            groups = self.groups(main.keys, main.front, []) if kind.is_printed else ()
            chapters = (ChapterSpec("", "", ChapterKeys(), Prose(), groups, main.front.start),)
        if keys.language == site.keys.language:
            keys = keys.model_copy(update={"labels": self.known_labels(site) | keys.labels})
        class_list = self.class_list(keys, main.front)
        spec = DocumentSpec(
            slug=entry.slug,
            kind=kind,
            title=main.title,
            keys=keys,
            look=look_of(keys, main.front, self.project, self.faults),
            body=self.prose(main),
            chapters=chapters,
            pupils=class_list.pupils,
            pupils_notes=class_list.notes,
            pupils_file=keys.pupils if isinstance(keys.pupils, Path) else None,
            origins=stated.origins,
            start=main.front.start,
            front=self.matter("front", main) if kind.is_bound else (),
            back=self.matter("back", main) if kind.is_bound else (),
        )
        spec = self.with_scenes(spec)
        check_document(spec, self.faults)
        check_publishing(spec, site, main.front, self.faults)
        check_notices(spec, site, self.faults)
        return spec

    def is_stray(self, entry: Entry, main: _File[DocumentKeys]) -> bool:
        """Return whether a file was most likely never meant to be a document, and say so."""
        if entry.is_folder:
            return False
        if is_list_of_names(main.front, main.body):
            remedy = f"to publish it, give it a `title`; or else delete it, or move it to `{DRAFTS_FOLDER}`"
            self.faults.warn(Where(entry.file), f"this looks like a class list, so it is left out; {remedy}")
            return True
        if is_renamed_book_file(entry.file, main.front, self.project):
            problem = "without a book.md, each numbered file beside this one would be a free book on the site"
            remedy = "name this one book.md or, if they are not its chapters, give it a `kind`"
            self.faults.add(Where(entry.file), f"{problem}; {remedy}")
            return True
        return False

    def with_scenes(self, spec: DocumentSpec) -> DocumentSpec:
        def found(typed: str, where: Where) -> Scene | None:
            return find_scene(typed, where, spec.keys.language, self.project, self.faults)

        scene = found(spec.keys.scene, spec.where("scene"))
        chapters = tuple(
            replace(c, scene=found(c.keys.scene, c.origins["scene"]) if "scene" in c.origins else scene)
            for c in spec.chapters
        )
        return replace(
            spec, scene=scene, chapters=chapters, look=with_scene_colours(spec.look, scene, spec.keys.accent)
        )

    def chapter(self, slug: str, path: Path, book: Stated) -> ChapterSpec | None:
        file = self.file(path, ChapterKeys, unnumbered(path.stem))
        if file.keys.draft and not self.drafts:
            return None
        asks = not ASKS_FOR_MAZES.isdisjoint(file.front.values)
        groups = self.groups(file.keys, file.front, [book]) if asks else ()
        origins = Stated.of(file.keys, file.front).origins
        return ChapterSpec(slug, file.title, file.keys, self.prose(file), groups, file.front.start, origins)

    def matter(self, key: str, main: _File[DocumentKeys]) -> tuple[MatterSpec, ...]:
        pages = []
        for index, item in enumerate(getattr(main.keys, key)):
            with self.faults.noting():
                where = main.front.where(key, index)
                pages.append(
                    self.own_page(item, where) if isinstance(item, Path) else MatterSpec(item, where)
                )
        return tuple(filter(None, pages))

    def own_page(self, typed: Path, where: Where) -> MatterSpec | None:
        path = self.project.find(typed, where)
        if not is_markdown(path):
            return MatterSpec(PICTURE_PAGE, where, check_image(path, where))
        if any(path.samefile(entry.file) for entry in self.outline.entries if entry.file.exists()):
            raise refusal(where, f"`{typed}` is a book's own file; put the page in a file of its own")
        file = self.file(path, PageKeys, "")
        if file.keys.draft and not self.drafts:
            return None
        title, body = (file.title, self.prose(file)) if file.title else split_heading(self.prose(file))
        if not title and not file.body.strip():
            self.faults.warn(where, f"`{typed}` is empty; write in it, or put `blank` in its place")
        return MatterSpec(TEXT_PAGE, file.front.start, path, title, body, file.keys.extra)

    def groups(self, keys: ChapterKeys, front: FrontMatter, above: list[Stated]) -> tuple[MazeGroup, ...]:
        own = Stated.of(keys, front)
        inherited = [own] if above else []  # A document's own pictures cycle through all its groups.
        if front.values.get("mazes") in ("", []):
            remedy = "put a group below it, such as `  - count: 10`"
            self.faults.add(front.where("mazes"), f"`mazes` is empty; {remedy}")
        if not keys.mazes:
            group = group_of([*above, own], self.faults, titled=False)
            return (self.with_questions(self.with_pictures(group, inherited)),)
        self.ignores(own, "it does not pass down to `mazes`; move it into one of their groups")
        items = (Stated.of(item, front, "mazes", index) for index, item in enumerate(keys.mazes))
        groups = ((group_of([*above, own, item], self.faults), item) for item in items)
        return tuple(self.with_questions(self.with_pictures(g, [*inherited, item])) for g, item in groups)

    def with_questions(self, group: MazeGroup) -> MazeGroup:
        where = group.where("questions")
        return group.asking(lambda file: self.project.find(file, where), self.faults, self.language)

    def with_pictures(self, group: MazeGroup, levels: list[Stated]) -> MazeGroup:
        """Those of the last of these levels that names any."""
        pictures = None
        for level in (level for level in levels if level.keys.pictures is not None):
            with self.faults.noting():
                where, find = level.origins["pictures"], self.project.find
                pictures = tuple(
                    check_image(find(picture, where), where) if isinstance(picture, Path) else picture
                    for picture in level.keys.pictures or ()
                )
        return replace(group, keys=group.keys.model_copy(update={"pictures": pictures}))

    def ignores(self, stated: Stated, reason: str, *keys: str) -> None:
        """Warns of keys that only a group can use. A code in `reroll` needs no group, but a place does."""
        has_places = any(isinstance(item, int) for item in stated.keys.reroll)
        for key in stated.origins.keys() & {"count", *keys, *["reroll"] * has_places}:
            self.faults.warn(stated.origins[key], f"`{key}` has no effect, as {reason}")

    def file(self, path: Path, model: type[K], name: str) -> _File[K]:
        parts = FileParts(FrontMatter(Where(path)), "", Where(path))
        with self.faults.noting():
            parts = split_front_matter(read_text(self.project.fenced(path, Where(path))), Where(path))
        check_keys_in_text(parts, self.faults)
        spell_out_shapes(parts.front, self.project, self.faults)
        keys = validated(model, parts.front, self.faults)
        words = unicodedata.normalize("NFC", name).replace("-", " ").replace("_", " ")
        return _File(keys, *parts, keys.title or words[:1].upper() + words[1:])

    def prose(self, file: _File[K]) -> Prose:
        with self.faults.noting():
            prose = read_prose(file.body, file.body_start, self.outline.find, self.faults)
            read = (self.with_questions(it) if isinstance(it, MazeGroup) else it for it in prose.references)
            return replace(prose, references=tuple(read))
        return Prose()

    def known_labels(self, site: SiteSpec) -> dict[str, str]:
        """The site's own labels, less any that has already been reported."""
        known = labels_for(LookKeys(), FrontMatter(site.start), self.faults)
        return {key: label for key, label in site.keys.labels.items() if key in known}

    def with_files(self, keys: DocumentKeys, front: FrontMatter) -> DocumentKeys:
        def located(key: str, value: object) -> object:
            if isinstance(value, tuple):
                return tuple(located(key, item) for item in value)
            if not isinstance(value, Path):
                return value
            file = self.project.find(value, where := front.where(key))
            return file if key == "pupils" else check_image(file, where)

        found: dict[str, object] = {}
        for key in ("cover_image", "pictures", *["pupils"] * isinstance(keys.pupils, Path)):
            found[key] = None  # Where the file is at fault.
            with self.faults.noting():
                found[key] = located(key, getattr(keys, key))
        return keys.model_copy(update=found)

    def class_list(self, keys: DocumentKeys, front: FrontMatter) -> ClassList:
        if isinstance(keys.pupils, Path):
            with self.faults.noting():
                found = read_class_list(keys.pupils, keys.groups, keys.name_column, keys.language)
                self.faults.extend(found.warnings)
                return found
            return ClassList()
        listed = (Pupil(""),) * keys.pupils if isinstance(keys.pupils, int) else keys.pupils or ()
        placed = (pupil._replace(line=front.where("pupils", at).line) for at, pupil in enumerate(listed))
        return ClassList(tuple(placed))
