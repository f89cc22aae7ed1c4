"""Draws what adorns a page: scenery, borders, level meters, QR codes and sample mazes.

In go a box in points, a `Style` and perhaps a `Scene`. Out comes a `Drawing`. No module here knows a scene
by its name: all that differs between scenes is in their files. Chance is seeded, so a page never changes.
"""
