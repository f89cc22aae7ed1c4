"""Places the decorative border round a page. It lies beneath the page's HTML, and is not in it."""

from mazebook.core import Box
from mazebook.draw import Drawing, Placed
from mazebook.layout.decoration.page_drawings import draw_border
from mazebook.layout.display import paper_style
from mazebook.layout.page_measures import PageMeasures, border_band, enlargement_of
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
    zoom = enlargement_of(spec)
    if zoom == 1:
        return draw_border(outer, inner, paper_style(spec), scene, bleeds=bleeds)
    small_outer, small_inner = (Box(*(side / zoom for side in box)) for box in (outer, inner))
    small = draw_border(small_outer, small_inner, paper_style(spec), scene, bleeds=bleeds)
    return Drawing(outer, {"border": [Placed(small.layers["border"], zoom, (0, 0))]})
