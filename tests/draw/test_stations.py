"""The hero, the goal, the arrow and the tags at a maze's ends, judged by their pixels and by printed text."""

from dataclasses import replace
from math import dist

import numpy as np
import pytest
from PIL import Image, ImageDraw

import mazebook
from mazebook.core import flatten_run
from mazebook.draw import Drawing, Stamp, Style, View, draw
from mazebook.draw.painters.svg import svg_elements
from tests.draw.pixel_checks import rendered
from tests.support import built, front, page_texts

STYLE = Style(pictures=("🐢", "🏠"), end_labels=("Start", "Finish"), picture_size=1.3, least_line=0.75)
SIDE_PIXELS = 500
MAZES = {
    "top": {"size": 8, "start": "top-left", "finish": "bottom-right"},
    "sides": {"size": 8, "start": "right", "finish": "left"},
    "dense": {"size": 30},
    "hex": {"grid": "hex", "size": 7},
    "star": {"shape": "star", "size": 12},
    "word": {"text": "HI"},
    "floors": {"size": 5, "floors": 3},
}


class Sheet:
    """Paints parts of a drawing with a margin round its frame, and tells where they put any paint."""

    def __init__(self, drawing):
        self.frame = drawing.frame
        self.box = self.frame.grown(0.1 * self.frame.width)
        self.zoom = SIDE_PIXELS / max(self.box.width, self.box.height)

    def at(self, point):
        return (point[0] - self.box.left) * self.zoom, (point[1] - self.box.top) * self.zoom

    def paint(self, marks):
        elements = svg_elements(Drawing(self.frame, {"marks": marks}))
        side = SIDE_PIXELS / self.zoom
        svg = (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'width="{SIDE_PIXELS}" height="{SIDE_PIXELS}" '
            f'viewBox="{self.box.left} {self.box.top} {side} {side}">{elements}</svg>'
        )
        return rendered(svg).min(axis=2) < 200

    def inside(self, rings):
        image = Image.new("1", (SIDE_PIXELS, SIDE_PIXELS))
        for ring in rings:
            ImageDraw.Draw(image).polygon([self.at(point) for point in ring], 1)
        return np.asarray(image)

    def distance(self, pixels, point):
        return min(dist((x, y), self.at(point)) for y, x in np.argwhere(pixels)) / self.zoom


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        *((name, {}) for name in MAZES),
        ("top", {"wall_style": "road"}),
        ("top", {"is_turned": True}),
        ("hex", {"end_labels": ("Hier geht es für dich los", "Und hier bist du endlich am Ziel")}),
    ],
)
def test_the_figures_stand_at_their_openings_and_cover_nothing(name, changes):
    maze = mazebook.generate(generator=2, seed=2, **MAZES[name])._data
    drawing = draw(maze, View(), replace(STYLE, **changes), 500 / maze.grid.box.width)
    sheet = Sheet(drawing)
    ends = drawing.layers["ends"]
    first, second = (at for at, mark in enumerate(ends) if isinstance(mark, Stamp))
    hero, goal = sheet.paint([ends[first]]), sheet.paint([ends[second]])
    arrow = sheet.paint(ends[first + 1 : first + 3])
    tag_length = 1 if changes.get("is_turned") else 3
    tags = sheet.paint(ends[first + 3 :][:tag_length] + ends[second + 1 :][:tag_length])
    walls = sheet.paint([mark for layer in ("land", "walls", "signs") for mark in drawing.layers[layer]])
    cells = sheet.inside(map(flatten_run, maze.grid.outlines))

    assert hero.sum() > goal.sum() > 0 and tags.any()
    assert not ((hero | goal | tags) & (walls | cells)).any()
    assert not (tags & (hero | goal | arrow)).any()
    assert not ((hero | goal | tags | arrow) & ~sheet.inside([drawing.frame.corners])).any()
    way_in, way_out = (opening.middle for opening in maze.openings)
    size = ends[first].box.width
    assert size > 0.19 * min(maze.grid.box.width, maze.grid.box.height)
    assert sheet.distance(arrow, way_in) < 0.12 * size
    assert sheet.distance(hero, way_in) < 0.5 * size
    assert sheet.distance(goal, way_out) < 0.3 * size


@pytest.mark.parametrize(("start", "looks_right"), [("left", True), ("right", False), ("top-left", False)])
def test_the_hero_faces_its_opening(start, looks_right):
    """The sauropod's head is its highest part, and is at its front."""
    maze = mazebook.generate(size=6, seed=1, start=start, finish="bottom")._data
    drawing = draw(maze, View(), replace(STYLE, pictures=("🦕", "🌳")))
    pixels = np.argwhere(Sheet(drawing).paint(drawing.layers["ends"][:1]))
    assert (pixels[:40, 1].mean() > pixels[:, 1].mean()) == looks_right


def test_the_words_follow_the_language_and_each_chapters_key_and_stay_out_of_the_answers(tmp_path):
    built(
        tmp_path,
        {
            "b/book.md": front("title: B\nsize: 5\nlanguage: fr\nlabels: {finish: Fin}\nfront: []"),
            "b/1.md": front("pictures: [mouse, cheese]\ngrid: polar"),
            "b/2.md": front("pictures: [mouse, cheese]\nend_labels: false\ncount: 1"),
            "b/3.md": front("end_labels: true\ncount: 1"),
            "b/4.md": front("count: 1"),
        },
    )
    texts = page_texts(tmp_path / "output/pdf/b.pdf")
    tagged = [text for text in texts if "DÉPART" in text]
    assert [text.count("FIN") for text in tagged] == [1, 1]
    assert "Labyrinthe 1" in tagged[0] and "Labyrinthe 3" in tagged[1]


def test_a_small_slip_keeps_its_tags_and_its_corridors(tmp_path):
    keys = "kind: handout\ngenerator: 2\nscene: ocean\nage: 6\nsize: 9\ncount: 4\nper_page: 4\nseed: 1"
    built(tmp_path, {"a.md": front(keys)}, only="pdf", strict=True)
    (text,) = page_texts(tmp_path / "output/pdf/a.pdf")
    assert text.count("START") == text.count("FINISH") == 4
