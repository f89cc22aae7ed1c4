"""Reads and checks the options of `mazebook export`."""

from dataclasses import dataclass

from mazebook.presets.looks import INKS
from mazebook.presets.papers import INCH, MM, PAPERS, Paper
from mazebook.spec import values
from mazebook.spec.files.project import UsageError

FORMATS = ("png", "svg", "pdf")
USUAL_DPI = 300
DPI_RANGE = (72, 1200)


@dataclass(frozen=True)
class ExportOptions:
    """What an export is asked to make."""

    formats: tuple[str, ...]
    dpi: int
    papers: tuple[Paper, ...]  # Empty for the document's own.
    is_transparent: bool
    inks: tuple[str, ...] = ()  # Empty for the document's own.
    name: str = ""  # What the names of the PDFs begin with. Empty for the document's slug.

    @classmethod
    def read(
        cls, formats: str, dpi: str, papers: str, inks: str = "", *, is_transparent: bool
    ) -> "ExportOptions":
        """Read the options as they were typed, with commas between the items of a list."""
        asked_for = values.argument("--format", values.several(values.one_of(FORMATS)), formats)
        if not asked_for:
            raise UsageError(f"--format names nothing; give one or more of: {', '.join(FORMATS)}")
        if is_transparent and set(asked_for) == {"pdf"}:
            raise UsageError("--transparent is for pictures; add png or svg to --format")
        sizes = values.argument("--paper", values.several(values.paper), papers)
        return cls(
            tuple(name for name in FORMATS if name in asked_for),
            read_dpi("--dpi", dpi),
            tuple({paper_name(size): size for size in sizes}.values()),
            is_transparent,
            tuple(dict.fromkeys(values.argument("--ink", values.several(values.one_of(INKS)), inks))),
        )


def read_dpi(key: str, value: object) -> int:
    """Read a resolution, or refuse it under the name `key`."""
    return values.argument(key, values.whole_number(*DPI_RANGE), value)


def paper_name(paper: Paper) -> str:
    """Return a paper's name for a file, as the key `paper` takes it. One size always has the same name."""
    for name, (width, height) in PAPERS.items():
        for sides, turn in (((width, height), ""), ((height, width), "-landscape")):
            if all(abs(side - own) < 0.5 for side, own in zip(sides, paper)):
                return name + turn
    is_metric = any(round(side / INCH, 3) != round(side / INCH, 9) for side in paper)
    unit, points = ("mm", MM) if is_metric else ("in", INCH)
    return f"{paper.width / points:g}x{paper.height / points:g}{unit}"
