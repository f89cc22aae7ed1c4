"""Chooses the cover that stands for a document on the site, and makes its picture."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from mazebook.compose.documents import Document
from mazebook.compose.site_addresses import folder_of
from mazebook.layout.decoration.sample_maze import ornament
from mazebook.layout.text.credits import credited, credits_of
from mazebook.site.cover_art import colour_ornament, paint_ornament, shrink_to_jpeg
from mazebook.site.listings import CoverListing, WebFont
from mazebook.site.maze_assets import Figure
from mazebook.site.paths import SiteFile
from mazebook.site.site_context import SiteContext

ORNAMENT_CELLS = 13
LONG_TITLE_EMS = 14  # That is about two lines of a cover.
TITLE_WIDTH_PERCENT = 84  # The margins in site.css leave this much of a cover's width.


@dataclass
class SiteCover:
    """A document's cover on the site. Its methods take `printed`, the files of the PDF stage by name."""

    document: Document
    site_context: SiteContext
    first_maze_path: str  # Empty if no maze is on the site.

    @cached_property
    def ornament(self) -> Figure:
        """Return the coloured maze that adorns a cover with no picture. Its walls have the cover's colour."""
        spec = self.document.spec
        return colour_ornament(
            ornament(self.document.puzzles, spec.slug, ORNAMENT_CELLS, 0.92),
            palette=spec.keys.cover_palette or spec.look.preset.cover_palette,
            accent=spec.keys.accent if spec.keys.cover_palette else spec.look.accent,
        )

    def listing(self, printed: Mapping[str, bytes]) -> CoverListing:
        """Return what a template needs to show the cover."""
        spec = self.document.spec
        kind, image_path, _ = self._choose_art(printed)
        return CoverListing(
            image=image_path,
            kind=kind,
            aspect=round(spec.keys.paper.width / spec.keys.paper.height, 3),
            has_long_title=self.site_context.heading_type.width(spec.title) > LONG_TITLE_EMS,
            title_size=self.site_context.unbroken_size(spec.title, TITLE_WIDTH_PERCENT),
            ground=self.ornament.style.wall_colour,
            fonts=tuple(
                WebFont.of(subset)
                for subset in self.site_context.heading_subsets
                if subset.face.file == self.site_context.heading_font
            ),
        )

    def files(self, printed: Mapping[str, bytes]) -> Iterator[SiteFile]:
        """Yield the cover's picture, unless that is the drawing of the first maze, which is there already."""
        spec = self.document.spec
        kind, path, picture = self._choose_art(printed)
        if picture:
            jpeg = next(self.site_context.build.workers.map(shrink_to_jpeg, [picture]))
            # A photo is the user's alone, and owes no credit.
            yield SiteFile.at(
                path, jpeg if kind == "photo" else credited(path, jpeg, credits_of(spec)), spec.slug
            )
        elif kind == "ornament":
            yield SiteFile.at(path, paint_ornament(self.ornament), spec.slug)

    def _choose_art(self, printed: Mapping[str, bytes]) -> tuple[str, str, bytes | Path | None]:
        """Return the kind of cover, the path of its image, and the picture to copy there if it has one."""
        spec = self.document.spec
        folder = folder_of(spec.slug)
        if front := printed.get(f"pdf/{spec.slug}-cover.png"):
            return "printed", f"{folder}cover.jpg", front
        if spec.keys.cover_image:
            return "photo", f"{folder}cover.jpg", spec.keys.cover_image
        if self.first_maze_path and not spec.kind.is_bound:
            return "sheet", f"{self.first_maze_path}maze.svg", None
        return "ornament", f"{folder}cover.svg", None
