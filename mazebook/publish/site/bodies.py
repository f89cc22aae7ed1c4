"""A Markdown body on the site, with its figures and the files that it names."""

from hashlib import sha256
from pathlib import Path

from markupsafe import Markup

from mazebook.compose.documents import Figures
from mazebook.draw.style import Style
from mazebook.publish.presenting import figure_view
from mazebook.publish.site.exhibits import Figure, paint_figure
from mazebook.publish.site.frames import Frame
from mazebook.publish.site.paths import SiteFile, href
from mazebook.spec.project import slug_of
from mazebook.spec.prose import Link, Prose
from mazebook.spec.series import Series


class Body:
    def __init__(self, prose: Prose, page: str, figures: Figures, style: Style, frame: Frame) -> None:
        """Sets the workers going on its figures."""
        self._prose, self._page, self._figures, self._frame = prose, page, figures, frame
        wanted = [
            Figure(puzzle.layout, figure_view(series, puzzle), style)
            for series in prose.figures
            for puzzle in figures[series]
        ]
        self._painted = enumerate(frame.workshop.workers.map(paint_figure, wanted, "Drawing figures", 4), 1)
        self._files: dict[str, bytes] = {}

    def finish(self) -> tuple[Markup, list[SiteFile]]:
        """Its HTML, and the files that lie beside its page."""
        blocks = {series: self._figure(series) for series in self._prose.figures}
        html = Markup(self._prose.filled(self._address, blocks.__getitem__))
        return html, [SiteFile.at(path, data, self._frame.owner) for path, data in self._files.items()]

    def _address(self, target: Path | Link) -> str | None:
        if isinstance(target, Link):
            return self._frame.address_of(target, self._page)
        data = target.read_bytes()
        # Two folders may each hold a file of this name.
        return self._keep(
            f"{slug_of(target.stem)}-{sha256(data).hexdigest()[:6]}{target.suffix.lower()}", data
        )

    def _figure(self, series: Series) -> str:
        mazes = [
            {"image": self._keep(f"figure-{number}.svg", svg), "width": width, "height": height}
            for _, (number, (svg, (width, height))) in zip(self._figures[series], self._painted)
        ]
        return self._frame.workshop.templates.render(
            "site/figure.html",
            mazes=mazes,
            caption=series.keys.caption or series.keys.title,
            view=series.keys.view,
            labels=self._frame.look.labels,
        )

    def _keep(self, name: str, data: bytes) -> str:
        self._files[path := self._page + name] = data
        return href(self._page, path)
