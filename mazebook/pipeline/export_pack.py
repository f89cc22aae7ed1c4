"""Makes every file of an export, one after another."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from mazebook.art.noto import noto_licence
from mazebook.compose.documents import Document, Puzzle
from mazebook.export.home_printing import for_home, own_ink, with_cover
from mazebook.export.images import MazeImage, image_png, image_svg, pixel_size
from mazebook.export.index import index_csv, index_row
from mazebook.export.options import ExportOptions, paper_name
from mazebook.export.preview_pdf import preview_pdf
from mazebook.export.shop_pictures import SamplePage, listing_pictures
from mazebook.faults import Faults
from mazebook.layout import display
from mazebook.layout.build_context import BuildContext
from mazebook.layout.text.credits import credits_of, embed_credits, is_credited
from mazebook.pdf.file_names import pdf_name
from mazebook.pipeline.document_pdfs import PrintedDocument, print_document
from mazebook.presets.papers import INCH, Paper
from mazebook.spec.appearance.borrowed_art import ArtSource
from mazebook.spec.specs import DocumentSpec

PAINTERS = {"svg": image_svg, "png": image_png}
EXAMPLE_PAPER = Paper(4 * INCH, 3 * INCH)
INDEX_NAME = "index.csv"
LICENCE_NOTICES = {
    ArtSource.NOTO: """\
The files below hold pictures from Noto Emoji, which were flattened or turned into line art. They are under
the Apache License, Version 2.0, which ends this file. Show the credit above wherever you use them.
The licence does not cover the rest of these files.""",
    ArtSource.OPENMOJI: """\
In the files below, the pictures from OpenMoji, and the mazes and scenery adapted from them, are under the
licence Creative Commons Attribution-ShareAlike 4.0 International (CC BY-SA 4.0):
https://creativecommons.org/licenses/by-sa/4.0/
Show the credit above wherever you use them. The licence does not cover the rest of these files.""",
}

PackFile = tuple[str, bytes]
"""A file's name within the pack, and its contents."""


def settle_options(options: ExportOptions, spec: DocumentSpec) -> ExportOptions:
    """Return the options with a paper and an ink, or refuse too large a PNG before any maze is made."""
    papers = options.papers or (spec.keys.paper,)
    if "png" in options.formats:
        pixel_size(papers[0], options.dpi)
    asked = options.inks or (own_ink(spec),)
    inks = tuple(sorted(asked, key=lambda ink: ink == "black"))  # The first has the cover and the pictures.
    return replace(options, papers=papers, inks=inks, name=options.name or spec.slug)


def make_pack_files(document: Document, options: ExportOptions, context: BuildContext) -> Iterator[PackFile]:
    """Yield each file with any credit that is due, and then the list of those that bear it."""
    credits = credits_of(document.spec)
    names = set()
    for name, data in _make_files(document, options, context):
        yield name, embed_credits(name, data, credits)
        names.add(name)
    if credits:
        yield "CREDITS.txt", _credits_text(credits, sorted(names - {INDEX_NAME})).encode()


def _credits_text(credits: list[str], names: list[str]) -> str:
    """Return the credits, what their licences ask, and the names of the files that bear them."""
    notices = [notice for source, notice in LICENCE_NOTICES.items() if is_credited(source, credits)]
    licence = [noto_licence()] if is_credited(ArtSource.NOTO, credits) else []
    return "\n\n".join(["\n".join(credits), *notices, "\n".join(names), *licence]) + "\n"


def _make_files(document: Document, options: ExportOptions, context: BuildContext) -> Iterator[PackFile]:
    # The PDFs come first, as they alone can still find a fault.
    if "pdf" in options.formats:
        editions = list(product(options.inks, options.papers))
        for done, (ink, paper) in enumerate(editions):
            context.workers.report(f"Setting the pages on {paper_name(paper)}", done, len(editions))
            yield from _make_pdfs(document, options, paper, ink, context, with_listing=done == 0)
    context.faults.stop_if_any()
    yield from _make_pictures_and_index(
        for_home(document, options.papers[0], options.inks[0]), options, context
    )


def _make_pdfs(
    document: Document,
    options: ExportOptions,
    paper: Paper,
    ink: str,
    context: BuildContext,
    *,
    with_listing: bool,
) -> Iterator[PackFile]:
    """Yield a document's PDFs on one paper and in one ink, and perhaps pictures of their pages for a shop."""
    spec = document.spec
    on_paper = replace(context, faults=Faults())
    printed = print_document(for_home(document, paper, ink), on_paper)
    # A buyer chooses black to save ink, which a cover in colour would spend.
    has_cover = (spec.kind.is_bound or spec.begins_with_cover) and ink == options.inks[0]
    if has_cover:
        printed.put_cover_first(with_cover(printed.files[printed.pdf], document, paper, on_paper))
    # The user's file may not name the paper on which something fails to fit.
    context.faults.extend(
        replace(fault, message=f"on {paper_name(paper)}: {fault.message}") for fault in on_paper.faults
    )
    context.faults.stop_if_any()

    stem = f"{options.name}-{paper_name(paper)}" + (f"-{ink}" if len(options.inks) > 1 else "")
    yield f"{stem}.pdf", printed.files[printed.pdf]
    if key := printed.files.get(pdf_name(spec.slug, "key")):
        yield f"{stem}-key.pdf", key
    if with_listing and not any(pupil.name for pupil in spec.pupils):  # Children's names are for no shop.
        samples = _choose_samples(printed, has_cover=has_cover)
        yield from ((f"listing/{file}", data) for file, data in listing_pictures(samples, spec.look.accent))
        word, credit = spec.look.labels["preview"], " ".join(credits_of(spec))
        yield f"{options.name}-preview.pdf", preview_pdf(samples.values(), paper, word, spec.title, credit)


def _choose_samples(printed: PrintedDocument, *, has_cover: bool) -> dict[str, SamplePage]:
    """Return any cover, the first, middle and last pages of puzzles, and the first page of answers."""
    pdf = printed.files[printed.pdf]
    pages = sorted(set(printed.puzzle_pages.values()))
    chosen = dict.fromkeys((pages[0], pages[len(pages) // 2], pages[-1]))
    samples = {"cover": (pdf, 0)} if has_cover else {}
    samples |= {f"sample-{number}": (pdf, page - 1) for number, page in enumerate(chosen, 1)}
    if printed.answers_pdf:
        samples["sample-answers"] = printed.files[printed.answers_pdf], min(printed.answer_pages.values()) - 1
    return samples


def _make_pictures_and_index(
    document: Document, options: ExportOptions, context: BuildContext
) -> Iterator[PackFile]:
    """Yield each puzzle, answer and worked example in each format, and the index that names their files."""
    endings = [ending for ending in PAINTERS if ending in options.formats]
    digits = max(3, len(str(document.puzzles[-1].number)))
    chapter_titles = {
        puzzle.number: chapter.spec.title for chapter in document.chapters for puzzle in chapter.puzzles
    }
    images: dict[str, MazeImage] = {}  # By the name of the file, without its ending.
    rows = []
    for puzzle in document.puzzles:
        pair = _puzzle_and_answer(puzzle, document.spec, options)
        stems = {role: f"{role}s/{puzzle.number:0{digits}}" for role in pair}
        images |= {stems[role]: image for role, image in pair.items()}
        files = {f"{role}_{ending}": f"{stems[role]}.{ending}" for ending in endings for role in pair}
        rows.append(index_row(puzzle, chapter_titles[puzzle.number], document.spec) | files)
    images.update(_worked_examples(document, options))

    for ending in endings:
        painted = context.workers.map(PAINTERS[ending], images.values(), f"Drawing {ending.upper()}s")
        yield from zip((f"{stem}.{ending}" for stem in images), painted)
    yield INDEX_NAME, index_csv(rows)


def _puzzle_and_answer(puzzle: Puzzle, spec: DocumentSpec, options: ExportOptions) -> dict[str, MazeImage]:
    """Return a maze's two images by role. The answer keeps the puzzle's pictures, so it lies over it."""
    style = display.paper_style(spec, puzzle)
    title = display.name_of(puzzle, spec.look.labels)
    image = MazeImage(
        puzzle.maze,
        display.puzzle_view(puzzle),
        style,
        spec.keys.paper,
        options.dpi,
        options.is_transparent,
        title,
    )
    answer_view = display.answer_view(puzzle, spec.keys.answers)
    return {"puzzle": image, "answer": image._replace(view=answer_view, style=replace(style, is_answer=True))}


def _worked_examples(document: Document, options: ExportOptions) -> Iterator[tuple[str, MazeImage]]:
    """Yield the name and the image of each kind's worked example, to place beside its instructions."""
    title = document.spec.look.labels["example"]
    first_of_kind = {puzzle.kind.name: puzzle for puzzle in reversed(document.puzzles)}
    for tag, puzzle in sorted(first_of_kind.items()):
        if example := display.example_of(puzzle, display.paper_style(document.spec, puzzle)):
            yield (
                f"examples/{tag}",
                MazeImage(*example, EXAMPLE_PAPER, options.dpi, options.is_transparent, title),
            )
