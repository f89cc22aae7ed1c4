"""The parts of a shape's picture that show round its floor and through its holes.

Lengths are in units of the grid, unless they are given as a share of the picture's `SIDE`.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

from mazebook.art import SIDE, Outline, read_shape_picture
from mazebook.art.outline import is_dark
from mazebook.core.geometry import Border, Run, moved, placed
from mazebook.core.grids.tiling import Backdrop
from mazebook.draw.drawing import BLACK, WHITE, Fill, Mark, Stroke
from mazebook.draw.regions import Region

TRACING_ERROR = 0.004 * SIDE
"""How far the floor's outline may lie from the edge of the picture that it follows."""
LONGEST_TIP = 28
"""A corner of the picture that reaches no farther beyond the floor would be a blot, and is left out."""
WIDEST_NOTCH = 50
"""The picture stays in a gap of the floor up to this wide, which would otherwise be taken for a way in."""
THINNEST_PATCH = 22
THINNEST_IN_PICTURE = 0.014 * SIDE
"""A colour of which the floor leaves less than either width is a sliver, and takes the floor's colour."""
LARGEST_CRUMB = 60 * 60
"""A piece of no more area is left out when an opening parts it from the shape."""
DOORWAY_DEPTHS = (20, 35, 50, 70, 100)
HAIRLINE = 2


def laid_picture(backdrop: Backdrop, *, line_art: bool) -> list[Outline]:
    """Return the whole picture, where it lies on the grid."""
    scale = backdrop.square.width / SIDE
    return [
        outline._replace(
            runs=tuple(placed(run, scale, backdrop.square.corners[0]) for run in outline.runs),
            width=outline.width * scale,
        )
        for outline in read_shape_picture(backdrop.emoji, line_art=line_art)
    ]


class ShapeArt:
    """A picture, less what the floor hides and what would shut an opening."""

    def __init__(self, backdrop: Backdrop, openings: Sequence[Border], verge: float, is_black: bool) -> None:
        scale = backdrop.square.width / SIDE
        self._outlines = laid_picture(backdrop, line_art=is_black)
        self._whitened = [
            run
            for outline, coloured in zip(self._outlines, laid_picture(backdrop, line_art=False))
            if outline.stroke == WHITE != coloured.stroke
            for run in outline.runs
        ]
        self._fills = [Region.inside(outline.runs if outline.fill else ()) for outline in self._outlines]
        self._body = Region.union(self._fills)
        lines = (run for outline in self._outlines if outline.stroke for run in outline.runs)
        self._whole = self._body | Region.along(lines, HAIRLINE)
        self._floor = Region.inside(backdrop.floor).grown(verge)
        self._seam = max(HAIRLINE, TRACING_ERROR * scale)
        self._thinnest = max(THINNEST_PATCH, THINNEST_IN_PICTURE * scale)
        self._doorways = Region.union(self._doorway(side, verge) for side in openings)

    def marks(self, floor_colour: str, line: float) -> Iterator[Mark]:
        """Paint it with edges of this weight, which is that of the maze's own outline."""
        for outline, fill, slivers in zip(self._outlines, self._fills, self._slivers(line)):
            shown = fill & self._shown
            for region, colour in ((shown - slivers, outline.fill), (shown & slivers, floor_colour)):
                if region and colour:
                    yield Fill(region.runs, colour)
            lined = self._shown - slivers.grown(line) if outline.stroke == outline.fill else self._shown
            if outline.stroke and (runs := lined.lines_within(outline.runs)):
                yield Stroke(runs, outline.stroke, line_width(outline, line))
        # Line art has turned coloured lines white. Those that stand alone or make an edge must still show.
        if lost := (self._shown - self._body.grown(-HAIRLINE)).lines_within(self._whitened):
            yield Stroke(lost, BLACK, line)
        # Where a doorway cuts the picture, a line closes it again.
        cut = (self._body & self._shown.grown(HAIRLINE)) - self._floor
        if jambs := cut.lines_within(self._doorways.runs):
            yield Stroke(jambs, BLACK, line)

    @cached_property
    def _shown(self) -> Region:
        """Where the picture is drawn: over whole pieces of it, and on to the floor that they touch."""
        hidden = self._floor.grown(self._seam)
        beside_floor = hidden.grown(HAIRLINE)
        beside_doorways = self._doorways.grown(HAIRLINE)
        within_tips = hidden.grown(LONGEST_TIP)
        with_notches = self._floor.closed(WIDEST_NOTCH / 2).without_holes()

        def is_shown(piece: Region) -> bool:
            if piece & beside_floor:
                return bool(piece - within_tips or piece & with_notches)
            return piece.area > LARGEST_CRUMB or not piece & beside_doorways

        pieces = filter(is_shown, (self._whole - hidden - self._doorways).pieces())
        return Region.union(pieces).grown(3 * self._seam) - self._floor.grown(-HAIRLINE) - self._doorways

    def _doorway(self, side: Border, verge: float) -> Region:
        """Return the way straight out from an opening, as far as it takes to be clear of the picture."""
        sill: Run = (side.start, *side.via, side.end)
        for depth in DOORWAY_DEPTHS:
            far_edge = tuple(moved((x, y), side.outward, verge + depth) for x, y in sill)
            if not self._whole.lines_within([far_edge]):
                break
        near_edge = (moved((x, y), side.outward, -self._seam - HAIRLINE) for x, y in reversed(sill))
        return Region.inside([(*far_edge, *near_edge)])

    def _slivers(self, line: float) -> list[Region]:
        """Return for each fill the thin patches that are left of it where the floor hides the rest."""
        covered = self._floor.grown(line / 2)
        slivers = []
        for outline, fill in zip(reversed(self._outlines), reversed(self._fills)):
            if outline.stroke and outline.stroke != outline.fill:
                covered |= Region.along(outline.runs, line_width(outline, line))
            is_colour = outline.fill != WHITE and not is_dark(outline.fill)
            cut = Region.union(piece for piece in fill.pieces() if is_colour and piece & self._floor)
            patches = ((cut & self._shown) - covered).pieces()
            thin = (patch for patch in patches if not patch.grown(-self._thinnest / 2))
            slivers.append(Region.union(thin).grown(HAIRLINE))
            covered |= fill
        return slivers[::-1]


def line_width(outline: Outline, line: float) -> float:
    """Return the width of a picture's line. Its edges take `line`, the weight of the maze's own outline."""
    return line if outline.stroke in (BLACK, outline.fill) else max(line, outline.width)
