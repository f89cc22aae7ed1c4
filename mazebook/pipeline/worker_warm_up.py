"""What a worker does while it has nothing else to do, so that its first real page is quicker."""

from importlib import import_module

from mazebook.layout.laid_out_pages import HtmlPart
from mazebook.pdf.typesetting.typeset import typeset
from mazebook.presets.fonts import FALLBACK, faces_of

ONE_WORD = "<style>@font-face { font-family: A; src: url(fonts/a) }</style><p style='font-family: A'>Maze"


def warm_up() -> None:
    """Pango and the font tools set themselves up on first use."""
    typeset(HtmlPart(ONE_WORD, {}, {}, {"fonts/a": faces_of(FALLBACK)[0]}))
    for tasks in ("mazebook.pdf.painting", "mazebook.preflight.unreadable"):
        import_module(tasks)
