"""Changes the operators of a printed page, and asks the preflight what it then makes of the maze."""

import re

import pikepdf

from mazebook.preflight.measure import measure_pdf
from mazebook.system.workers import Workers
from tests.preflight import kit


def flaw_after(change, pdf, expected):
    """Return the flaw of the expected maze, once `change` has rewritten the operators of its page."""
    with kit.opened(pdf) as whole, pikepdf.new() as single:
        source = whole.pages[expected.page - 1]
        source.obj.Annots = pikepdf.Array()  # Its links would bring the other pages along.
        single.pages.append(source)
        contents = single.pages[0].Contents
        contents.write(change(contents.read_bytes().decode()).encode())
        (page,) = measure_pdf(kit.saved(single), [expected._replace(page=1)], Workers())
    (verdict,) = page.verdicts
    return verdict.flaw


def line(*points):
    return " ".join(f"{x} {y} {'l' if at else 'm'}" for at, (x, y) in enumerate(points))


def painted_over(grey, width, *points):
    """Return a change that strokes a line in the grid's coordinates, after the maze, as a template would."""
    return lambda page: page.replace("EMC\nEMC", f"EMC\nEMC\n{grey} G {width} w 1 J {line(*points)} S")


def layer(name, operators):
    """Return a change that replaces a layer of the maze with these operators."""
    return lambda page: re.sub(rf"(?s)/{name} BMC.*?EMC", f"/{name} BMC {operators} EMC", page)


def route(maze, cells):
    """Return a change that makes the answer's route run through these cells."""
    return layer("Route", f"0 G 20 w {line(*(maze.grid.centres[cell] for cell in cells))} S")


def door(maze, steps):
    """Return the first border that one of these steps crosses."""
    return next(border for a, b, border in maze.grid.borders if (a, b) in steps or (b, a) in steps)
