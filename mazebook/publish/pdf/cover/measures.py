"""The measures of a wrap-around cover, in points from the top left of its bleed."""

from dataclasses import dataclass

from mazebook.core.geometry import Box
from mazebook.presets.papers import INCH, Paper
from mazebook.presets.printers import BARCODE_INSET, BLEED, Printer
from mazebook.spec.specs import DocumentSpec

EDGE = BLEED * INCH


@dataclass(frozen=True)
class CoverMeasures:
    printer: Printer
    trim: Paper
    pages: int
    thickness: float

    @classmethod
    def of(cls, spec: DocumentSpec, printer: Printer, pages: int) -> "CoverMeasures":
        keys = spec.keys
        return cls(printer, keys.paper, pages, keys.spine or printer.spine(pages, keys.stock) * INCH)

    @property
    def paper(self) -> Paper:
        return Paper(self.front.right + EDGE, self.front.bottom + EDGE)

    @property
    def sheet(self) -> Box:
        return Box(0, 0, *self.paper)

    @property
    def back(self) -> Box:
        return Box(EDGE, EDGE, EDGE + self.trim.width, EDGE + self.trim.height)

    @property
    def spine(self) -> Box:
        return self.back._replace(left=self.back.right, right=self.back.right + self.thickness)

    @property
    def front(self) -> Box:
        return self.back._replace(left=self.spine.right, right=self.spine.right + self.trim.width)

    @property
    def em(self) -> float:
        """The size of plain text. All else is in proportion, so that one design suits every trim."""
        return min(self.trim.width, 0.86 * self.trim.height) / 40

    @property
    def margin(self) -> float:
        """From the trim and the folds to the text: what the printer asks for, and some air."""
        return max(self.printer.cover_margin * INCH + 0.4 * self.em, 2.7 * self.em)

    @property
    def height(self) -> float:
        """Of the text, as on a page."""
        return self.trim.height - 2 * self.margin

    @property
    def spine_room(self) -> Box | None:
        """Where the printer allows text on the spine, if it does."""
        if self.pages < self.printer.spine_text_from:
            return None
        clearance, ends = self.printer.spine_clearance * INCH, self.printer.cover_margin * INCH
        left, top, right, bottom = self.spine
        return Box(left + clearance, top + ends, right - clearance, bottom - ends)

    @property
    def barcode(self) -> Box:
        width, height = (side * INCH for side in self.printer.barcode_zone)
        _, _, right, bottom = self.back.grown(-max(BARCODE_INSET, self.printer.cover_margin) * INCH)
        return Box(right - width, bottom - height, right, bottom)
