"""Paints the mazes and drawings for which the typesetter leaves gaps. It needs no WeasyPrint."""

import re
from collections.abc import Callable, Iterable, Iterator

from mazebook.draw.drawing import Drawing
from mazebook.draw.pdf import PdfPainter
from mazebook.draw.views import draw
from mazebook.layout.jobs import Art, Backing, Gap, Job, Paintings
from mazebook.system.workers import Workers

SIZED_IMAGE = re.compile(r'src="(art/\d+)" style="[^"]*\bwidth: ([\d.]+)pt; height: ([\d.]+)pt')
IN_A_TASK = 12
Task = list[tuple[Gap, Art]]


def start_painting(job: Job, workers: Workers, doing: str) -> Callable[[Iterable[Gap]], Paintings]:
    """Begins with what the HTML lets it foresee. What it returns takes the true gaps, and does the rest."""
    foreseen = dict.fromkeys(_foreseen(job))
    early = workers.map(paint, _tasks(job, foreseen), doing)

    def finish(gaps: Iterable[Gap]) -> Paintings:
        paintings = Paintings({}, PdfPainter())
        for painted in (*early, *workers.map(paint, _tasks(job, sorted({*gaps} - {*foreseen})), doing)):
            paintings.operators.update(painted.operators)
            paintings.painter.adopt(painted.painter)
        return paintings

    return finish


def paint(task: Task) -> Paintings:
    painter = PdfPainter()
    return Paintings({gap.mark: _operators(art, gap.scale, painter).encode() for gap, art in task}, painter)


def _operators(art: Art, scale: float, painter: PdfPainter) -> str:
    if isinstance(art, Backing):
        art = art.draw()
    if isinstance(art, Drawing):
        return f"/Picture BMC\n{painter.paint(art)}\nEMC"
    painted = painter.paint(draw(art.maze, art.view, art.style, scale))
    return f"/Maze << /Role /{art.role} /Number {art.number} >> BDC\n{painted}\nEMC"


def _tasks(job: Job, gaps: Iterable[Gap]) -> list[Task]:
    """A maze's puzzle, its backing and its answer go together, as they share much of their geometry."""
    work = sorted(
        ((gap, job.art[gap.address]) for gap in gaps), key=lambda pair: getattr(pair[1], "number", 0)
    )
    return [work[at : at + IN_A_TASK] for at in range(0, len(work), IN_A_TASK)]


def _foreseen(job: Job) -> Iterator[Gap]:
    for address, width, height in SIZED_IMAGE.findall(job.html):
        if frame := job.frames.get(address):
            yield frame.gap(address, frame.zoom(float(width), float(height)))
