"""Answers questions about the tree of boxes in which WeasyPrint has laid out a page."""

from collections.abc import Iterator
from typing import Any

BoxPath = tuple[Any, ...]
"""The boxes on the way down the tree to one box, which comes last."""


def is_a(box: Any, class_name: str) -> bool:
    """Test a box's class by its name, as WeasyPrint is not imported until a page is set."""
    return any(parent.__name__ == class_name for parent in type(box).__mro__)


def box_paths(box: Any, above: BoxPath = ()) -> Iterator[BoxPath]:
    """Yield the path to this box, and then the path to each box within it."""
    path = (*above, box._box if is_a(box, "AbsolutePlaceholder") else box)
    yield path
    for child in getattr(path[-1], "children", ()):
        yield from box_paths(child, path)


def is_painted(box: Any) -> bool:
    """Return whether a box has a background, a border or an outline."""
    borders = (box.style[f"border_{side}_width"] for side in ("top", "right", "bottom", "left"))
    return bool(box.background or any(borders) or box.style["outline_style"] != "none")


def is_length(value: Any) -> bool:
    """Return whether a computed style is a length or a percentage, and not a word such as `auto`."""
    return hasattr(value, "unit")
