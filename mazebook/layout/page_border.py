"""Places the decorative border round a page of a book. It lies beneath the page's HTML, and is not in it."""

from mazebook.core import Box
from mazebook.draw import Drawing
from mazebook.layout.decoration.page_drawings import draw_border
from mazebook.layout.display import paper_style
from mazebook.layout.page_measures import PageMeasures, border_band
from mazebook.presets.scenes import Scene
from mazebook.spec.specs import DocumentSpec


def page_border(
    measures: PageMeasures, spec: DocumentSpec, page: int, scene: Scene | None, glue_strip: float = 0
) -> Drawing:
    """Return the border of a page, in points from its top left. One that bleeds spares the `glue_strip`."""
    assert measures.border
    bleeds = any(measures.bleed)
    inner = measures.border.box(measures.paper, page)
    outer = (
        Box(0, 0, *measures.paper).grown(max(measures.bleed)) if bleeds else inner.grown(border_band(spec))
    )
    if bleeds and glue_strip:
        far_side = measures.paper.width - glue_strip
        outer = outer._replace(left=glue_strip) if page % 2 else outer._replace(right=far_side)
    return draw_border(outer, inner, paper_style(spec), scene, bleeds=bleeds)
