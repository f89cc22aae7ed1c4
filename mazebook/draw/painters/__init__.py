"""Paints a `Drawing` as SVG, PNG or PDF operators. A painter knows the kinds of mark, and no mazes."""
