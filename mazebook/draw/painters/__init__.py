"""Paints a `Drawing` as SVG, PNG or PDF operators. A painter knows the four kinds of mark, and no mazes."""
