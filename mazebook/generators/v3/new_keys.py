"""Says which values of keys are new in generator 3. A file that has one need not name the generator."""

from mazebook.core import FIRST_COURSES, ROOM, TRAIL
from mazebook.core.grids.fitted.outline import PICTURE_TAG
from mazebook.generators.v3.shapes.figures import DRAWN_SHAPES

NEW_NAMES: dict[str, tuple[str, ...]] = {
    "grid": (TRAIL,),
    "algorithm": FIRST_COURSES,
    "shape": DRAWN_SHAPES,
    "reveal": DRAWN_SHAPES,
}
"""The names that each key has gained."""


def introduces(key: str, value: object) -> bool:
    """Return whether this value of a key is new in generator 3."""
    if key == "walls":
        return bool(value)
    if key == "finish":
        return ROOM in (value if isinstance(value, list) else [value])
    if key == "outline" and isinstance(value, tuple):
        return any(text.startswith(PICTURE_TAG) for text in value)
    return isinstance(value, tuple) and any(name in value for name in NEW_NAMES.get(key, ()))
