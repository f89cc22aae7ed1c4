"""Makes the cover that stands for a document on the site: a book's front, a sheet, a photo or an ornament."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from io import BytesIO
from pathlib import Path

from PIL import Image

from mazebook.compose.documents import Document
from mazebook.compose.site_addresses import folder_of
from mazebook.core import MazeData
from mazebook.draw import Style, View, draw
from mazebook.draw.painters import images, svg
from mazebook.faults import ContentError, Faults
from mazebook.layout.decoration.sample_maze import make_sample_maze
from mazebook.layout.display import ShownMaze
from mazebook.pdf.file_names import cover_picture_name
from mazebook.presets.looks import PALETTES
from mazebook.site import accents, listings
from mazebook.site.paths import SiteFile
from mazebook.site.site_context import SiteContext
from mazebook.spec.specs import DocumentSpec
from mazebook.system.libraries import MissingLibraryError

MAX_SIDE_PX = 720
"""A cover on the home page is this large on a dense screen."""
ORNAMENT_CELLS = 13
LONG_TITLE_EMS = 14  # That is about two lines of a cover.
TITLE_WIDTH_PERCENT = 84  # The margins in site.css leave this much of a cover's width.


@dataclass
class SiteCover:
    """A document's cover on the site. A book's is a picture of the front that is printed for it."""

    document: Document
    site_context: SiteContext
    first_maze_path: str  # Empty if no maze is on the site.
    front: bytes | None = None  # A PNG, once `find_front` has been called.

    @property
    def spec(self) -> DocumentSpec:
        return self.document.spec

    def find_front(self, printed: Mapping[str, bytes]) -> None:
        """Take a book's front from `printed`, the files of the PDF stage by name, or else set it now.

        A book whose front cannot be set, for want of Pango or of room for its words, keeps a plainer cover.
        """
        self.front = printed.get(cover_picture_name(self.spec.slug))
        if self.front or not self.spec.kind.is_bound:
            return
        from mazebook.pdf.cover import front_picture  # It is slow to import.

        with suppress(ContentError, MissingLibraryError):
            context = replace(self.site_context.build, faults=Faults())
            self.front = front_picture(self.document, context, MAX_SIDE_PX)

    @cached_property
    def ornament(self) -> ShownMaze:
        """The coloured maze that adorns a cover with no picture. Its walls have the cover's colour."""
        return colour_ornament(
            make_sample_maze(self.document.puzzles, self.spec.slug, ORNAMENT_CELLS, aspect=0.92),
            palette=self.spec.keys.cover_palette or self.spec.look.preset.cover_palette,
            accent=self.spec.keys.accent if self.spec.keys.cover_palette else self.spec.look.accent,
        )

    def listing(self) -> listings.CoverListing:
        """Return what a template needs to show the cover."""
        kind, image_path, _ = self._choose_art()
        return listings.CoverListing(
            image=image_path,
            kind=kind,
            aspect=round(self.spec.keys.paper.width / self.spec.keys.paper.height, 3),
            has_long_title=self.site_context.heading_type.width(self.spec.title) > LONG_TITLE_EMS,
            title_size=self.site_context.unbroken_size(self.spec.title, TITLE_WIDTH_PERCENT),
            ground=self.ornament.style.wall_colour,
            fonts=tuple(
                listings.WebFont.of(subset)
                for subset in self.site_context.font_subsets
                if subset.face.file == self.site_context.heading_font
            ),
        )

    def files(self) -> Iterator[SiteFile]:
        """Yield the cover's picture, unless that is the drawing of the first maze, which is there already."""
        kind, path, picture = self._choose_art()
        if picture:
            jpeg = next(self.site_context.build.workers.map(shrink_to_jpeg, [picture]))
            # A photo is the user's alone, and owes no credit.
            yield (
                SiteFile.at(path, jpeg, self.spec.slug)
                if kind == "photo"
                else self.site_context.credited_file(path, jpeg)
            )
        elif kind == "ornament":
            yield SiteFile.at(path, paint_ornament(self.ornament), self.spec.slug)

    def _choose_art(self) -> tuple[str, str, bytes | Path | None]:
        """Return the kind of cover, the path of its image, and the picture to copy there if it has one."""
        folder = folder_of(self.spec.slug)
        if self.front:
            return "printed", f"{folder}cover.jpg", self.front
        if self.spec.keys.cover_image:
            return "photo", f"{folder}cover.jpg", self.spec.keys.cover_image
        if self.first_maze_path and not self.spec.kind.is_bound:
            return "sheet", f"{self.first_maze_path}maze.svg", None
        return "ornament", f"{folder}cover.svg", None


def colour_ornament(maze: MazeData, palette: str, accent: str | None) -> ShownMaze:
    """Return a maze filled with a palette, whose walls are a deep shade of the accent or of the palette."""
    style = Style(
        palette=PALETTES[palette],
        wall_colour=accents.deep_shade(accent or PALETTES[palette][-1]),
        boldness=2.2,
        rounded=True,
    )
    return ShownMaze(maze, View("distances", with_ends=False), style)


def paint_ornament(figure: ShownMaze) -> bytes:
    """Return an SVG with no background, so that it lies on whatever colour the page gives it."""
    drawing = draw(*figure)
    frame = drawing.frame
    box = f"{frame.left:.0f} {frame.top:.0f} {frame.width:.0f} {frame.height:.0f}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" stroke-linejoin="round">\n'
        f"{svg.svg_elements(drawing)}\n</svg>\n"
    ).encode()


def shrink_to_jpeg(picture: Path | bytes) -> bytes:
    """Return a JPEG of a picture, which is given as a file or as bytes, at the size of a cover."""
    if isinstance(picture, Path):
        image = images.opaque_image(picture, is_grey=False, most_pixels=MAX_SIDE_PX)
    else:
        image = Image.open(BytesIO(picture)).convert("RGB")
        image.thumbnail((MAX_SIDE_PX, MAX_SIDE_PX))
    buffer = BytesIO()
    image.save(buffer, "JPEG", quality=82, optimize=True)
    return buffer.getvalue()
