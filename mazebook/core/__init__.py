"""Mazes as graphs with geometry. Standard library only, and no input or output."""
