"""Measures how one box lies in relation to another."""

from mazebook.core import Box


def clearance(inner: Box, outer: Box) -> float:
    """Return the least gap between the sides of two nested boxes. It is negative if `inner` sticks out."""
    return min(
        inner.left - outer.left, inner.top - outer.top, outer.right - inner.right, outer.bottom - inner.bottom
    )


def overlap(a: Box, b: Box) -> float:
    """Return the shorter side of the area that two boxes share. It is negative if they are apart."""
    return min(min(a.right, b.right) - max(a.left, b.left), min(a.bottom, b.bottom) - max(a.top, b.top))
