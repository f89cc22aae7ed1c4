"""What an export is asked for, read and checked."""

from dataclasses import dataclass

from mazebook.presets.papers import INCH, MM, PAPERS, Paper
from mazebook.spec import values
from mazebook.spec.project import UsageError

FORMATS = ("png", "svg", "pdf")
USUAL_DPI, LEAST_DPI, MOST_DPI = 300, 72, 1200


@dataclass(frozen=True)
class ExportOptions:
    formats: tuple[str, ...]
    dpi: int
    papers: tuple[Paper, ...]  # Empty for the document's own.
    is_transparent: bool

    @classmethod
    def read(cls, formats: str, dpi: str, papers: str, *, is_transparent: bool) -> "ExportOptions":
        """Lists are parted by commas."""
        kinds = values.argument("--format", values.several(values.one_of(FORMATS)), formats)
        if not kinds:
            raise UsageError(f"--format names nothing; give one or more of: {', '.join(FORMATS)}")
        if is_transparent and set(kinds) == {"pdf"}:
            raise UsageError("--transparent is for pictures; add png or svg to --format")
        sizes = values.argument("--paper", values.several(values.paper), papers)
        return cls(
            tuple(kind for kind in FORMATS if kind in kinds),
            read_dpi("--dpi", dpi),
            tuple({paper_name(size): size for size in sizes}.values()),
            is_transparent,
        )


def read_dpi(key: str, value: object) -> int:
    return values.argument(key, values.whole(LEAST_DPI, MOST_DPI), value)


def paper_name(paper: Paper) -> str:
    """For a file's name, and as `paper` takes it. One size has one name, however it was typed."""
    for name, (width, height) in PAPERS.items():
        for sides, turn in (((width, height), ""), ((height, width), "-landscape")):
            if all(abs(side - own) < 0.5 for side, own in zip(sides, paper)):
                return name + turn
    is_metric = any(round(side / INCH, 3) != round(side / INCH, 9) for side in paper)
    unit, points = ("mm", MM) if is_metric else ("in", INCH)
    return f"{paper.width / points:g}x{paper.height / points:g}{unit}"
