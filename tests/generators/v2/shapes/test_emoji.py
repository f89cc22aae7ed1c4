from io import BytesIO

import cairosvg
import pytest
from PIL import Image, ImageDraw

import mazebook
from mazebook.core.geometry import move_point
from mazebook.core.maze import data_of
from mazebook.core.measuring.difficulty import level_for_age
from mazebook.draw.drawing import Drawing
from mazebook.draw.maze_drawing import draw
from mazebook.draw.painters.svg import paint_svg
from mazebook.draw.style import Style, View
from tests.support import composed, faults_of, front

PLUMP = ["sauropod", "T-Rex", "spouting whale", "pig", "🚀", "ghost"]
CODES = ["44HXXT", "Z6N99G", "D5PDEM", "E9QPYK", "JHTCDX", "C6JYBJ"]


@pytest.fixture(scope="module")
def puzzles(tmp_path_factory):
    keys = f"age: 4\ncount: {len(PLUMP)}\nshape: [{', '.join(PLUMP)}]"
    documents, warnings = composed(tmp_path_factory.mktemp("emoji"), {"a.md": front(keys)})
    assert warnings == []
    return dict(zip(PLUMP, documents["a"].puzzles))


def art_of(maze, is_black=True):
    """The picture without the walls, and where a point of the grid lies in it."""
    frame, layers = draw(maze, View(), Style(is_black=is_black))
    svg = paint_svg(Drawing(frame, {"land": layers["land"]}))
    png = cairosvg.svg2png(svg.encode(), output_width=700, background_color="white")
    zoom = 700 / frame.width
    return Image.open(BytesIO(png)).convert("L"), lambda at: (
        (at[0] - frame.left) * zoom,
        (at[1] - frame.top) * zoom,
    )


def test_plump_shapes_reach_a_child_of_four(puzzles):
    assert {puzzle.level for puzzle in puzzles.values()} == {level_for_age(4)}


def test_their_mazes_never_change(puzzles):
    assert [puzzle.code for puzzle in puzzles.values()] == CODES


@pytest.mark.parametrize("name", PLUMP, ids=ascii)
def test_no_art_lies_across_a_corridor_or_a_way_out(puzzles, name):
    maze = puzzles[name].maze
    image, pixel = art_of(maze)
    pencil = Image.new("L", image.size)
    ways = [
        (maze.grid.centre(a), side.middle, maze.grid.centre(b))
        for a, b, side in maze.grid.borders
        if b in maze.links[a]
    ]
    ways += [(side.middle, move_point(side.middle, side.outward, 30)) for side in maze.openings]
    for way in ways:
        ImageDraw.Draw(pencil).line(list(map(pixel, way)), 255, 3)
    assert image.getextrema()[0] == 0
    assert Image.composite(image, Image.new("L", image.size, 255), pencil).getextrema()[0] > 200


@pytest.mark.parametrize(("name", "spot"), [("ghost", (0.415, 0.215)), ("spouting whale", (0.34, 0.15))])
def test_an_eye_and_a_spout_still_show(puzzles, name, spot):
    maze = puzzles[name].maze
    image, pixel = art_of(maze)
    square = maze.grid.tiling.backdrop.square
    corners = (square.at(spot[0] + by, spot[1] + by) for by in (-0.05, 0.05))
    assert image.crop([round(value) for at in corners for value in pixel(at)]).getextrema()[0] == 0


@pytest.mark.parametrize(
    ("name", "eye"),
    [
        ("T-Rex", (0.62, 0.15)),
        ("sauropod", (0.81, 0.125)),
        ("spouting whale", (0.23, 0.56)),
        ("pig", (0.27, 0.42)),
    ],
)
def test_an_animal_has_an_eye(puzzles, name, eye):
    maze = puzzles[name].maze
    image, pixel = art_of(maze)
    assert image.getpixel(tuple(map(round, pixel(maze.grid.tiling.backdrop.square.at(*eye))))) == 0


@pytest.mark.parametrize("shape", ["egg", "bone", "dinosaur"])
def test_a_shape_with_no_colour_of_its_own_is_tinted_but_not_in_black_ink(shape):
    maze = data_of(mazebook.generate(generator=2, shape=shape, age=4))
    for is_black in (False, True):
        image, pixel = art_of(maze, is_black)
        floor = {image.getpixel(tuple(map(round, pixel(centre)))) for centre in maze.grid.centres}
        assert floor == {255} if is_black else all(200 < tone < 240 for tone in floor)


def test_a_recipe_gives_the_maze_again_with_its_art(puzzles):
    puzzle = puzzles["ghost"]
    for recipe in (puzzle.recipe, puzzle.maze.recipe.as_keys()):
        assert data_of(mazebook.generate(**recipe)) == puzzle.maze


def test_built_in_names_keep_their_generator_and_an_emoji_needs_the_second(tmp_path):
    assert data_of(mazebook.generate(shape="rocket", size=20)).recipe.generator == 1
    assert data_of(mazebook.generate(shape="pig", grid="hex", size=20)).recipe.generator == 2
    (fault,) = faults_of(tmp_path, {"a.md": front("generator: 1\nshape: pig")})
    assert fault.startswith("a.md:3: generator 1 does not know this `shape`")


def test_a_wrong_name_gets_its_line_and_the_nearest(tmp_path):
    (fault,) = faults_of(tmp_path, {"a.md": front("count: 2\nshape: spouting wale")})
    assert fault.startswith("a.md:3:") and "did you mean `spouting-whale`" in fault
