"""A Markdown body on the site, with its figures and the files that it names."""

import re
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup

from mazebook.compose.documents import Figures
from mazebook.draw.style import Style
from mazebook.faults import Where, refusal
from mazebook.layout.display import figure_view
from mazebook.layout.text.credits import credited
from mazebook.readers.pictures.limits import PictureError
from mazebook.readers.pictures.web import for_browsers
from mazebook.site.maze_assets import Figure, paint_figure
from mazebook.site.paths import SiteFile, href
from mazebook.site.safe_svg import safe_svg
from mazebook.site.site_context import SiteContext
from mazebook.spec.maze_groups import MazeGroup
from mazebook.spec.outline import DOWNLOADS
from mazebook.spec.project import slug_of
from mazebook.spec.prose import EmbeddedPicture, Link, Prose, Target

SCROLLING = r'<div class="scrolls" tabindex="0">\g<0></div>'
"""Round a table, which may be wider than a phone. With the focus, the arrow keys scroll it."""


class Body:
    def __init__(
        self, prose: Prose, page: str, figures: Figures, style: Style, site: SiteContext, credits: list[str]
    ) -> None:
        """Sets the workers going on its figures."""
        self._credits = credits
        self._prose, self._page, self._figures, self._site_context = prose, page, figures, site
        wanted = [
            Figure(puzzle.maze, figure_view(group, puzzle), style)
            for group in prose.figures
            for puzzle in figures[group]
        ]
        self._painted = enumerate(site.context.workers.map(paint_figure, wanted, "Drawing figures", 4), 1)
        self._files: dict[str, bytes] = {}

    def finish(self) -> tuple[Markup, list[SiteFile]]:
        """Its HTML, and the files that lie beside its page."""
        blocks = {group: self._figure(group) for group in self._prose.figures}
        filled = self._prose.filled(self._address, blocks.__getitem__)
        html = Markup(re.sub(r"(?s)<table\b.*?</table>", SCROLLING, filled))
        return html, [SiteFile.at(path, data, self._site_context.owner) for path, data in self._files.items()]

    def _address(self, target: Target) -> str | None:
        if isinstance(target, Link):
            return self._site_context.address_of(target, self._page)
        ending, data = _for_the_web(target)
        # Two folders may each hold a file of this name.
        digest = sha256(data).hexdigest()[:6]
        return self._keep(f"{slug_of(target.stem)}-{digest}{ending}", data)

    def _figure(self, group: MazeGroup) -> str:
        mazes = [
            {"image": self._keep_drawing(f"figure-{number}.svg", svg), "width": width, "height": height}
            for _, (number, (svg, (width, height))) in zip(self._figures[group], self._painted)
        ]
        return self._site_context.context.templates.render(
            "site/figure.html",
            mazes=mazes,
            caption=group.keys.caption or group.keys.title,
            view=group.keys.view,
            labels=self._site_context.look.labels,
        )

    def _keep_drawing(self, name: str, svg: bytes) -> str:
        return self._keep(name, credited(name, svg, self._credits))

    def _keep(self, name: str, data: bytes) -> str:
        self._files[path := self._page + name] = data
        return href(self._page, path)


def _for_the_web(file: Path | EmbeddedPicture) -> tuple[str, bytes]:
    """Return the ending and the bytes under which a host can serve a user's file without running script."""
    ending = file.suffix.lower()
    try:
        if ending == ".svg":
            return ending, safe_svg(file.read_bytes())
        # Any other name is a picture's, which a host might take for a page. Browsers go by its bytes.
        return for_browsers(ending if ending in DOWNLOADS else ".png", file.read_bytes())
    except PictureError as error:
        where = Where(file if isinstance(file, Path) else Path(file.name))
        raise refusal(where, f"the picture {error}") from error
