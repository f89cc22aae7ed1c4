"""What a worker does while it has nothing else to do, so that its first real page is quicker."""

from importlib import import_module

from mazebook.layout.laid_out_pages import HtmlPart
from mazebook.pdf.typesetting.typeset import typeset
from mazebook.presets.fonts import FALLBACK, faces_of

ONE_WORD = "<style>@font-face { font-family: A; src: url(fonts/a) }</style><p style='font-family: A'>Maze"


def warm_up() -> None:
    """Typeset one word, as Pango and the font tools set themselves up on first use, and load preflight."""
    typeset(HtmlPart(ONE_WORD, art={}, frames={}, files={"fonts/a": faces_of(FALLBACK)[0]}))
    import_module("mazebook.preflight.unreadable")
