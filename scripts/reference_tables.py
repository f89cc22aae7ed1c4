"""Makes the reference's tables of printers and of limits, from the figures that the program obeys."""

from collections.abc import Mapping, Sequence

from mazebook.compose.document_slots import MAX_DOCUMENT_CELLS
from mazebook.core import FITTED, TILINGS, TRAIL, maze_data, wall_text
from mazebook.export import images
from mazebook.generators.makers import reveal, spell
from mazebook.generators.shared import text_shapes
from mazebook.presets import maker_limits
from mazebook.presets.bindings import BINDINGS, Binding, PageRanges
from mazebook.presets.printers import PRINTERS, STOCKS, Printer
from mazebook.readers.class_lists import reader as class_lists
from mazebook.readers.files import MAX_SOURCE_BYTES
from mazebook.readers.markdown.blocks import MAX_NESTING
from mazebook.readers.pictures import limits as pictures
from mazebook.readers.questions import checks as questions
from mazebook.server.guards import MAX_BODY_BYTES
from mazebook.server.preview.maze_editing import MOST_EDITED_CELLS
from mazebook.spec.front_matter import parsed
from mazebook.spec.keys.base import MAX_MAZES
from mazebook.spec.values import edits, words

LIMITS = {
    "Mazes in a document": MAX_MAZES,
    "Cells in a document": MAX_DOCUMENT_CELLS,
    "Cells in a maze": TILINGS["square"].most_cells,
    "Columns times rows of a fitted shape": TILINGS[FITTED].most_cells,
    "Cells of a trail": TILINGS[TRAIL].most_cells,
    "Cells of a typed maze": wall_text.MOST_CELLS,
    "Cells with `reveal`": reveal.MOST_CELLS,
    "Cells for the longest path, with `braid` or `weights`": maze_data.MAX_LOOPED_CELLS,
    "Cells of a maze that the studio edits": MOST_EDITED_CELLS,
    "Cells of a `size` in the maker": maker_limits.MOST_CELLS,
    "Mazes at once in the maker": maker_limits.MOST_MAZES,
    "Walls in `open` or `close`": edits.MAX_WALLS,
    "Letters of `spell`, unless `size` has three cells for each": spell.MAX_LETTERS,
    "Characters of `text`": text_shapes.MAX_CHARACTERS,
    "Characters of `for`": words.MAX_NAME_CHARACTERS,
    "Characters of a story": words.MAX_SENTENCE_CHARACTERS,
    "Characters of a pupil's name": class_lists.MAX_NAME_CHARACTERS,
    "Questions": questions.MAX_QUESTIONS,
    "Characters of a question": questions.MAX_QUESTION_CHARACTERS,
    "Characters of an answer": questions.MAX_ANSWER_CHARACTERS,
    "Bytes of a Markdown file, a list or an SVG": MAX_SOURCE_BYTES,
    "Bytes of another file that is dropped on the studio": MAX_BODY_BYTES["application/octet-stream"],
    "Pixels of an image": pictures.MAX_PIXELS,
    "Pixels of an exported picture": images.MOST_PIXELS,
    "Parts of an SVG, where a filter's step counts as 100, and 200 characters of a path as one": (
        pictures.MAX_PARTS
    ),
    "Seconds to draw an SVG": pictures.MAX_SECONDS,
    "Values in a block of keys": parsed.MAX_VALUES,
    "Levels of keys inside one another": parsed.MAX_DEPTH,
    "Levels of lists, quotations or emphasis": MAX_NESTING,
}


def markdown_table(rows: Sequence[Sequence[str]]) -> str:
    """Return a table whose first row is its heading."""
    heading, *body = rows
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *body))


def limits_table() -> str:
    return markdown_table([("", "At most"), *((name, f"{most:,}") for name, most in LIMITS.items())])


def printer_tables() -> str:
    """Return a table of what each printer asks of the pages, and one of its bindings."""
    pages = {printer.name: page_rules(printer) for printer in PRINTERS.values()}
    bindings = {
        f"{PRINTERS[printer].name} `{name}`": binding_rules(binding)
        for (printer, name), binding in BINDINGS.items()
    }
    return f"{table_of(pages)}\n\n{table_of(bindings)}"


def table_of(rows: Mapping[str, Mapping[str, str]]) -> str:
    columns = next(iter(rows.values()))
    return markdown_table([("", *columns), *((name, *cells.values()) for name, cells in rows.items())])


def page_rules(printer: Printer) -> dict[str, str]:
    finest = {"lines {:g} pt": printer.least_line, "type {:g} pt": printer.least_type}
    finest["greys {:.0%}"] = printer.least_tint
    demands = {
        "PDF/X-1a:2001": printer.needs_pdf_x,
        f"CMYK with at most {printer.most_ink or 0:.0%} of ink": printer.most_ink,
        "no bookmarks, links, metadata or transparency": printer.forbids_extras,
        f"at most {printer.most_blanks_in_a_row} blank pages in a row": printer.most_blanks_in_a_row,
        "a blank last page": printer.ends_on_blank,
        "bleed at the spine too": printer.bleeds_at_spine,
        f"no ink within {printer.glue_strip} of the spine": printer.glue_strip,
    }
    return {
        "Inside margin": steps(printer.gutters),
        "Other margins, and with bleed": f"{printer.margin}, {printer.margin_with_bleed}",
        "Finest detail": ", ".join(phrase.format(least) for phrase, least in finest.items() if least),
        "Also": "; ".join(demand for demand, applies in demands.items() if applies),
    }


def binding_rules(binding: Binding) -> dict[str, str]:
    has_spine = binding.spine_text_from is not None
    return {
        "Trims and their pages": trims(binding),
        "Spine": spine(binding) if has_spine else "none",
        "Pages for words on the spine": str(binding.spine_text_from or "any") if has_spine else "",
        "Round the cover": f"{binding.wrap:.3g}",
        "Words on the cover keep in by": f"{binding.cover_margin}",
    }


def trims(binding: Binding) -> str:
    """Return the trims in words, with those together that allow the same pages."""
    by_pages: dict[str, list[str]] = {}
    for (width, height), ranges in binding.trims.items():
        by_pages.setdefault(page_counts(ranges), []).append(f"{width:g}x{height:g}")
    up_to = "up to " if binding.smallest_trim else ""
    lines = [f"{up_to}{', '.join(sizes)}: {pages}" for pages, sizes in by_pages.items()]
    if binding.smallest_trim:
        lines.insert(0, "any from {:g}x{:g}".format(*binding.smallest_trim))
    if binding.confirmed_pages:
        lines.append(f"unconfirmed above {binding.confirmed_pages} pages")
    return "<br>".join(lines)


def page_counts(ranges: PageRanges) -> str:
    return by_stock({stock: f"{least}–{most}" for stock, (least, most) in ranges.items()})


def spine(binding: Binding) -> str:
    if not binding.knows_spine:
        return "the key `spine`"
    if binding.spine_steps:
        return steps(binding.spine_steps)
    pages = by_stock({stock: f"{inches:.4g}" for stock, inches in binding.spine_per_page.items()})
    return f"pages × {pages}" + (f"; plus {binding.spine_extra:.3g}" if binding.spine_extra else "")


def by_stock(figures: Mapping[str, str]) -> str:
    """Return each figure once, with the stocks that it is for, unless it is for all."""
    stocks: dict[str, list[str]] = {}
    for stock, figure in figures.items():
        stocks.setdefault(figure, []).append(f"`{stock}`")
    return "; ".join(
        figure if len(names) == len(STOCKS) else f"{figure} on {', '.join(names)}"
        for figure, names in stocks.items()
    )


def steps(inches_up_to: Mapping[int, float]) -> str:
    return "; ".join(f"{pages}: {inches:g}" for pages, inches in inches_up_to.items())
