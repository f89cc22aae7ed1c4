"""Makes the site's copy of a book's or a handout's PDF, which says on each page where it came from."""

from mazebook.layout import display
from mazebook.layout.page_measures import HOME_MARGIN_PT, book_measures
from mazebook.pdf.margin_line import MarginLine, add_margin_line
from mazebook.spec.specs import DocumentSpec


def copy_for_site(data: bytes, label: str, spec: DocumentSpec, source: str) -> bytes:
    """Return a PDF with the line `source` in its margin. `label` is that of the link to it."""
    if not data:  # The live preview has empty PDFs, which are there only to be linked to.
        return data
    margin = book_measures(spec, 0).safe.bottom if spec.printer else HOME_MARGIN_PT
    columns = 2 if label == "booklet_pdf" else 1
    return add_margin_line(data, MarginLine(source, display.screen_style(spec).text_font, margin, columns))
