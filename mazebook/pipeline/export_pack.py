"""Every file of an export, one after another."""

from collections.abc import Iterator
from dataclasses import replace

from mazebook.compose.documents import Document, Puzzle
from mazebook.export.home_printing import for_home, with_cover
from mazebook.export.images import MazeImage, image_png, image_svg, pixel_size
from mazebook.export.index import index_csv
from mazebook.export.options import ExportOptions, paper_name
from mazebook.export.shop_pictures import Sample, listing_pictures
from mazebook.faults import Faults
from mazebook.layout import display
from mazebook.layout.build_context import BuildContext
from mazebook.layout.text.credits import credited, credits_of
from mazebook.pipeline.document_pdfs import Printed, pdf_name, print_document
from mazebook.presets.papers import INCH, Paper
from mazebook.spec.specs import DocumentSpec

PAINTERS = {"svg": image_svg, "png": image_png}
EXAMPLE_PAPER = Paper(4 * INCH, 3 * INCH)
INDEX = "index.csv"
LICENCE_NOTICE = """\
In the files below, the pictures from OpenMoji, and the mazes and scenery adapted from them, are under the
licence Creative Commons Attribution-ShareAlike 4.0 International (CC BY-SA 4.0):
https://creativecommons.org/licenses/by-sa/4.0/
Show the credit above wherever you use them. The licence does not cover the rest of these files."""

File = tuple[str, bytes]


def settled(options: ExportOptions, spec: DocumentSpec) -> ExportOptions:
    """With a paper, and sure to be within the limits. It needs no maze, so a refusal comes at once."""
    papers = options.papers or (spec.keys.paper,)
    if "png" in options.formats:
        pixel_size(papers[0], options.dpi)
    return replace(options, papers=papers)


def pack(document: Document, options: ExportOptions, context: BuildContext) -> Iterator[File]:
    """Yield each file with any credit that is due, and then the list of those that bear it."""
    credits = credits_of(document.spec)
    with_pictures = []
    for name, data in _files(document, options, context):
        yield name, credited(name, data, credits)
        if name != INDEX:
            with_pictures.append(name)
    if credits:
        lines = [*credits, "", LICENCE_NOTICE, "", *sorted(with_pictures)]
        yield "CREDITS.txt", "".join(f"{line}\n" for line in lines).encode()


def _files(document: Document, options: ExportOptions, context: BuildContext) -> Iterator[File]:
    """The PDFs come first, as they alone can still find a fault."""
    if "pdf" in options.formats:
        for done, paper in enumerate(options.papers):
            context.workers.report(f"Setting the pages on {paper_name(paper)}", done, len(options.papers))
            yield from _pdfs(document, paper, context, has_listing=not done)
    context.faults.stop_if_any()

    home = for_home(document, options.papers[0])
    kinds = [kind for kind in PAINTERS if kind in options.formats]
    images = {puzzle.number: _images(puzzle, home.spec, options) for puzzle in home.puzzles}
    digits = max(3, len(str(max(images))))

    def name(folder: str, number: int, kind: str) -> str:
        return f"{folder}s/{number:0{digits}}.{kind}"

    for kind in kinds:
        jobs = {name(role, n, kind): image for n in images for role, image in images[n].items()}
        jobs |= {f"examples/{tag}.{kind}": image for tag, image in _examples(home, options).items()}
        yield from zip(jobs, context.workers.map(PAINTERS[kind], jobs.values(), f"Drawing {kind.upper()}s"))
    rows = [
        _facts(puzzle, chapter.spec.title, home.spec)
        | {f"{role}_{k}": name(role, puzzle.number, k) for k in kinds for role in images[puzzle.number]}
        for chapter in home.chapters
        for puzzle in chapter.puzzles
    ]
    yield INDEX, index_csv(sorted(rows, key=lambda row: row["number"]))


def _pdfs(document: Document, paper: Paper, context: BuildContext, *, has_listing: bool) -> Iterator[File]:
    spec, own = document.spec, replace(context, faults=Faults())
    printed = print_document(for_home(document, paper), own)
    book, key = (printed.files.get(pdf_name(spec.slug, part), b"") for part in ("", "key"))
    if has_cover := spec.kind.is_bound:
        book = with_cover(book, document, paper, own)
    context.faults.extend(_on_paper(own.faults, paper))
    context.faults.stop_if_any()

    stem = f"{spec.slug}-{paper_name(paper)}"
    yield f"{stem}.pdf", book
    if key:
        yield f"{stem}-key.pdf", key
    if has_listing and not any(pupil.name for pupil in spec.pupils):  # Children's names are for no shop.
        samples = _samples(printed, book, key or book, has_cover=has_cover)
        yield from ((f"listing/{name}", data) for name, data in listing_pictures(samples, spec.look.accent))


def _on_paper(faults: Faults, paper: Paper) -> Faults:
    """The file may not name the paper on which something fails to fit."""
    named = (fault._replace(message=f"on {paper_name(paper)}: {fault.message}") for fault in faults)
    return Faults(dict.fromkeys(named))


def _samples(printed: Printed, book: bytes, answers: bytes, *, has_cover: bool) -> dict[str, Sample]:
    """The first, middle and last pages of puzzles, and the first of answers."""
    pages, shift = sorted(set(printed.puzzle_pages.values())), has_cover - 1
    chosen = dict.fromkeys((pages[0], pages[len(pages) // 2], pages[-1]))
    samples = {"cover": (book, 0)} if has_cover else {}
    samples |= {f"sample-{place}": (book, page + shift) for place, page in enumerate(chosen, 1)}
    if printed.answer_pages:
        samples["sample-answers"] = answers, min(printed.answer_pages.values()) + shift
    return samples


def _images(puzzle: Puzzle, spec: DocumentSpec, options: ExportOptions) -> dict[str, MazeImage]:
    """An answer has its puzzle's pictures, and so lies exactly over it."""
    style, title = display.paper_style(spec, puzzle), display.name_of(puzzle, spec.look.labels)
    paper, view = spec.keys.paper, display.puzzle_view(puzzle)
    image = MazeImage(puzzle.maze, view, style, paper, options.dpi, options.is_transparent, title)
    answer = display.answer_view(puzzle, spec.keys.answers)
    return {"puzzle": image, "answer": image._replace(view=answer, style=replace(style, is_answer=True))}


def _examples(document: Document, options: ExportOptions) -> dict[str, MazeImage]:
    """One for each kind that has a worked example, to place beside its instructions."""
    spec, firsts = document.spec, {puzzle.kind.tag: puzzle for puzzle in reversed(document.puzzles)}
    return {
        tag: MazeImage(
            *example, EXAMPLE_PAPER, options.dpi, options.is_transparent, spec.look.labels["example"]
        )
        for tag, puzzle in sorted(firsts.items())
        if (example := display.example_of(puzzle, display.paper_style(spec, puzzle)))
    }


def _facts(puzzle: Puzzle, chapter: str, spec: DocumentSpec) -> dict[str, str | int]:
    return {
        "number": puzzle.number,
        "title": display.name_of(puzzle, spec.look.labels),
        "chapter": chapter,
        "level": puzzle.level,
        "code": puzzle.code,
        "instructions": " ".join((display.story_of(spec, puzzle), puzzle.kind.prompt(spec.look.say))).strip(),
        "answer": puzzle.kind.outcome(spec.look.say),
    }
