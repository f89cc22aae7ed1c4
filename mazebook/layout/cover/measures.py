"""Defines the measures of a wrap-around cover, in points from the top left of its bleed."""

from dataclasses import dataclass

from mazebook.core import Box
from mazebook.presets.bindings import Binding
from mazebook.presets.papers import INCH, Paper
from mazebook.presets.printers import Printer
from mazebook.spec.specs import DocumentSpec


@dataclass(frozen=True)
class CoverMeasures:
    """Where the parts of a cover lie on its sheet. From the left, they are the back, spine and front."""

    printer: Printer
    binding: Binding
    trim: Paper  # The size of the book's pages.
    pages: int
    thickness: float  # The width of the spine.
    least_type = 0  # Large print is for the pages: a spine and a barcode have no room for it.

    @classmethod
    def of(cls, spec: DocumentSpec, printer: Printer, pages: int) -> "CoverMeasures":
        """Return the measures for a book of this many pages."""
        return cls(
            printer,
            spec.binding,
            spec.keys.paper,
            pages,
            spec.keys.spine or spec.binding.spine(pages, spec.keys.stock) * INCH,
        )

    @property
    def edge(self) -> float:
        """The width of what is cut off all round, or folded in."""
        return self.binding.wrap * INCH

    @property
    def paper(self) -> Paper:
        """The size of the whole sheet."""
        return Paper(self.front.right + self.edge, self.front.bottom + self.edge)

    @property
    def sheet(self) -> Box:
        return Box(0, 0, *self.paper)

    @property
    def back(self) -> Box:
        """The box of the back, without its hinge."""
        wider, higher = self.binding.overhang
        width = self.trim.width + (wider - self.binding.hinge) * INCH
        return Box(self.edge, self.edge, self.edge + width, self.edge + self.trim.height + higher * INCH)

    @property
    def spine(self) -> Box:
        left = self.back.right + self.binding.hinge * INCH
        return self.back._replace(left=left, right=left + self.thickness)

    @property
    def front(self) -> Box:
        """The box of the front, without its hinge."""
        left = self.spine.right + self.binding.hinge * INCH
        return self.back._replace(left=left, right=left + self.back.width)

    @property
    def front_room(self) -> Box:
        """The part of the front that lies within the margin."""
        return self.front.grown(-self.margin)

    @property
    def em(self) -> float:
        """The size of plain text. All else is in proportion, so that one design suits every trim."""
        return min(self.trim.width, 0.86 * self.trim.height) / 40

    @property
    def margin(self) -> float:
        """The distance from the trim and the folds to the text: the printer's least, and some air."""
        return max(self.binding.cover_margin * INCH + 0.4 * self.em, 2.7 * self.em)

    @property
    def height(self) -> float:
        """The height within the margins."""
        return self.back.height - 2 * self.margin

    @property
    def spine_line(self) -> Box:
        """The line across the spine's middle on which its words lie before they are turned."""
        x, y = self.spine.at(0.5, 0.5)
        return Box(x - self.height / 2, y, x + self.height / 2, y)

    @property
    def spine_room(self) -> Box | None:
        """The box in which the printer allows text on the spine, or None if it allows none."""
        if self.binding.spine_text_from is None or self.pages < self.binding.spine_text_from:
            return None
        clearance = self.binding.spine_clearance * INCH
        ends = self.binding.cover_margin * INCH
        left, top, right, bottom = self.spine
        return Box(left + clearance, top + ends, right - clearance, bottom - ends)

    @property
    def barcode(self) -> Box:
        """The box on the back that is kept for the barcode."""
        width, height = (side * INCH for side in self.binding.barcode_zone)
        across, up = (max(inset, self.binding.cover_margin) * INCH for inset in self.binding.barcode_inset)
        right, bottom = self.back.right - across, self.back.bottom - up
        return Box(right - width, bottom - height, right, bottom)
