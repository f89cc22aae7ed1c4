"""Joins patches into the areas that a child would colour, and says which are black or mere lines."""

from mazebook.art.line_art.area import DARK, Area, contrast
from mazebook.art.line_art.centre_line import centre_line_of
from mazebook.art.line_art.corrections import Tracing
from mazebook.art.line_art.patches import Patch
from mazebook.art.masks import PIXELS_PER_UNIT, Mask, grown, shrunk, without

SAME_CONTRAST = 9
"""Neighbours that differ less than this are one area, however they lie."""
SHADOW_CONTRAST = 48
HIGHLIGHT_CONTRAST = 95
CREASE_DARKNESS = 22
"""A thin patch that is this much darker than what is round it is a line."""
BOLD_DARKNESS = 70
"""A dark patch that is this much darker than what is round it, as a mouth is, is never lost."""
LARGEST_BLACK_PIXELS = 1300
RIM_PIXELS = 4
"""A band along the edge is the drawing's own outline if it is no more than twice this wide."""
LARGEST_EYE_PIXELS = 750
SMALLEST_EYE_PIXELS = 9
WHITE_LIGHTNESS = 245


def areas_of(patches: list[Patch], line_width: float, tracing: Tracing) -> list[Area]:
    """Return the areas of a drawing that is inked with a line this wide, in the drawing's units."""
    areas = [Area([patch], patch.colour, patch.visible, patch.mask) for patch in patches]
    joiner = _Joiner(areas, line_width * PIXELS_PER_UNIT, tracing)
    for step in (joiner.join_if_shading, joiner.join_if_rim, joiner.settle):
        for area in sorted(areas, key=lambda area: area.size):
            step(area)
    joiner.blacken()
    return areas


class _Joiner:
    """Takes areas out of a list as it joins them to their neighbours."""

    def __init__(self, areas: list[Area], line_pixels: float, tracing: Tracing) -> None:
        self._tracing = tracing
        self._areas = areas
        self._line_pixels = line_pixels
        self._reach = round(0.8 * line_pixels + 0.4) + tracing.coarseness

    def join_if_shading(self, area: Area) -> None:
        """Join an area to a neighbour of which it is only a shade, a highlight or a continuation."""
        shares, paper_share = self._neighbours(area)
        for other in sorted(shares, key=lambda other: contrast(area.colour, other.colour)):
            if self._is_shading(area, other, shares, paper_share):
                self._join(area, other)
                return

    def join_if_rim(self, area: Area) -> None:
        """Join a narrow band along the edge to the area within it, as it would double the outline."""
        shares, paper_share = self._neighbours(area)
        if 0.3 < paper_share < 0.62 and self._tracing.tolerance:
            inner = max(shares, key=lambda other: shares[other])
            is_narrow = shrunk(area.visible, RIM_PIXELS).bit_count() < 0.04 * area.size
            if is_narrow and shares[inner] > 0.25 and area.perimeter / 2 > 12 * RIM_PIXELS:
                area.colour = inner.colour
                self._join(area, inner)

    def settle(self, area: Area) -> None:
        """Make an eye black and a thin area a line, and join to a neighbour what is too small for either."""
        shares, paper_share = self._neighbours(area)
        host = max(shares, key=lambda other: shares[other], default=None)
        darker_by = host.colour.lightness - area.colour.lightness if host else 0
        if paper_share < 0.2 and self._is_eye(area, darker_by):
            area.is_black = True
            return
        is_long = area.perimeter > 4 + 6 * self._line_pixels
        is_line = is_long and paper_share < 0.25 and self._shows_as_line(darker_by)
        is_bold = darker_by > BOLD_DARKNESS and area.is_deep
        may_be_line = is_line and area.perimeter**2 > 17 * area.size and self._is_thin(area, 1 + is_bold)
        if host and may_be_line and self._make_line(area, host):
            return
        if is_bold and paper_share < 0.05 and area.size < LARGEST_EYE_PIXELS and is_long:
            area.is_black = True
        elif not self._is_thin(area, is_line and is_bold):
            return
        elif paper_share > 0.6:
            area.is_black = not shrunk(area.visible, round(0.6 * self._line_pixels))
        elif (is_long and is_bold) or (is_line and darker_by > 0 and not shrunk(area.visible, 2)):
            area.is_black = True
        elif host and not self._is_glint(area, shares):
            touched = [other for other in shares if shares[other] > shares[host] / 3]
            self._join(area, min(touched, key=lambda other: contrast(area.colour, other.colour)))

    def blacken(self) -> None:
        """Make the dark areas black, unless one is large: a dark coat is left white to colour in."""
        dark = [area for area in self._areas if area.is_dark]
        if self._tracing.is_black_kept or all(area.size < LARGEST_BLACK_PIXELS for area in dark):
            for area in dark:
                shares, paper_share = self._neighbours(area)
                on_dark = sum(share for other, share in shares.items() if other.colour.lightness < DARK + 35)
                area.is_black |= on_dark + paper_share < 0.2 or self._tracing.is_black_kept

    def _is_shading(self, area: Area, other: Area, shares: dict[Area, float], paper_share: float) -> bool:
        if not self._tracing.tolerance and (self._is_thin_stroke(area) or self._is_thin_stroke(other)):
            return False
        difference = contrast(area.colour, other.colour)
        if difference < SAME_CONTRAST:
            return shares[other] > 0.08 and difference <= SAME_CONTRAST * self._tracing.tolerance
        if shares[other] < 0.2 or difference > HIGHLIGHT_CONTRAST * self._tracing.tolerance:
            return False
        is_faint = difference < SHADOW_CONTRAST * self._tracing.tolerance
        darker_by = other.colour.lightness - area.colour.lightness
        if not _lies_within(area.whole, other.whole):
            is_base = _lies_within(other.whole, area.whole)
            return is_faint and (is_base or (shares[other] > 0.3 and self._is_thin(area, 1)))
        if darker_by > 0:
            is_crease = self._shows_as_line(darker_by) and shares[other] > 0.7 and self._is_thin(area, 1)
            is_limb = paper_share > 0.5 and not self._is_thin(area, 2)
            return is_faint and not (is_crease or is_limb or self._is_eye(area, darker_by))
        round_pupil = sum(share for one, share in shares.items() if self._is_eye(one, WHITE_LIGHTNESS))
        if area.colour.lightness > WHITE_LIGHTNESS and round_pupil > 0.2:
            return False
        is_highlight = (
            shares[other] > 0.85
            and area.size < other.size / 5
            and area.colour.hue_difference(other.colour) < 16
            and area.colour.chroma < other.colour.chroma + 30
        )
        return is_highlight or is_faint

    def _is_thin_stroke(self, area: Area) -> bool:
        return bool(area.patches[0].centre_line) and self._is_thin(area)

    def _shows_as_line(self, darker_by: float) -> bool:
        """Tell whether a thin area that is this much darker than its ground is drawn."""
        difference = abs(darker_by) if self._tracing.has_light_lines else darker_by
        return difference >= CREASE_DARKNESS * self._tracing.tolerance

    def _is_eye(self, area: Area, darker_by: float) -> bool:
        """Tell whether an area is a small dark spot, which is solid black however small the picture."""
        if not area.is_deep:
            return False
        size = area.size
        most_stretch = 4.5 if size < LARGEST_EYE_PIXELS / 5 else 3.1  # A circle has 2.5.
        is_spot = SMALLEST_EYE_PIXELS <= size <= LARGEST_EYE_PIXELS
        return is_spot and darker_by > 0.3 * area.colour.lightness and self._stretch(area) < most_stretch

    def _stretch(self, area: Area) -> float:
        """Return a number that grows as the area's outline gets longer and narrower."""
        filled = shrunk(grown(area.visible, 3), 3) | area.visible  # An eye has a glint in it.
        size = filled.bit_count()
        return ((grown(filled).bit_count() - size) / 2) ** 2 / size

    def _is_glint(self, area: Area, shares: dict[Area, float]) -> bool:
        """Tell whether an area is a glint in black that is large enough to print."""
        in_dark = sum(share for other, share in shares.items() if other.colour.lightness < DARK)
        return area.colour.lightness > 190 and in_dark > 0.9 and area.size > self._line_pixels**2

    def _is_thin(self, area: Area, extra: int = 0) -> bool:
        """Tell whether a line round the area would leave next to nothing of it to colour."""
        return shrunk(area.visible, self._reach + extra).bit_count() <= 0.05 * area.size

    def _neighbours(self, area: Area) -> tuple[dict[Area, float], float]:
        """Return the share of the area's edge that each neighbour has, and the share that the paper has."""
        shares = {}
        for other in self._areas:
            if shared := area.edge & other.visible:
                shares[other] = shared.bit_count() / area.perimeter
        return shares, 1 - sum(shares.values())

    def _make_line(self, area: Area, host: Area) -> bool:
        """Replace a thin area by the line down its middle, and tell whether it has one."""
        patch = max(area.patches, key=lambda patch: patch.visible.bit_count())
        if patch.visible.bit_count() < 0.7 * area.size:
            return False
        if line := centre_line_of(patch, self._reach + 1):
            area.lines.append((line, patch))
            self._join(area, host)
        return bool(line)

    def _join(self, area: Area, other: Area) -> None:
        if area.size > other.size:
            other.colour = area.colour
        other.patches += area.patches
        other.lines += area.lines
        other.show(other.visible | area.visible)
        other.whole |= area.whole
        self._areas.remove(area)


def _lies_within(mask: Mask, other: Mask) -> bool:
    return without(mask, other).bit_count() < 0.15 * mask.bit_count()
