"""Reads a project's files into specs."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from mazebook.presets.themes import THEMES
from mazebook.spec.class_list import Pupil, read_class_list
from mazebook.spec.faults import Faults, Where
from mazebook.spec.files import check_font, check_image, read_text
from mazebook.spec.front_matter import FrontMatter, Parted, part
from mazebook.spec.keys import ChapterKeys, DocumentKeys, GroupKeys, LookKeys, SiteKeys
from mazebook.spec.labels import labels_for
from mazebook.spec.outline import Entry, Outline
from mazebook.spec.project import Project, unnumbered
from mazebook.spec.prose import Prose, read_prose
from mazebook.spec.rules import check_document
from mazebook.spec.series import Series, Stated, series_of
from mazebook.spec.specs import ChapterSpec, Content, DocumentSpec, Look, SiteSpec
from mazebook.spec.validation import validated

K = TypeVar("K", ChapterKeys, DocumentKeys, SiteKeys)
ASKS_FOR_MAZES = {*GroupKeys.model_fields, "mazes"} - {"title"}


def read_content(project: Project, faults: Faults, *, drafts: bool = False) -> Content:
    outline = Outline.of(project, faults)
    reader = _Reader(project, outline, faults, drafts)
    site = reader.site()
    chosen = [entry for entry in outline.entries if entry.file.is_relative_to(project.chosen)]
    documents = [reader.document(entry, site) for entry in chosen]
    slugs = tuple(entry.slug for entry in outline.entries)
    return Content(
        project, site, tuple(filter(None, documents)), slugs, tuple(entry.slug for entry in chosen)
    )


@dataclass(frozen=True)
class _File(Generic[K]):
    keys: K
    parted: Parted
    title: str

    @property
    def front(self) -> FrontMatter:
        return self.parted.front


@dataclass
class _Reader:
    project: Project
    outline: Outline
    faults: Faults
    drafts: bool

    def site(self) -> SiteSpec:
        start = Where(self.outline.home or self.project.content)
        home = _File(SiteKeys(), Parted(FrontMatter(start), "", start), "")
        if self.outline.home:
            home = self.file(self.outline.home, SiteKeys, "")
        look = self.look(home.keys, home.front)
        return SiteSpec(home.title or look.labels["mazes"], home.keys, look, self.prose(home.parted), start)

    def document(self, entry: Entry, site: SiteSpec) -> DocumentSpec | None:
        main = self.file(entry.file, DocumentKeys, entry.name)
        if main.keys.draft and not self.drafts:
            return None
        stated = Stated.of(main.keys, main.front)
        keys = self.with_files(main.keys, main.front)
        keys = keys.model_copy(
            update={"language": site.keys.language} if "language" not in stated.origins else {}
        )
        asks = entry.is_folder or not ASKS_FOR_MAZES.isdisjoint(main.front.values)
        kind = keys.kind or ("handout" if "pupils" in main.front.values else "book" if asks else "page")
        if entry.is_folder:
            self.ignores(stated, "book.md yields no maze; move it into a chapter", "count", "reroll", "mazes")
            found = (self.chapter(slug, path, stated) for slug, path in entry.chapters.items())
            chapters = tuple(filter(None, found))
        else:
            groups = () if kind == "page" else self.groups(main.keys, main.front, [])
            chapters = (ChapterSpec("", "", ChapterKeys(), Prose(), groups, main.front.start),)
        if keys.language == site.keys.language:
            keys = keys.model_copy(update={"labels": self.known_labels(site) | keys.labels})
        spec = DocumentSpec(
            slug=entry.slug,
            kind=kind,
            title=main.title,
            keys=keys,
            look=self.look(keys, main.front),
            body=self.prose(main.parted),
            chapters=chapters,
            pupils=self.pupils(keys, main.front),
            pupils_file=keys.pupils if isinstance(keys.pupils, Path) else None,
            origins=stated.origins,
            start=main.front.start,
        )
        check_document(spec, site, self.faults)
        return spec

    def chapter(self, slug: str, path: Path, book: Stated) -> ChapterSpec | None:
        file = self.file(path, ChapterKeys, unnumbered(path.stem))
        if file.keys.draft and not self.drafts:
            return None
        asks = not ASKS_FOR_MAZES.isdisjoint(file.front.values)
        groups = self.groups(file.keys, file.front, [book]) if asks else ()
        return ChapterSpec(slug, file.title, file.keys, self.prose(file.parted), groups, file.front.start)

    def groups(self, keys: ChapterKeys, front: FrontMatter, above: list[Stated]) -> tuple[Series, ...]:
        own = Stated.of(keys, front)
        if front.values.get("mazes") in ("", []):
            self.faults.add(
                front.where("mazes"), "`mazes` is empty; put a group below it, such as `  - count: 10`"
            )
        if not keys.mazes:
            return (series_of([*above, own], self.faults, titled=False),)
        self.ignores(
            own, "it does not pass down to `mazes`; move it into one of their groups", "count", "reroll"
        )
        items = (Stated.of(item, front, "mazes", index) for index, item in enumerate(keys.mazes))
        return tuple(series_of([*above, own, item], self.faults) for item in items)

    def ignores(self, stated: Stated, reason: str, *keys: str) -> None:
        for key in stated.origins.keys() & keys:
            self.faults.add(stated.origins[key], f"`{key}` has no effect, as {reason}", is_warning=True)

    def file(self, path: Path, model: type[K], name: str) -> _File[K]:
        parted = Parted(FrontMatter(Where(path)), "", Where(path))
        with self.faults.noting():
            parted = part(read_text(self.project.fenced(path, Where(path))), Where(path))
        keys = validated(model, parted.front, self.faults)
        words = unicodedata.normalize("NFC", name).replace("-", " ").replace("_", " ")
        return _File(keys, parted, keys.title or words[:1].upper() + words[1:])

    def prose(self, parted: Parted) -> Prose:
        with self.faults.noting():
            return read_prose(parted.body, parted.body_start, self.outline.find, self.faults)
        return Prose()

    def known_labels(self, site: SiteSpec) -> dict[str, str]:
        """The site's own labels, less any that has already been reported."""
        known = labels_for(LookKeys(), FrontMatter(site.start), self.faults)
        return {key: label for key, label in site.keys.labels.items() if key in known}

    def look(self, keys: LookKeys, front: FrontMatter) -> Look:
        theme = THEMES[keys.theme]
        fonts = {"font": keys.font or theme.font, "heading_font": keys.heading_font or theme.heading_font}
        if keys.font and not keys.heading_font and theme.font == theme.heading_font:
            fonts["heading_font"] = keys.font
        for key, font in fonts.items():
            if isinstance(font, Path):
                fonts[key], where = theme.font, front.where(key if key in front.values else "font")
                with self.faults.noting():
                    fonts[key] = check_font(self.project.find(font, where), where)
        labels = labels_for(keys, front, self.faults)
        return Look(
            keys.theme,
            keys.accent or theme.accent,
            fonts["font"],
            fonts["heading_font"],
            keys.language,
            labels,
        )

    def with_files(self, keys: DocumentKeys, front: FrontMatter) -> DocumentKeys:
        def image(picture: str | Path, key: str) -> str | Path:
            where = front.where(key)
            return (
                check_image(self.project.find(picture, where), where)
                if isinstance(picture, Path)
                else picture
            )

        found: dict[str, object] = {}
        if keys.cover_image:
            found["cover_image"] = None
            with self.faults.noting():
                found["cover_image"] = image(keys.cover_image, "cover_image")
        if keys.pictures:
            found["pictures"] = None
            with self.faults.noting():
                found["pictures"] = tuple(image(picture, "pictures") for picture in keys.pictures)
        if isinstance(keys.pupils, Path):
            found["pupils"] = None
            with self.faults.noting():
                found["pupils"] = self.project.find(keys.pupils, front.where("pupils"))
        return keys.model_copy(update=found)

    def pupils(self, keys: DocumentKeys, front: FrontMatter) -> tuple[Pupil, ...]:
        if isinstance(keys.pupils, Path):
            with self.faults.noting():
                return tuple(read_class_list(keys.pupils, keys.groups))
            return ()
        listed = (Pupil(""),) * keys.pupils if isinstance(keys.pupils, int) else keys.pupils or ()
        return tuple(
            pupil._replace(line=front.where("pupils", index).line) for index, pupil in enumerate(listed)
        )
