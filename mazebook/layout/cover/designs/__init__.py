"""The designs from which a theme chooses its cover, each a `Design` in a module of its own."""

from mazebook.layout.cover.design import Design
from mazebook.layout.cover.designs.bold import Bold
from mazebook.layout.cover.designs.elegant import Elegant
from mazebook.layout.cover.designs.night import Night
from mazebook.layout.cover.designs.playful import Playful
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.page_context import PageContext

DESIGNS: dict[str, type[Design]] = {
    Night.name: Night,
    Playful.name: Playful,
    Elegant.name: Elegant,
    Bold.name: Bold,
}


def design_of(page_context: PageContext, measures: CoverMeasures) -> Design:
    spec = page_context.document.spec
    usual = Playful if spec.look.preset.pictures or spec.scene else Night
    return DESIGNS[spec.look.preset.cover or usual.name](page_context, measures)
