"""Mazes as graphs with geometry: grids, algorithms, the rules of puzzles, and measures of difficulty.

A `Recipe` says which maze is meant, and a `MazeData` holds that maze. Cells are numbered from 0.

The package uses only the standard library, and does no input or output. A recipe gives the same maze for ever
and on every platform, so the order of random draws, of float arithmetic and of ties must never change.
"""
