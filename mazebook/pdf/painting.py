"""Paints the mazes and drawings for which the typesetter leaves gaps. Painting needs no WeasyPrint."""

import re
from collections.abc import Iterable, Iterator

from mazebook.draw import Drawing, Fill, Mark, Stamp, Stroke
from mazebook.draw.geometry.regions import Region
from mazebook.draw.painters.pdf import PdfPainter
from mazebook.layout.laid_out_pages import HtmlPart
from mazebook.layout.placed_art import EMOJI_LAYER, Art, MazeArt, draw_art
from mazebook.pdf.parts import Gap, Paintings
from mazebook.system.workers import Workers

SIZED_IMAGE = re.compile(r'src="(art/\d+)" style="[^"]*\bwidth: ([\d.]+)pt; height: ([\d.]+)pt')
GAPS_IN_A_TASK = 12


class PartPainter:
    """Paints the art of one part in the workers.

    It starts at once on the art whose size the HTML states, so that painting need not wait for typesetting.
    """

    def __init__(self, part: HtmlPart, workers: Workers, doing: str) -> None:
        self._part = part
        self._workers = workers
        self._doing = doing
        self._foreseen = dict.fromkeys(_foreseen_gaps(part))
        self._early_paintings = self._start(self._foreseen)

    def finish(self, gaps: Iterable[Gap]) -> Paintings:
        """Paint whichever of the typesetter's gaps were not foreseen, and return all the paintings."""
        paintings = Paintings({}, PdfPainter())
        for painted in (*self._early_paintings, *self._start(sorted({*gaps} - {*self._foreseen}))):
            paintings.operators.update(painted.operators)
            paintings.painter.merge_resources(painted.painter)
        return paintings

    def _start(self, gaps: Iterable[Gap]) -> Iterator[Paintings]:
        """Start the workers on these gaps, and return the paintings as they come."""
        work = [(gap, self._part.art[gap.address]) for gap in gaps]
        # A maze's puzzle, scenery and answer go together, as they share much of their geometry.
        work.sort(key=lambda pair: getattr(pair[1], "number", 0))
        tasks = [work[at : at + GAPS_IN_A_TASK] for at in range(0, len(work), GAPS_IN_A_TASK)]
        return self._workers.map(paint, tasks, self._doing)


def paint(task: list[tuple[Gap, Art]]) -> Paintings:
    """Paint each piece of art inside a tag, by which preflight finds it again."""
    paintings = Paintings({}, PdfPainter())
    for gap, art in task:
        tag = (
            f"/Maze << /Role /{art.role} /Number {art.number} >> BDC"
            if isinstance(art, MazeArt)
            else "/Picture BMC"
        )
        operators = paintings.painter.paint(_outline_emoji(draw_art(art, gap.scale)))
        paintings.operators[gap.mark] = f"{tag}\n{operators}\nEMC".encode()
    return paintings


def _outline_emoji(drawing: Drawing) -> Drawing:
    """Turn an emoji's lines into filled shapes, as a letter's are, so that small type has no hairlines."""
    if EMOJI_LAYER not in drawing.layers:
        return drawing
    marks: list[Mark] = [
        Fill(Region.along(mark.runs, mark.width).runs, mark.colour) if isinstance(mark, Stroke) else mark
        for stamp in drawing.layers[EMOJI_LAYER]
        if isinstance(stamp, Stamp)
        for mark in stamp.placed_marks()
    ]
    return Drawing(drawing.frame, {EMOJI_LAYER: marks})


def _foreseen_gaps(part: HtmlPart) -> Iterator[Gap]:
    """Yield the gap for each piece of art whose width and height the HTML states."""
    for address, width, height in SIZED_IMAGE.findall(part.html):
        if frame := part.frames.get(address):
            yield Gap.of(address, frame, frame.scale_to_fit(float(width), float(height)))
