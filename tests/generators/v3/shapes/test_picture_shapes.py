"""Generator 3's shapes hold their pictures, and show them under the walls. Pixels and shapely judge."""

import re
from functools import cache

import pytest
from PIL import Image, ImageDraw
from shapely import LineString, MultiLineString, Point, Polygon, union_all

import mazebook
from mazebook.art import PICTURE_SIDE, read_picture
from mazebook.core import UNIT, MazeError, flatten_run, place_run
from mazebook.core.maze import data_of
from mazebook.draw import Stroke, Style, View, draw, frame_of
from mazebook.draw.painters.svg import paint_svg, to_svg_point
from tests.support import built, front, svg_image

CASES = [("triceratops", 3), ("🐢", 4), ("🦋", 5), ("🦉", 8)]
SCALE = 0.5


@cache
def maze_of(shape, age):
    return data_of(mazebook.generate(generator=3, shape=shape, age=age, seed=1))


def placed(maze, run):
    square = maze.grid.tiling.backdrop.square
    return list(flatten_run(place_run(run, square.width / PICTURE_SIDE, square.corners[0])))


def lines(drawing, layer):
    strokes = (mark for mark in drawing.layers[layer] if isinstance(mark, Stroke))
    return MultiLineString([list(flatten_run(run)) for mark in strokes for run in mark.runs])


def floor_colours(maze, **style):
    """The colours that cover more than a speck of the floor, by their counts of pixels."""
    drawing = draw(maze, View(), Style(**style))
    image = svg_image(paint_svg(drawing._replace(layers={"land": drawing.layers["land"]})), SCALE)
    inside = Polygon(maze.grid.tiling.backdrop.floor[0]).buffer(-5).exterior.coords
    mask = Image.new("1", image.size)
    ImageDraw.Draw(mask).polygon([pixel(drawing.frame, point) for point in inside], 1)
    counts = Image.composite(image, Image.new("RGB", image.size, "#010203"), mask).getcolors(10**6)
    return {colour: count for count, colour in counts if count > 1000 and colour != (1, 2, 3)}


def pixel(frame, point):
    return tuple(round(SCALE * value) for value in to_svg_point(point, frame))


@pytest.mark.parametrize(("shape", "age"), CASES)
def test_the_edge_is_smooth_and_plump_and_lies_close_round_the_figure(shape, age):
    maze = maze_of(shape, age)
    (edge,) = maze.grid.tiling.backdrop.floor
    floor = Polygon(edge)
    runs = (run for path in read_picture(shape) if path.fill for run in path.runs if len(run) > 2)
    figure = union_all([Polygon(placed(maze, run)).buffer(0) for run in runs])
    assert floor.is_valid and (figure & floor).area > 0.9 * figure.area
    assert figure.buffer(0.9 * UNIT).contains(floor)
    for radius in (20, -20):
        assert floor.buffer(radius).buffer(-radius).hausdorff_distance(floor) < 6


@pytest.mark.parametrize(("shape", "age"), CASES)
def test_the_recipe_gives_the_maze_again_by_its_outline_or_its_name(shape, age):
    maze = maze_of(shape, age)
    keys = maze.recipe.as_keys()
    assert data_of(mazebook.generate(**keys)) == maze
    del keys["outline"]
    assert data_of(mazebook.generate(**keys, shape=shape)) == maze


@pytest.mark.parametrize(("shape", "age", "count"), [("🐢", 4, 2), ("🦉", 4, 2), ("triceratops", 5, 1)])
def test_walls_keep_off_the_eyes(shape, age, count):
    maze = maze_of(shape, age)
    walls = lines(draw(maze, View(), Style()), "walls")
    eyes = maze.grid.tiling.backdrop.eyes
    assert len(eyes) == count
    assert all(walls.distance(Point(eye.at(0.5, 0.5))) > 0.4 * min(eye.width, eye.height) for eye in eyes)


@pytest.mark.parametrize("style", ["line", "curved"])
@pytest.mark.parametrize(("shape", "age"), CASES)
def test_sweeping_walls_leave_every_door_open_and_shut_every_other_side(shape, age, style):
    maze = maze_of(shape, age)
    drawing = draw(maze, View("solution"), Style(wall_style=style))
    walls, centres = lines(drawing, "walls"), maze.grid.centres
    for one, other, side in maze.grid.borders:
        if other in maze.grid.neighbours[one]:
            gap = walls.distance(LineString([centres[one], side.middle, centres[other]]))
            assert gap > 15 if other in maze.links[one] else gap == 0
    assert walls.distance(lines(drawing, "route")) > 12


def test_inner_walls_have_no_corners():
    inner = draw(maze_of("🦉", 8), View(), Style()).layers["walls"][0]
    pieces = sum(len(run) - 1 for run in inner.runs)
    curves = sum(len(step) == 6 for run in inner.runs for step in run)
    assert curves > 0.8 * pieces > 40


def test_the_floor_is_the_picture_or_a_tint_or_white():
    maze = maze_of("🐢", 4)
    picture, tint, none = (floor_colours(maze, shape_floor=floor) for floor in ("picture", "tint", "none"))
    assert floor_colours(maze) == picture and len(picture) > 3
    assert list(none) == [(255, 255, 255)]
    ((red, green, blue),) = tint
    assert green > red > blue
    dark = sum(count for (_, green, _), count in picture.items() if green < 170)
    assert 0 < dark < 0.05 * sum(picture.values()), "Only the face is too dark for a pencil"


@pytest.mark.parametrize("least", [0.1, 0.2])
def test_in_black_ink_the_floor_is_flat_greys_that_the_printer_can_hold(least):
    greys = floor_colours(maze_of("🦉", 8), is_black=True, least_tint=least)
    assert len(greys) > 3 and all(red == green == blue for red, green, blue in greys)
    assert all(grey == 255 or 100 < grey <= 255 * (1 - least) for grey, _, _ in greys), greys


def logo(file):
    """A blue disc with a red square at its top right, far from the middle of its sheet."""
    image = Image.new("RGB", (700, 400), "white")
    ImageDraw.Draw(image).ellipse((60, 40, 360, 340), "#1030a0")
    ImageDraw.Draw(image).rectangle((210, 100, 300, 190), "#e01010")
    image.save(file)
    return file


def test_a_logo_lies_exactly_under_its_maze(tmp_path):
    maze = mazebook.generate(generator=3, shape=str(logo(tmp_path / "logo.png")), size=8)
    image = svg_image(re.sub('class="(walls|ends)"', 'display="none"', mazebook.to_svg(maze)), SCALE)
    frame, disc = frame_of(data_of(maze), Style()), data_of(maze).grid.box

    def is_red(x, y):
        red, _, blue = image.getpixel(pixel(frame, disc.at((x - 60) / 300, (y - 40) / 300)))
        assert abs(red - blue) > 30 and min(red, blue) > 120
        return red > blue

    assert is_red(213, 103) and is_red(297, 187)
    assert not any(is_red(*point) for point in ((207, 110), (220, 97), (303, 180), (290, 193)))


def test_a_document_shows_its_file_and_the_floor_changes_no_maze(tmp_path):
    keys = "generator: 3\nshape: logo.png\nsize: 7\nseed: 1\nshape_floor: "
    files = {f"{floor}.md": front(keys + floor) for floor in ("picture", "none")}
    built(tmp_path, files | {"logo.png": logo(tmp_path / "logo.png").read_bytes()}, only="site")
    picture, none = (
        next((tmp_path / "output/site" / name[:-3]).rglob("maze.svg")).read_text() for name in files
    )
    walls = (re.search('(?s)class="walls".*?</g>', svg)[0] for svg in (picture, none))
    assert len(set(walls)) == 1

    def pink(svg):
        return sum(count for count, (r, g, b) in svg_image(svg).getcolors(10**6) if r > g + 30 and b > 120)

    assert pink(picture) > 10 * pink(none)


@pytest.mark.parametrize(
    ("keys", "remedy"),
    [
        ({"shape": "triceratops", "generator": 2}, "generator: 3"),
        ({"shape": "🇫🇷", "generator": 3}, "use a picture file"),
        ({"outline": ["0 0 90 0 0 90", "picture:../x 0 0 9 9"], "size": 5}, "not an outline"),
    ],
)
def test_a_shape_that_cannot_be_had_is_refused(keys, remedy):
    with pytest.raises(MazeError, match=remedy):
        mazebook.generate(**keys)
