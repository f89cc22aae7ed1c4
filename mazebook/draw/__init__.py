"""Turns a maze into a `Drawing`, and paints a drawing as SVG, PNG or PDF operators.

`draw` takes a maze, a `View` (what to show) and a `Style` (how it looks). It returns a `Drawing`: a few
layers of fills, strokes, labels and pictures. Every painter paints those same marks, so that screen and paper
cannot disagree. A maze can also be written as plain text or as JSON, which need no drawing.

Lengths are in units of the grid, in which a square cell is 100 wide, unless a name says otherwise. `scale` is
always the number of points on paper to one unit. Importing this package's modules loads no native library.
"""
