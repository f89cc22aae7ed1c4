"""What is asked of the boxes in which WeasyPrint has laid out a page."""

from collections.abc import Iterator
from typing import Any

Branch = tuple[Any, ...]
"""A box, after all the boxes that hold it."""


def is_a(box: Any, kind: str) -> bool:
    """By the name of WeasyPrint's class, which is not imported until a page is set."""
    return any(parent.__name__ == kind for parent in type(box).__mro__)


def branches(box: Any, above: Branch = ()) -> Iterator[Branch]:
    """Of this box, and of each box within it."""
    branch = (*above, box._box if is_a(box, "AbsolutePlaceholder") else box)
    yield branch
    for child in getattr(branch[-1], "children", ()):
        yield from branches(child, branch)


def is_painted(box: Any) -> bool:
    """Whether it has a background, a border or an outline."""
    borders = (box.style[f"border_{side}_width"] for side in ("top", "right", "bottom", "left"))
    return bool(box.background or any(borders) or box.style["outline_style"] != "none")


def is_length(value: Any) -> bool:
    """Of a computed style: a length or a percentage, and not a word such as `auto`."""
    return hasattr(value, "unit")
