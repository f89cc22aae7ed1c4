"""Most drawings are made and painted as SVG in pure Python."""

import subprocess
import sys

WITHOUT_NATIVE_LIBRARIES = """
import importlib, pkgutil, sys

# Importing a module that is None here raises ImportError. fontTools can do without lxml.
sys.modules.update(dict.fromkeys(["PIL", "pikepdf", "cairosvg", "resvg_py", "pyclipper", "lxml"]))
for name in ("mazebook.art", "mazebook.draw", "mazebook.presets"):
    for module in pkgutil.walk_packages(importlib.import_module(name).__path__, name + "."):
        importlib.import_module(module.name)

import mazebook
from mazebook.core.maze import data_of
from mazebook.draw.style import Style, View
from mazebook.draw.painters.svg import paint_svg
from mazebook.draw.maze_drawing import draw

maze = data_of(mazebook.generate(size=4))
for wall_style in ("line", "curved", "road"):
    for view in ("solution", "numbers"):
        paint_svg(draw(maze, View(view), Style(wall_style=wall_style, pictures=("mouse", "\\N{EGG}"))))
"""


def test_a_maze_with_built_in_pictures_is_painted_as_svg_without_native_libraries():
    subprocess.run([sys.executable, "-c", WITHOUT_NATIVE_LIBRARIES], check=True)


def test_generator_3_cuts_and_draws_a_shape_without_native_libraries_or_openmoji():
    code = WITHOUT_NATIVE_LIBRARIES.partition("maze = ")[0] + (
        'sys.modules["mazebook.art.openmoji"] = None\n'
        'for keys in ({"shape": "sauropod"}, {"shape": "triceratops", "grid": "square"}):\n'
        "    maze = data_of(mazebook.generate(generator=3, age=5, **keys))\n"
        "    for is_black in (False, True):\n"
        '        paint_svg(draw(maze, View("solution"), Style(is_black=is_black)))\n'
    )
    subprocess.run([sys.executable, "-c", code], check=True)
