"""`mazebook reprint`: one sheet again, by its code or its pupil's name."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mazebook.cli.saving import save
from mazebook.compose.documents import Document, Puzzle
from mazebook.faults import ContentError, Fault, Where, nearby, refusal, suggestion
from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pdf.documents import set_sheets
from mazebook.pipeline import stages
from mazebook.spec.project import Project, UsageError, slug_of
from mazebook.system.workers import Workers


class Match(NamedTuple):
    document: Document
    puzzles: list[Puzzle]  # All of one pupil's, or the one with the code.


def reprint_sheet(wanted: str, project: Project, output: Path | None) -> Path:
    if output and output.suffix.lower() != ".pdf":
        raise UsageError(f"{output} is not a PDF; end its name in .pdf")
    with Workers() as workers:
        edition, context = stages.prepare(project, stages.Options(), workers)
        document, puzzles = _the_match(wanted, edition.documents, Where(project.chosen))
        sheets = set_sheets(document, context, only=puzzles)
    context.faults.stop_if_any()
    output = output or project.output / "reprints" / f"{document.spec.slug}-{puzzles[0].code}.pdf"
    save(output, assemble_for_reading(sheets, document.spec))
    return nearby(output)


def _the_match(wanted: str, documents: tuple[Document, ...], where: Where) -> Match:
    """A code is best, then a whole name, then part of one. Case and accents do not matter."""
    words, sets = set(slug_of(wanted).split("-")), list(_pupils_sets(documents))
    names = [set(slug_of(match.puzzles[0].pupil or "").split("-")) for match in sets]
    matches = (
        [Match(d, [p]) for d in documents for p in d.puzzles if p.code == wanted.strip().upper()]
        or [match for match, name in zip(sets, names) if name == words]
        or [match for match, name in zip(sets, names) if name >= words]
    )
    if not matches:
        nearest = suggestion(wanted, (match.puzzles[0].pupil or "" for match in sets))
        remedy = nearest if nearest.endswith("?") else "look it up in the key"
        raise refusal(where, f"no sheet has the code or name `{wanted}`; {remedy}")
    if len({match.puzzles[0].code for match in matches}) > 1:
        problem = f"is one of {len(matches)} matches; run reprint with the code"
        choices = ((match.document.spec.start, match.puzzles[0]) for match in matches)
        raise ContentError(
            *(Fault(start, f"{p.pupil}, sheet {p.number}, {problem} {p.code}") for start, p in choices)
        )
    return matches[0]


def _pupils_sets(documents: tuple[Document, ...]) -> Iterator[Match]:
    for document in documents:
        puzzles, each = document.puzzles, document.spec.mazes_each
        for at in range(0, len(puzzles), each or 1):
            if puzzles[at].pupil:
                yield Match(document, puzzles[at : at + each])
