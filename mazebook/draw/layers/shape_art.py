"""Works out which parts of a shape's picture show round the maze's floor and through its holes.

A shape's outline names its picture, so the stored outlines of generator 2 keep OpenMoji's, and only they are
drawn here. `shape_picture.py` draws the pictures of later shapes.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

from mazebook.art import PICTURE_SIDE, PicturePath, is_dark, read_shape_picture
from mazebook.core import Backdrop, Border, move_point, place_run
from mazebook.draw.drawing import BLACK, WHITE, Fill, Mark, Stroke
from mazebook.draw.geometry.regions import Region

TRACING_ERROR = 0.004 * PICTURE_SIDE
"""How far the floor's outline may lie from the edge that it follows, in the picture's own units."""
LONGEST_TIP_UNITS = 28
"""A corner of the picture that reaches no farther beyond the floor would be a blot, and is left out."""
WIDEST_NOTCH_UNITS = 50
"""The picture stays in a gap of the floor up to this wide, which would otherwise be taken for a way in."""
SLIVER_UNITS = 22
"""A colour of which the floor leaves a thinner patch than this is a sliver, and takes the floor's colour."""
SLIVER_IN_PICTURE = 0.014 * PICTURE_SIDE
"""A patch is a sliver too if it is thinner than this in the picture's own units."""
LARGEST_CRUMB_AREA = 60 * 60
"""A piece of no more square units than this is left out when an opening parts it from the shape."""
DOORWAY_DEPTHS_UNITS = (20, 35, 50, 70, 100)
HAIRLINE_UNITS = 2


def placed_picture(backdrop: Backdrop, *, line_art: bool) -> list[PicturePath]:
    """Return the paths of a shape's whole picture, scaled and moved to where it lies on the grid."""
    scale = backdrop.square.width / PICTURE_SIDE
    return [
        path._replace(
            runs=tuple(place_run(run, scale, backdrop.square.corners[0]) for run in path.runs),
            width=path.width * scale,
        )
        for path in read_shape_picture(backdrop.picture, line_art=line_art)
    ]


def line_width(path: PicturePath, edge_width: float) -> float:
    """Return the width of a line of the picture. Its edges take `edge_width`, and no line is thinner."""
    return edge_width if path.stroke in (BLACK, path.fill) else max(edge_width, path.width)


class ShapeArt:
    """A shape's picture, less what the maze's floor hides and what would shut an opening.

    A doorway is the strip that is cut through the picture in front of an opening.
    """

    def __init__(self, backdrop: Backdrop, openings: Sequence[Border], verge: float, is_black: bool) -> None:
        scale = backdrop.square.width / PICTURE_SIDE
        self._paths = placed_picture(backdrop, line_art=is_black)
        self._whitened_lines = [
            run
            for path, coloured in zip(self._paths, placed_picture(backdrop, line_art=False))
            if path.stroke == WHITE and coloured.stroke != WHITE
            for run in path.runs
        ]
        self._fills = [Region.inside(path.runs if path.fill else ()) for path in self._paths]
        self._body = Region.union(self._fills)
        lines = (run for path in self._paths if path.stroke for run in path.runs)
        self._body_and_lines = self._body | Region.along(lines, HAIRLINE_UNITS)
        self._floor = Region.inside(backdrop.floor).grown(verge)
        self._seam_width = max(HAIRLINE_UNITS, TRACING_ERROR * scale)
        self._sliver_width = max(SLIVER_UNITS, SLIVER_IN_PICTURE * scale)
        self._doorways = Region.union(self._doorway(side, verge) for side in openings)

    def marks(self, floor_colour: str, edge_width: float) -> Iterator[Mark]:
        """Yield the marks of the visible picture. `edge_width` is the weight of the maze's own outline."""
        for path, fill, slivers in zip(self._paths, self._fills, self._slivers(edge_width)):
            visible = fill & self._visible
            for region, colour in ((visible - slivers, path.fill), (visible & slivers, floor_colour)):
                if region and colour:
                    yield Fill(region.runs, colour)
            lined = self._visible - slivers.grown(edge_width) if path.stroke == path.fill else self._visible
            runs = lined.lines_within(path.runs) if path.stroke else []
            if path.stroke and runs:
                yield Stroke(runs, path.stroke, line_width(path, edge_width))
        # Line art has turned coloured lines white. Those that stand alone or make an edge must still show.
        if lost := (self._visible - self._body.grown(-HAIRLINE_UNITS)).lines_within(self._whitened_lines):
            yield Stroke(lost, BLACK, edge_width)
        # Where a doorway cuts the picture, a line closes it again.
        beyond_floor = (self._body & self._visible.grown(HAIRLINE_UNITS)) - self._floor
        if cut_edges := beyond_floor.lines_within(self._doorways.runs):
            yield Stroke(cut_edges, BLACK, edge_width)

    @cached_property
    def _visible(self) -> Region:
        """Where the picture is drawn: over whole pieces of it, and on to the floor that they touch."""
        hidden = self._floor.grown(self._seam_width)
        beside_floor = hidden.grown(HAIRLINE_UNITS)
        beside_doorways = self._doorways.grown(HAIRLINE_UNITS)
        within_tips = hidden.grown(LONGEST_TIP_UNITS)
        with_notches = self._floor.closed(WIDEST_NOTCH_UNITS / 2).without_holes()

        def is_kept(piece: Region) -> bool:
            if piece & beside_floor:
                return bool(piece - within_tips or piece & with_notches)
            return piece.area > LARGEST_CRUMB_AREA or not piece & beside_doorways

        kept = Region.union(filter(is_kept, (self._body_and_lines - hidden - self._doorways).pieces()))
        return kept.grown(3 * self._seam_width) - self._floor.grown(-HAIRLINE_UNITS) - self._doorways

    def _doorway(self, side: Border, verge: float) -> Region:
        """Return the way straight out from an opening, as far as it takes to be clear of the picture."""
        sill = (side.start, *side.via, side.end)
        for depth in DOORWAY_DEPTHS_UNITS:
            far_edge = tuple(move_point(point, side.outward, verge + depth) for point in sill)
            if not self._body_and_lines.lines_within([far_edge]):
                break
        near_edge = (
            move_point(point, side.outward, -self._seam_width - HAIRLINE_UNITS) for point in sill[::-1]
        )
        return Region.inside([(*far_edge, *near_edge)])

    def _slivers(self, edge_width: float) -> list[Region]:
        """Return for each fill the thin patches that are left of it where the floor hides the rest."""
        covered = self._floor.grown(edge_width / 2)
        slivers = []
        for path, fill in zip(reversed(self._paths), reversed(self._fills)):
            if path.stroke and path.stroke != path.fill:
                covered |= Region.along(path.runs, line_width(path, edge_width))
            is_coloured = path.fill != WHITE and not is_dark(path.fill)
            under_floor = Region.union(
                piece for piece in fill.pieces() if is_coloured and piece & self._floor
            )
            patches = ((under_floor & self._visible) - covered).pieces()
            thin = (patch for patch in patches if not patch.grown(-self._sliver_width / 2))
            slivers.append(Region.union(thin).grown(HAIRLINE_UNITS))
            covered |= fill
        return slivers[::-1]
