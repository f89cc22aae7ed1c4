"""Holds the designs from which a theme chooses its cover.

To add a design, such as `retro`:

1. Write the class `RetroDesign`, a kind of `CoverDesign`, in `retro.py`. It is found by these names.
2. Give the class `.retro` any rules that it needs in `templates/print/cover.css`.
3. Add `retro` to `COVERS` in `presets/themes.py`.
"""

from importlib import import_module

from mazebook.core import derive_seed
from mazebook.layout.cover.design import CoverDesign
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.page_context import PageContext
from mazebook.presets.themes import ANY_FOR_CHILDREN, COVERS

DESIGNS: dict[str, type[CoverDesign]] = {
    name: getattr(import_module(f"{__name__}.{name}"), f"{name.title()}Design")
    for name in COVERS
    if name != ANY_FOR_CHILDREN
}


def design_of(page_context: PageContext, measures: CoverMeasures) -> CoverDesign:
    """Return the design that the book or its theme names. Failing that, pictures make it one for children."""
    spec = page_context.document.spec
    usual = ANY_FOR_CHILDREN if spec.look.preset.pictures or spec.scene else "night"
    name = spec.keys.cover_design or spec.look.preset.cover or usual
    if name == ANY_FOR_CHILDREN:
        # Not by the title or the mazes, so that the cover stays as it is while the book is being written.
        names = [name for name, design in DESIGNS.items() if design.family == ANY_FOR_CHILDREN]
        name = names[derive_seed("cover", spec.slug, str(spec.keys.seed)) % len(names)]
    return DESIGNS[name](name, page_context, measures)
