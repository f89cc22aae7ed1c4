"""Fitted grids, measured with shapely and networkx."""

import pickle
from itertools import product

import networkx as nx
import pytest
from PIL import Image, ImageDraw
from shapely import LineString, MultiLineString, Point, Polygon, box, make_valid, points, prepare, union_all

import mazebook
from mazebook.core.errors import MazeError
from mazebook.core.geometry import UNIT, flatten_run
from mazebook.core.grids import fitted
from mazebook.core.grids.grid import grid_of
from mazebook.core.maze import data_of
from mazebook.draw.geometry.wall_runs import outer_wall_runs, wall_runs
from mazebook.generators import SHAPES
from mazebook.generators.v2.shapes.outlines import named_shape
from mazebook.generators.v2.shapes.words import lettering_of
from tests.support import built, front, manifest


def made(**keys):
    return mazebook.generate(generator=2, **keys)


def lines(runs):
    return MultiLineString([list(flatten_run(run)) for run in runs])


def floors(grid):
    return [make_valid(Polygon(flatten_run(run))) for run in grid.outlines]


def test_a_maze_carries_its_grid_to_another_process(monkeypatch):
    maze = data_of(made(shape="heart", size=8))
    sent = pickle.dumps(maze)
    grid_of.cache_clear()
    monkeypatch.setattr(fitted, "_layout", lambda _: pytest.fail("it was laid again"))
    assert pickle.loads(sent).grid.outlines == maze.grid.outlines


@pytest.mark.parametrize(
    ("shape", "keys"),
    [*product(SHAPES, [{"age": 4}]), *product(["ring", "star", "cat", "butterfly", "house"], [{"size": 21}])],
    ids=str,
)
def test_cells_are_even_and_fill_the_drawing(shape, keys):
    maze = made(shape=shape, **keys)
    data, graph = data_of(maze), nx.Graph(maze.passages)
    grid, cells = data.grid, floors(data.grid)
    assert nx.is_tree(graph)
    assert len(graph) == len(grid)
    assert "age" not in keys or maze.level == 2
    assert min(cell.area for cell in cells) > 0.35 * UNIT**2

    ink = lines(wall_runs(data, data.openings))
    doors = [side for cell, other, side in grid.borders if other in data.links[cell]]
    assert min(side.length for side in [*doors, *data.openings]) >= UNIT / 2
    ways = lines(grid.tiling.line_through(passage) for passage in maze.passages)
    prepare(ink)
    assert not ink.dwithin(ways, 0.18 * UNIT)

    drawing, whole = named_shape(shape), union_all([cell.buffer(0.5) for cell in cells])
    scale, edge = grid.box.width / drawing.width, lines(outer_wall_runs(grid))
    main = drawing.part_at(*(value / scale for value in grid.centres[0]))
    pixels = list(product(range(0, drawing.width, 23), range(0, drawing.height, 23)))
    spots = points([(x * scale, y * scale) for x, y in pixels])
    prepare([edge, whole])
    for pixel, is_at_edge, is_floor in zip(pixels, edge.dwithin(spots, 3 * scale), whole.contains(spots)):
        assert is_at_edge or is_floor == (drawing.part_at(*pixel) == main)


@pytest.mark.parametrize("text", ["Mia", "LOVE"])
def test_the_route_climbs_through_the_letters_in_order(text):
    data, lettering = data_of(made(text=text, age=8)), lettering_of(text)
    scale, visited = data.grid.box.width / lettering.box.width, []
    route = LineString(data.grid.centres[cell] for cell in data.solution)
    for letter in lettering.lines[0]:
        rows = [box(a * scale, y * scale, b * scale, (y + 1) * scale) for y in letter for a, b in letter[y]]
        area = union_all(rows)
        visited.append([at for at, spot in enumerate(route.coords) if area.contains(Point(spot))])
        _, top, _, bottom = route.intersection(area).bounds
        assert bottom - top > 0.3 * len(letter) * scale
    steps = [at for letter in visited for at in letter]
    assert steps == sorted(steps)
    assert (steps[0], steps[-1]) == (0, len(data.solution) - 1)


def test_a_file_in_pieces_and_with_a_hair_needs_no_file_afterwards(tmp_path):
    image = Image.new("L", (600, 400), 255)
    pen = ImageDraw.Draw(image)
    pen.ellipse((10, 10, 250, 250), 0)
    pen.rectangle((300, 100, 580, 390), 0)
    pen.line((130, 250, 100, 390), 0, 3)
    image.save(file := tmp_path / "two.jpg")
    maze = made(shape=file, size=18)
    file.unlink()
    across = [x for x, _ in data_of(maze).grid.centres]
    assert min(across) < 2 * UNIT < 16 * UNIT < max(across)
    assert mazebook.generate(**maze.recipe).code == maze.code


@pytest.mark.parametrize("style", ["line", "curved", "road"])
def test_a_book_passes_preflight_and_its_manifest_names_the_shapes(tmp_path, style):
    groups = "[{shape: cat}, {text: Mia}, {shape: star, count_by: 2}, {shape: heart, spell: LOVE}]"
    keys = f"kind: book\ngenerator: 2\ndifficulty: 3\nwall_style: {style}\nmazes: {groups}"
    built(tmp_path, {"book.md": front(keys)}, only="pdf")
    for maze in manifest(tmp_path)["documents"][0]["mazes"]:
        assert "outline" not in maze["recipe"]
        assert mazebook.generate(**maze["recipe"]).code == maze["code"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"grid": "fitted"}, "add `shape` or `text`"),
        ({"grid": "fitted", "shape": "heart", "weave": 0.5}, "square grids only"),
        ({"shape": "heart", "algorithm": "eller"}, "cannot work"),
        ({"shape": "heart", "size": 200}, "limit of 20,000"),
        ({"shape": "cat", "size": 3}, "too fine"),
        ({"outline": ["0 0 9 9 0 -9 -9 9"], "size": 9}, "tangled"),
        ({"outline": ["0 0 9 0 0 9"]}, "add `size`"),
    ],
    ids=str,
)
def test_what_cannot_work_is_refused(keys, message):
    with pytest.raises(MazeError, match=message):
        made(**keys)


def test_weave_takes_the_square_grid():
    assert made(shape="heart", weave=0.5, size=12).recipe["grid"] == "square"
