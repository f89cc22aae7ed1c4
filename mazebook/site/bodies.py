"""Puts a Markdown body on the site, with its figures and the files that it names."""

import re
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup

from mazebook.compose.documents import Figures, Puzzle
from mazebook.draw import Style
from mazebook.faults import Where, refusal
from mazebook.layout.display import ShownMaze, figure_view
from mazebook.layout.text.credits import embed_credits
from mazebook.presets.looks import COLOURED_VIEWS
from mazebook.readers.pictures import limits, web
from mazebook.readers.pictures.embedded import EmbeddedPicture
from mazebook.site import descriptions, maze_assets, maze_pages, paths
from mazebook.site.safe_svg import safe_svg
from mazebook.site.site_context import SiteContext
from mazebook.spec.files.outline import DOWNLOAD_SUFFIXES
from mazebook.spec.files.slugs import slug_of
from mazebook.spec.maze_groups import MazeGroup
from mazebook.spec.prose import Link, Prose, Target

TABLE_WRAPPER = r'<div class="scrolls" tabindex="0">\g<0></div>'
"""This goes round a table, which may be wider than a phone. With the focus, the arrow keys scroll it."""


class PageBody:
    """The Markdown body of one page, with its figures and the files that it names."""

    def __init__(self, prose: Prose, path: str, figures: Figures, style: Style, site: SiteContext) -> None:
        """Start the workers on the figures. `path` is that of the page."""
        self._prose = prose
        self._path = path
        self._figures = figures
        self._site_context = site
        self._files: dict[str, paths.SiteFile] = {}  # By name, as a body may show one picture twice.
        wanted = [
            ShownMaze(puzzle.maze, figure_view(group, puzzle), style)
            for group in prose.figures
            for puzzle in figures[group]
        ]
        self._pending_drawings = enumerate(
            site.build.workers.map(maze_assets.paint_figure, wanted, "Drawing figures", batch=4), 1
        )

    def render(self) -> tuple[Markup, list[paths.SiteFile]]:
        """Return the body's HTML, and the files that lie beside its page. This can be done only once."""
        html_by_group = {group: self._render_figure(group) for group in self._prose.figures}
        html = self._prose.fill_gaps(self._address_of, html_by_group.__getitem__)
        return Markup(re.sub(r"(?s)<table\b.*?</table>", TABLE_WRAPPER, html)), list(self._files.values())

    def _address_of(self, target: Target) -> str | None:
        """Return the address of a linked page, or publish a linked file and return the address of that."""
        if isinstance(target, Link):
            return self._site_context.address_of(target, self._path)
        ending, data = _make_safe_copy(target)
        # The digest tells apart files of the same name from two folders.
        return self._publish(f"{slug_of(target.stem)}-{sha256(data).hexdigest()[:6]}{ending}", data)

    def _render_figure(self, group: MazeGroup) -> str:
        """Publish the drawings of one `maze` block, which are the next in line, and return its HTML."""
        mazes = []
        for puzzle in self._figures[group]:
            number, (svg, (width, height)) = next(self._pending_drawings)
            name = f"figure-{number}.svg"
            mazes.append(
                {
                    "image": self._publish(name, embed_credits(name, svg, self._site_context.credits)),
                    "width": width,
                    "height": height,
                    "alt": self._alt_text(puzzle, group.keys.view),
                }
            )
        return self._site_context.build.templates.render(
            "site/figure.html",
            mazes=mazes,
            caption=group.keys.caption or group.keys.title,
            view=group.keys.view,
            labels=self._site_context.look.labels,
        )

    def _alt_text(self, puzzle: Puzzle, view: str) -> str:
        """Return what a figure shows, such as "Answer: Hexagon maze"."""
        look = self._site_context.look
        sort = descriptions.name_of_sort(look, maze_pages.kinds_of(puzzle))
        if view == "puzzle":
            return sort
        return look.say(
            "named_value", name=look.labels["distances" if view in COLOURED_VIEWS else "answer"], value=sort
        )

    def _publish(self, name: str, data: bytes) -> str:
        """Put a file beside the page, and return its address."""
        self._files[name] = paths.SiteFile.at(self._path + name, data, self._site_context.owner)
        return paths.relative_address(self._path, self._path + name)


def _make_safe_copy(file: Path | EmbeddedPicture) -> tuple[str, bytes]:
    """Return the ending and the bytes under which a host can serve a user's file without running script."""
    ending = file.suffix.lower()
    try:
        if ending == ".svg":
            return ending, safe_svg(file.read_bytes())
        # Any other name is a picture's, which a host might take for a page. Browsers go by its bytes.
        return web.copy_for_browsers(ending if ending in DOWNLOAD_SUFFIXES else ".png", file.read_bytes())
    except limits.PictureError as error:
        raise refusal(
            Where(file if isinstance(file, Path) else Path(file.name)), f"the picture {error}"
        ) from error
