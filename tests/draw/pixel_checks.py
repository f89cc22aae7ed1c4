"""Reads a maze's SVG as pixels, and names what is not whole in it.

It knows the maze and the picture that the maze was cut from, but nothing of how they are drawn.
"""

import re
from functools import cached_property, lru_cache

import numpy as np
from cairosvg.parser import Tree
from cairosvg.surface import PNGSurface
from PIL import Image, ImageDraw
from scipy import ndimage

from mazebook.art import PICTURE_SIDE, read_shape_picture
from mazebook.core.geometry import flatten_run, move_point, place_run

ZOOM = 0.4  # Pixels to a unit. A corridor is about 100 units wide.
SURROUND = 60  # Units round the frame, in which whatever a page would cut off shows.
NOTCH = 25  # Half the width, in units, of a gap in the floor that would be taken for a way in.
DOORWAY = 75  # Units in front of an opening, within which art may give way to it.
TIP = 60  # Units by which the floor may round off a corner of the picture.
TOUCHING = np.ones((3, 3))


class Pixels:
    def __init__(self, maze, svg, frame, zoom=ZOOM):
        self.maze = maze
        self.svg = svg
        self.frame = frame
        self.zoom = zoom
        self.box = frame.grown(SURROUND)
        self.size = round(self.box.width * zoom), round(self.box.height * zoom)
        self.backdrop = maze.grid.tiling.backdrop

    def at(self, point):
        return (point[0] - self.box.left) * self.zoom, (point[1] - self.box.top) * self.zoom

    def under(self, array, point):
        x, y = self.at(point)
        return array[int(y), int(x)]

    def layers(self, *names):
        found = re.findall(r'(?s)<g class="(\w+)">\n(.*?)\n</g>', self.svg)
        return "".join(re.sub(r"<g data-text.*", "", marks) for name, marks in found if name in names)

    def painted(self, elements):
        width, height = self.size
        view = f"{self.box.left} {self.box.top} {width / self.zoom} {height / self.zoom}"
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{view}">'
            f'<g stroke-linejoin="round">{elements}</g></svg>'
        )
        return rendered(svg)

    def shadow(self, elements):
        """Wherever they put paint, even white paint."""
        return self.painted(re.sub("#[0-9a-f]{6}", "#000000", elements))[..., 0] < 128

    def sketch(self, paint):
        image = Image.new("L", self.size)
        paint(ImageDraw.Draw(image))
        return np.asarray(image) > 0

    def depth(self, mask):
        """How far each pixel lies within the mask, in units."""
        return depths(mask.tobytes(), mask.shape) / self.zoom

    @cached_property
    def colours(self):
        return self.painted(self.layers("land", "walls"))

    @cached_property
    def inked(self):
        return least_channel(self.colours) < 245

    @cached_property
    def openings(self):
        return [side for side in self.maze.openings if side]

    @cached_property
    def doorways(self):
        def paint(pen):
            for side in self.openings:
                line = (side.start, *side.via, side.end)
                ahead = [move_point(point, side.outward, DOORWAY) for point in line]
                pen.polygon([self.at(point) for point in (*line, *ahead[::-1])], 1)

        return self.sketch(paint)

    @cached_property
    def beyond_floor(self):
        """How far each pixel is from the cells, in units."""

        def paint(pen):
            for outline in self.maze.grid.outlines:
                pen.polygon([self.at(point) for point in flatten_run(outline)], 1)

        return self.depth(~self.sketch(paint))

    @cached_property
    def picture(self):
        """The whole picture that the shape was cut from, with hairlines for its lines."""
        square = self.backdrop.square
        elements = []
        for outline in read_shape_picture(self.backdrop.picture):
            runs = (place_run(run, square.width / PICTURE_SIDE, square.corners[0]) for run in outline.runs)
            path = "".join("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in flatten_run(run)) for run in runs)
            paints = f'fill="{outline.fill or "none"}" stroke="{outline.stroke or "none"}"'
            elements.append(f'<path {paints} stroke-width="5" stroke-linecap="round" d="{path}"/>')
        return "".join(elements)

    @cached_property
    def silhouette(self):
        return self.shadow(self.picture)


@lru_cache(maxsize=16)
def rendered(svg):
    """Straight from Cairo, since a PNG file would take longer than the painting."""
    surface = PNGSurface(Tree(bytestring=svg.encode()), None, 96, background_color="white").cairo
    surface.flush()
    blue_first = np.frombuffer(surface.get_data(), np.uint8).reshape(surface.get_height(), -1, 4)
    return blue_first[..., 2::-1].copy()


def image_of(svg, scale):
    """Return a whole SVG as a Pillow image, at `scale` pixels to a unit."""
    width, height = (
        round(int(side) * scale) for side in re.search(r'viewBox="0 0 (\d+) (\d+)', svg).groups()
    )
    resized = re.sub(r'width="\d+" height="\d+"', f'width="{width}" height="{height}"', svg, count=1)
    return Image.fromarray(rendered(resized))


@lru_cache(maxsize=8)
def depths(mask, shape):
    return ndimage.distance_transform_edt(np.frombuffer(mask, bool).reshape(shape))


def least_channel(colours):
    return np.minimum(np.minimum(colours[..., 0], colours[..., 1]), colours[..., 2])


def is_black(colours):
    return least_channel(255 - colours) > 200


def reached_from_outside(free):
    parts, _ = ndimage.label(free)
    return parts == parts[0, 0]


def has_false_opening(pixels):
    """With the ends shut, paint poured round the maze reaches a cell, or runs deep into the picture."""

    def shut(pen):
        for side in pixels.openings:
            line = (side.start, *side.via, side.end)
            pen.line([pixels.at(point) for point in line], 1, 3, "curve")
            pen.line([pixels.at(side.start), pixels.at(side.middle), pixels.at(side.end)], 1, 3)

    outside = reached_from_outside(~(pixels.inked | pixels.sketch(shut)))
    if any(pixels.under(outside, centre) for centre in pixels.maze.grid.centres):
        return True
    if not pixels.backdrop:
        return False
    lines = re.sub(r'fill="#(?!000000)\w+"', 'fill="none"', pixels.picture)
    enclosed = ~reached_from_outside(least_channel(pixels.painted(lines)) > 128)
    depth = pixels.depth(enclosed & pixels.silhouette)
    is_notch = pixels.depth(pixels.beyond_floor < NOTCH) > NOTCH
    is_inside = (depth > TIP) | (is_notch & (depth > 3))
    return (outside & is_inside & ~pixels.doorways).sum() > 3


def has_blocked_end(pixels):
    """A pencil cannot come from outside to an opening without crossing a black line."""
    too_near = ndimage.binary_dilation(is_black(pixels.colours), iterations=round(8 * pixels.zoom))
    outside = reached_from_outside(~too_near)
    return not all(pixels.under(outside, side.middle) for side in pixels.openings)


def runs_over_frame(pixels):
    def paint(pen):
        left, top, right, bottom = pixels.frame
        pen.rectangle([pixels.at((left - 3, top - 3)), pixels.at((right + 3, bottom + 3))], 1)

    signs = least_channel(pixels.painted(pixels.layers("ends", "signs"))) < 128
    return ((pixels.inked | signs) & ~pixels.sketch(paint)).any()


def has_lost_art(pixels):
    """A line or a colour of the picture, which lies well away from the floor, is missing."""
    if not pixels.backdrop:
        return False
    expected = (least_channel(pixels.painted(pixels.picture)) < 40) & (pixels.beyond_floor > TIP)
    drawn = ndimage.binary_dilation(pixels.shadow(pixels.layers("land")), iterations=2)
    is_by_opening = ndimage.binary_dilation(pixels.doorways, iterations=round(TIP * pixels.zoom))
    return (expected & ~drawn & ~is_by_opening).sum() > 3


def has_specks(pixels):
    """Something small floats beside the maze, though in the picture a line joins it to the body."""
    if not pixels.backdrop:
        return False
    floor = pixels.beyond_floor == 0
    whole, _ = ndimage.label(is_black(pixels.painted(pixels.picture)) | floor, TOUCHING)
    body = whole == whole[floor][0]
    parts, count = ndimage.label(~reached_from_outside(~(pixels.inked | floor)), TOUCHING)
    loose = (parts == part for part in range(1, count + 1) if part != parts[floor][0])
    return any((part & body).any() and part.sum() < (60 * pixels.zoom) ** 2 for part in loose)


def has_slivers(pixels):
    """Of a colour that the floor hides, there shows beside the wall a patch too thin to be seen as art."""
    if not pixels.backdrop:
        return False
    whole, drawn = (
        image @ np.int32((65536, 256, 1)) for image in (pixels.painted(pixels.picture), pixels.colours)
    )
    pieces, _ = ndimage.label(pixels.silhouette & (pixels.beyond_floor > 0))
    for colour in set(re.findall(r'fill="#(\w+)"', pixels.picture)):
        channels = bytes.fromhex(colour)
        if max(channels) - min(channels) < 40:
            continue
        if not (drawn == int(colour, 16)).any():
            continue
        patches, _ = ndimage.label(whole == int(colour, 16))
        hidden = np.isin(patches, patches[(pixels.beyond_floor == 0) & (patches > 0)])
        shown = (drawn == int(colour, 16)) & hidden
        broad = ndimage.binary_erosion(shown, TOUCHING)
        slivers = shown & ~np.isin(pieces, pieces[broad]) & (pixels.beyond_floor < 25)
        if slivers.sum() > 5:
            return True
    return False


def has_blots(pixels):
    """Two kerbs of a road run into each other, and make a line that is thicker than either."""
    walls = pixels.layers("walls")
    width = float(re.search(r'stroke-width="(.*?)"', walls)[1])
    thickened = re.sub(r'stroke-width=".*?"', f'stroke-width="{width + 4}"', walls)
    return pixels.depth(pixels.shadow(thickened)).max() > 0.7 * (width + 4) + 1 / pixels.zoom


def has_broken_road(pixels):
    """The paving, which is the last thing painted on the land, is in more than one piece."""
    paving = pixels.layers("land").splitlines()[-1]
    return ndimage.label(pixels.shadow(paving))[1] != 1


def has_covered_sign(pixels):
    """Two signs, or a sign and the mark of an end, run together."""
    maze = pixels.maze
    names = ("key", "door", "hazard", "item", "stairs")
    cells = {maze.start, maze.finish, *(cell for name in names for cell in maze.signs.get(name, ()))}
    spots = [maze.grid.centre(cell) for cell in cells]
    spots += [dict(maze.grid.sides(a))[b].middle for a, b in maze.one_way]
    parts, _ = ndimage.label(pixels.shadow(pixels.layers("ends", "signs")))
    found = [part for spot in spots if (part := pixels.under(parts, spot))]
    return len(set(found)) < len(found)


def has_covered_art(pixels):
    """An arrow or a picture at an end lies on a line of the shape."""
    lines = is_black(pixels.colours) & (pixels.beyond_floor > 12)
    return (pixels.shadow(pixels.layers("ends")) & lines).sum() > 3
