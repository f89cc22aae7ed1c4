"""Draws the choices of a document's look: its theme, its fonts and its palettes."""

from mazebook.draw import Drawing, Label, Style
from mazebook.faults import Faults, Where
from mazebook.forms.choice_pictures.own_templates import own_choices
from mazebook.forms.choice_pictures.tile import TILE_FRAME, draw_maze, sample_maze
from mazebook.presets.fonts import FAMILIES, faces_of
from mazebook.presets.looks import PALETTES
from mazebook.presets.themes import THEMES
from mazebook.spec import values
from mazebook.spec.appearance.theme import find_theme
from mazebook.spec.files.project import Project


def draw_theme(name: str, project: Project) -> Drawing:
    """Draw a solved maze under a heading, in a theme's colour, lines and font."""
    if name not in (*THEMES, *own_choices(project)["theme"]):
        raise KeyError(name)
    _, theme = find_theme(name, Where(project.content), project, Faults())
    pictures = theme.pictures[0] if theme.pictures else None
    style = Style(theme.accent, boldness=theme.boldness, rounded=theme.rounded, pictures=pictures)
    frame, layers = draw_maze(sample_maze(size="6x4", start="left", finish="right"), style, "solution")
    font_size = frame.width / 4.6
    centre = (frame.left + frame.right) / 2, frame.top - 0.75 * font_size
    heading = Label("Maze 1", centre, font_size, theme.accent, faces_of(theme.heading_font)[0].file)
    return Drawing(frame._replace(top=frame.top - 1.5 * font_size), layers | {"labels": [heading]})


def draw_font(name: str, _: Project) -> Drawing:
    """Draw two letters in a built-in font."""
    file = faces_of(values.one_of(FAMILIES)(name))[0].file
    return Drawing(TILE_FRAME, {"labels": [Label("Ag", (500, 460), 620, font=file)]})


def draw_palette(name: str, _: Project) -> Drawing:
    """Draw a maze whose cells have a palette's colours."""
    return draw_maze(sample_maze(size=8), Style(palette=PALETTES[name]), "distances")
