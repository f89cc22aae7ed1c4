"""The measures of a wrap-around cover, in points from the top left of its bleed."""

from dataclasses import dataclass

from mazebook.core.geometry import Box
from mazebook.presets.bindings import Binding
from mazebook.presets.papers import INCH, Paper
from mazebook.presets.printers import Printer
from mazebook.spec.specs import DocumentSpec


@dataclass(frozen=True)
class CoverMeasures:
    printer: Printer
    binding: Binding
    trim: Paper
    pages: int
    thickness: float
    least_type = 0  # Large print is for the pages: a spine and a barcode have no room for it.

    @classmethod
    def of(cls, spec: DocumentSpec, printer: Printer, pages: int) -> "CoverMeasures":
        keys, binding = spec.keys, spec.binding
        return cls(printer, binding, keys.paper, pages, keys.spine or binding.spine(pages, keys.stock) * INCH)

    @property
    def edge(self) -> float:
        """What is cut off all round, or folded in."""
        return self.binding.wrap * INCH

    @property
    def paper(self) -> Paper:
        return Paper(self.front.right + self.edge, self.front.bottom + self.edge)

    @property
    def sheet(self) -> Box:
        return Box(0, 0, *self.paper)

    @property
    def back(self) -> Box:
        """Without its hinge, as is the front."""
        (wider, higher), edge = self.binding.overhang, self.edge
        width = self.trim.width + (wider - self.binding.hinge) * INCH
        return Box(edge, edge, edge + width, edge + self.trim.height + higher * INCH)

    @property
    def spine(self) -> Box:
        left = self.back.right + self.binding.hinge * INCH
        return self.back._replace(left=left, right=left + self.thickness)

    @property
    def front(self) -> Box:
        left = self.spine.right + self.binding.hinge * INCH
        return self.back._replace(left=left, right=left + self.back.width)

    @property
    def em(self) -> float:
        """The size of plain text. All else is in proportion, so that one design suits every trim."""
        return min(self.trim.width, 0.86 * self.trim.height) / 40

    @property
    def margin(self) -> float:
        """From the trim and the folds to the text: what the printer asks for, and some air."""
        return max(self.binding.cover_margin * INCH + 0.4 * self.em, 2.7 * self.em)

    @property
    def height(self) -> float:
        """Of the text, as on a page."""
        return self.back.height - 2 * self.margin

    @property
    def spine_line(self) -> Box:
        """Where the spine's words lie before they are turned: across its middle."""
        x, y = self.spine.at(0.5, 0.5)
        return Box(x - self.height / 2, y, x + self.height / 2, y)

    @property
    def spine_room(self) -> Box | None:
        """Where the printer allows text on the spine, if it does."""
        if self.binding.spine_text_from is None or self.pages < self.binding.spine_text_from:
            return None
        clearance, ends = self.binding.spine_clearance * INCH, self.binding.cover_margin * INCH
        left, top, right, bottom = self.spine
        return Box(left + clearance, top + ends, right - clearance, bottom - ends)

    @property
    def barcode(self) -> Box:
        width, height = (side * INCH for side in self.binding.barcode_zone)
        across, up = (max(inset, self.binding.cover_margin) * INCH for inset in self.binding.barcode_inset)
        right, bottom = self.back.right - across, self.back.bottom - up
        return Box(right - width, bottom - height, right, bottom)
