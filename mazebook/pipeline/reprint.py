"""Makes a lost sheet again, which it finds by its code, its pupil's name, or its place in the class."""

from pathlib import Path
from typing import NamedTuple

from mazebook.compose.documents import Document, Puzzle
from mazebook.faults import ContentError, Fault, Where, path_as_typed, refusal, suggestion
from mazebook.layout.build_context import BuildContext
from mazebook.layout.handout.paging import split_into_groups
from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pipeline import stages
from mazebook.pipeline.document_pdfs import loose_sheets
from mazebook.spec.files.project import Project, UsageError
from mazebook.spec.files.slugs import slug_of
from mazebook.system.staged_files import write_file
from mazebook.system.workers import Workers


class LostSheet(NamedTuple):
    """What could be reprinted: all the puzzles of one pupil, or the one puzzle that has a code."""

    document: Document
    puzzles: list[Puzzle]

    @property
    def pupil(self) -> str:
        return self.puzzles[0].pupil or ""


def reprint_sheet(wanted: str, project: Project, output: Path | None) -> Path:
    """Write a PDF of the sheet that has the `wanted` code or name, and return its path."""
    if output and output.suffix.lower() != ".pdf":
        raise UsageError(f"{output} is not a PDF; end its name in .pdf")
    with Workers() as workers:
        edition, context = stages.prepare(project, stages.BuildOptions(), workers)
        document, puzzles = _find_sheet(wanted, edition.documents, Where(project.chosen))
        pdf = _print_alone(document, puzzles, context)
    output = output or project.output / "reprints" / f"{document.spec.slug}-{puzzles[0].code}.pdf"
    write_file(output, pdf)
    return path_as_typed(output)


def reprint_for_pupil(index: int, project: Project, workers: Workers) -> bytes:
    """Return a PDF of all the sheets of one pupil, by their index in the class of the chosen document."""
    edition, context = stages.prepare(project, stages.BuildOptions(), workers)
    for document in edition.documents:
        if index < len(document.spec.pupils):
            puzzles = list(split_into_groups(document.puzzles, document.spec.mazes_each))[index]
            return _print_alone(document, puzzles, context)
    raise UsageError("this pupil has no sheet; see that the sheet is not a draft, and try again")


def _print_alone(document: Document, puzzles: list[Puzzle], context: BuildContext) -> bytes:
    sheets = loose_sheets(document.spec).set_again(document, context, puzzles)
    context.faults.stop_if_any()
    return assemble_for_reading(sheets, document.spec)


def _find_sheet(wanted: str, documents: tuple[Document, ...], where: Where) -> LostSheet:
    """Return the one sheet that matches: by its code, or else by a whole name, or else by part of one."""
    by_code = [
        LostSheet(document, [puzzle])
        for document in documents
        for puzzle in document.puzzles
        if puzzle.code == wanted.strip().upper()
    ]
    sheets = [
        LostSheet(document, puzzles)
        for document in documents
        for puzzles in split_into_groups(document.puzzles, document.spec.mazes_each or 1)
        if puzzles[0].pupil
    ]
    matches = (
        by_code
        or [sheet for sheet in sheets if _words_of(sheet.pupil) == _words_of(wanted)]
        or [sheet for sheet in sheets if _words_of(sheet.pupil) >= _words_of(wanted)]
    )
    if not matches:
        nearest = suggestion(wanted, (sheet.pupil for sheet in sheets))
        remedy = nearest if nearest.endswith("?") else "look it up in the key"
        raise refusal(where, f"no sheet has the code or name `{wanted}`; {remedy}")
    if len({match.puzzles[0].code for match in matches}) > 1:
        problem = f"is one of {len(matches)} matches; run reprint with the code"
        raise ContentError(
            *(
                Fault(document.spec.start, f"{first.pupil}, sheet {first.number}, {problem} {first.code}")
                for document, (first, *_) in matches
            )
        )
    return matches[0]


def _words_of(name: str) -> set[str]:
    """Return the words of a name in a form in which case and accents do not matter."""
    return set(slug_of(name).split("-"))
