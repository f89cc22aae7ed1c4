"""Chooses the cover that stands for a document on the site, and makes its picture."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from mazebook.compose.documents import Puzzle
from mazebook.compose.site_addresses import folder_of
from mazebook.layout.decoration.sample_maze import make_sample_maze
from mazebook.site import cover_art, listings
from mazebook.site.maze_assets import Figure
from mazebook.site.paths import SiteFile
from mazebook.site.site_context import SiteContext
from mazebook.spec.specs import DocumentSpec

ORNAMENT_CELLS = 13
LONG_TITLE_EMS = 14  # That is about two lines of a cover.
TITLE_WIDTH_PERCENT = 84  # The margins in site.css leave this much of a cover's width.


@dataclass
class SiteCover:
    """A document's cover on the site. Its methods take `printed`, the files of the PDF stage by name."""

    spec: DocumentSpec
    puzzles: Sequence[Puzzle]
    site_context: SiteContext
    first_maze_path: str  # Empty if no maze is on the site.

    @cached_property
    def ornament(self) -> Figure:
        """The coloured maze that adorns a cover with no picture. Its walls have the cover's colour."""
        return cover_art.colour_ornament(
            make_sample_maze(self.puzzles, self.spec.slug, ORNAMENT_CELLS, 0.92),
            palette=self.spec.keys.cover_palette or self.spec.look.preset.cover_palette,
            accent=self.spec.keys.accent if self.spec.keys.cover_palette else self.spec.look.accent,
        )

    def listing(self, printed: Mapping[str, bytes]) -> listings.CoverListing:
        """Return what a template needs to show the cover."""
        kind, image_path, _ = self._choose_art(printed)
        return listings.CoverListing(
            image=image_path,
            kind=kind,
            aspect=round(self.spec.keys.paper.width / self.spec.keys.paper.height, 3),
            has_long_title=self.site_context.heading_type.width(self.spec.title) > LONG_TITLE_EMS,
            title_size=self.site_context.unbroken_size(self.spec.title, TITLE_WIDTH_PERCENT),
            ground=self.ornament.style.wall_colour,
            fonts=tuple(
                listings.WebFont.of(subset)
                for subset in self.site_context.heading_subsets
                if subset.face.file == self.site_context.heading_font
            ),
        )

    def files(self, printed: Mapping[str, bytes]) -> Iterator[SiteFile]:
        """Yield the cover's picture, unless that is the drawing of the first maze, which is there already."""
        kind, path, picture = self._choose_art(printed)
        if picture:
            jpeg = next(self.site_context.build.workers.map(cover_art.shrink_to_jpeg, [picture]))
            # A photo is the user's alone, and owes no credit.
            yield (
                SiteFile.at(path, jpeg, self.spec.slug)
                if kind == "photo"
                else self.site_context.credited_file(path, jpeg)
            )
        elif kind == "ornament":
            yield SiteFile.at(path, cover_art.paint_ornament(self.ornament), self.spec.slug)

    def _choose_art(self, printed: Mapping[str, bytes]) -> tuple[str, str, bytes | Path | None]:
        """Return the kind of cover, the path of its image, and the picture to copy there if it has one."""
        folder = folder_of(self.spec.slug)
        if front := printed.get(f"pdf/{self.spec.slug}-cover.png"):
            return "printed", f"{folder}cover.jpg", front
        if self.spec.keys.cover_image:
            return "photo", f"{folder}cover.jpg", self.spec.keys.cover_image
        if self.first_maze_path and not self.spec.kind.is_bound:
            return "sheet", f"{self.first_maze_path}maze.svg", None
        return "ornament", f"{folder}cover.svg", None
