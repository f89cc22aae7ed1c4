"""Draws and places what adorns a page: scenery, borders, level meters and sample mazes."""
