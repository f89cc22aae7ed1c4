"""Joins patches into the areas that a child would colour, and says which are black or mere lines."""

from dataclasses import dataclass, field

from mazebook.art.line_art.centre_line import centre_line_of
from mazebook.art.line_art.patches import Patch
from mazebook.art.masks import PIXELS_PER_UNIT, Mask, grown, shrunk, without
from mazebook.art.paints import Colour
from mazebook.core import Run

SAME_CONTRAST = 9
"""Neighbours that differ less than this are one area, however they lie."""
SHADOW_CONTRAST = 48
HIGHLIGHT_CONTRAST = 95
CREASE_DARKNESS = 22
"""A thin patch that is this much darker than what is round it is a line."""
DARK = 78
"""The lightness below which a small area is solid black."""
LARGEST_BLACK_PIXELS = 1100
LARGEST_EYE_PIXELS = 260
SMALLEST_EYE_PIXELS = 9


@dataclass(eq=False)
class Area:
    """Patches that have no line between them."""

    patches: list[Patch]
    colour: Colour
    visible: Mask
    whole: Mask  # With what is hidden of it.
    is_black: bool = False
    lines: list[tuple[Run, Patch]] = field(default_factory=list)  # The creases and whiskers that lie on it.

    @property
    def size(self) -> int:
        return self.visible.bit_count()


def areas_of(patches: list[Patch], line_width: float) -> list[Area]:
    """Return the areas of a drawing that is inked with a line this wide, in the drawing's units."""
    areas = [Area([patch], patch.colour, patch.visible, patch.mask) for patch in patches]
    joiner = _Joiner(areas, line_width * PIXELS_PER_UNIT)
    for area in sorted(areas, key=lambda area: area.size):
        joiner.join_if_shading(area)
    for area in sorted(areas, key=lambda area: area.size):
        joiner.settle(area)
    return areas


def contrast(a: Colour, b: Colour) -> float:
    """Return how unlike two colours look. A shade of a colour scores less than another hue does."""
    return abs(a.lightness - b.lightness) + 0.2 * abs(a.chroma - b.chroma) + 1.2 * a.hue_difference(b)


class _Joiner:
    """Takes areas out of a list as it joins them to their neighbours."""

    def __init__(self, areas: list[Area], line_pixels: float) -> None:
        self._areas = areas
        self._line_pixels = line_pixels
        self._reach = round(0.55 * line_pixels + 0.9)

    def join_if_shading(self, area: Area) -> None:
        """Join an area to a neighbour of which it is only a shade, a highlight or a continuation."""
        shares, paper_share = self._neighbours(area)
        for other in sorted(shares, key=lambda other: contrast(area.colour, other.colour)):
            if self._is_shading(area, other, shares, paper_share):
                self._join(area, other)
                return

    def settle(self, area: Area) -> None:
        """Make an area black or a line if it is dark or thin, or join it to another if it is too small."""
        shares, paper_share = self._neighbours(area)
        host = max(shares, key=lambda other: shares[other], default=None)
        darker_by = host.colour.lightness - area.colour.lightness if host else 0
        is_thin = self._is_thin(area)
        is_dark = area.colour.lightness < DARK
        if self._is_eye(area, darker_by) and paper_share < 0.3:
            area.is_black = True
        elif not is_thin:
            is_on_dark = host and host.colour.lightness < DARK and host.size > area.size
            area.is_black = is_dark and area.size < LARGEST_BLACK_PIXELS and not is_on_dark
        elif paper_share > 0.6:
            area.is_black = not shrunk(area.visible, max(1, self._reach - 1))
        elif host:
            is_long = self._length(area) > 2 + 3 * self._line_pixels
            if darker_by > CREASE_DARKNESS and is_long and paper_share < 0.25:
                self._make_line(area, host)
            elif is_dark and is_long:
                area.is_black = True
            elif not self._is_eye_white(area, shares):
                touched = [other for other in shares if shares[other] > shares[host] / 3]
                self._join(area, min(touched, key=lambda other: contrast(area.colour, other.colour)))

    def _is_shading(self, area: Area, other: Area, shares: dict[Area, float], paper_share: float) -> bool:
        difference = contrast(area.colour, other.colour)
        if difference < SAME_CONTRAST:
            return shares[other] > 0.08
        if shares[other] < 0.2 or difference > HIGHLIGHT_CONTRAST:
            return False
        darker_by = other.colour.lightness - area.colour.lightness
        is_within = _lies_within(area.whole, other.whole)
        if not is_within and not _lies_within(other.whole, area.whole):
            return difference < SHADOW_CONTRAST and shares[other] > 0.3 and self._is_thin(area, 1)
        if darker_by > 0 and is_within:
            is_crease = darker_by > CREASE_DARKNESS and shares[other] > 0.7 and self._is_thin(area)
            is_limb = paper_share > 0.5 and not self._is_thin(area, 2)
            if is_crease or is_limb or self._is_eye(area, darker_by):
                return False
        is_highlight = (
            darker_by < 0
            and is_within
            and shares[other] > 0.85
            and area.size < other.size / 5
            and area.colour.hue_difference(other.colour) < 16
        )
        return is_highlight or difference < SHADOW_CONTRAST

    def _is_eye(self, area: Area, darker_by: float) -> bool:
        """Tell whether an area is a small dark spot, which is solid black however small the picture."""
        is_dark = area.colour.lightness < DARK + 25 and darker_by > 0.3 * area.colour.lightness
        size = area.size
        return (
            is_dark
            and SMALLEST_EYE_PIXELS <= size <= LARGEST_EYE_PIXELS
            and self._length(area) ** 2 < 4.5 * size
        )

    def _is_eye_white(self, area: Area, shares: dict[Area, float]) -> bool:
        """Tell whether an area is a glint in black that is large enough to print."""
        in_dark = sum(share for other, share in shares.items() if other.colour.lightness < DARK)
        return area.colour.lightness > 190 and in_dark > 0.9 and area.size > self._line_pixels**2

    def _is_thin(self, area: Area, extra: int = 0) -> bool:
        """Tell whether a line round the area would leave next to nothing of it to colour."""
        return shrunk(area.visible, self._reach + extra).bit_count() <= 0.05 * area.size

    def _length(self, area: Area) -> float:
        """Return about half of the area's perimeter, in pixels."""
        return (grown(area.visible).bit_count() - area.size) / 2

    def _neighbours(self, area: Area) -> tuple[dict[Area, float], float]:
        """Return the share of the area's edge that each neighbour has, and the share that the paper has."""
        edge = grown(area.visible) ^ area.visible
        length = edge.bit_count()
        shares = {}
        for other in self._areas:
            if shared := edge & other.visible:
                shares[other] = shared.bit_count() / length
        return shares, 1 - sum(shares.values())

    def _make_line(self, area: Area, host: Area) -> None:
        patch = max(area.patches, key=lambda patch: patch.visible.bit_count())
        if line := centre_line_of(patch, self._reach + 1):
            area.lines.append((line, patch))
            self._join(area, host)
        elif area.colour.lightness < DARK + 25 or not shrunk(area.visible, self._reach):
            area.is_black = True
        else:
            self._join(area, host)

    def _join(self, area: Area, other: Area) -> None:
        if area.size > other.size:
            other.colour = area.colour
        other.patches += area.patches
        other.lines += area.lines
        other.visible |= area.visible
        other.whole |= area.whole
        self._areas.remove(area)


def _lies_within(mask: Mask, other: Mask) -> bool:
    return without(mask, other).bit_count() < 0.15 * mask.bit_count()
