"""Names, for each key whose values are offered as pictures, the function that draws one value."""

from collections.abc import Callable

from mazebook.draw import Drawing
from mazebook.forms.choice_pictures import looks, mazes, pages, pictures
from mazebook.forms.choice_pictures.covers import draw_cover_design, draw_cover_layout
from mazebook.spec.files.project import Project

DRAW_CHOICE: dict[str, Callable[[str, Project], Drawing]] = {
    "puzzle": mazes.draw_puzzle,
    "rule": mazes.draw_puzzle,
    "grid": mazes.draw_grid,
    "difficulty": mazes.draw_level,
    "age": mazes.draw_age,
    "algorithm": mazes.draw_algorithm,
    "wall_style": mazes.draw_wall_style,
    "route_style": mazes.draw_route_style,
    "shape_floor": mazes.draw_shape_floor,
    "end_labels": mazes.draw_end_labels,
    "shape": pictures.draw_shape,
    "reveal": pictures.draw_shape,
    "picture": pictures.draw_picture_or_pair,
    "pictures": pictures.draw_picture_or_pair,
    "scene": pictures.draw_scene,
    "theme": looks.draw_theme,
    "font": looks.draw_font,
    "heading_font": looks.draw_font,
    "palette": looks.draw_palette,
    "cover_palette": looks.draw_palette,
    "per_page": pages.draw_puzzle_page,
    "answers_per_page": pages.draw_answer_page,
    "border": pages.draw_page_border,
    "cover_design": draw_cover_design,
    "cover_layout": draw_cover_layout,
}
"""Each function takes a value as text. For an unknown one, it raises a KeyError or a ValueError."""
