"""What is drawn, read back from pixels."""

import json
import re
from io import BytesIO
from itertools import pairwise
from xml.etree import ElementTree

import networkx as nx
import pytest
from PIL import Image, ImageChops

import mazebook
from mazebook.core.maze import data_of
from mazebook.draw.colours import luminance
from mazebook.draw.frame import frame_of
from mazebook.draw.painters.svg import to_svg_point
from mazebook.draw.style import Style
from mazebook.presets.looks import PALETTES, VIEWS
from tests.draw.pixel_checks import image_of
from tests.support import graph_of, is_black, page_image, page_texts, pixels_between

SCALE = 0.5
ACCENT = (0xB4, 0x38, 0x1F)
GRIDS = ("square", "hex", "triangle", "polar", "octagon", "voronoi")
KINDS = [
    *({"grid": grid, "size": 5 if grid == "polar" else "9x7"} for grid in GRIDS),
    *({"grid": grid, "size": "22x20", "shape": "ring"} for grid in GRIDS),
    {"size": "9x7", "braid": 0.6},
    {"size": "1x6"},
    {"size": "6x1"},
    {"size": "20x22", "text": "Hi"},
]


def centres(maze):
    return {
        tuple(c["at"]): [v * SCALE for v in c["centre"]] for c in json.loads(mazebook.to_json(maze))["cells"]
    }


@pytest.mark.parametrize("keys", KINDS, ids=str)
def test_a_side_is_drawn_exactly_where_there_is_no_passage(keys):
    maze = mazebook.generate(seed=3, **keys)
    data, image = data_of(maze), image_of(mazebook.to_svg(maze), SCALE)
    frame, gaps, openings = frame_of(data, Style()), nx.Graph(), []
    for cell, other, border in data.grid.borders:
        x, y = to_svg_point(border.middle, frame)
        if not is_black(image.getpixel((round(x * SCALE - 0.5), round(y * SCALE - 0.5)))):
            if other is None:
                openings.append(maze.cells[cell])
            else:
                gaps.add_edge(maze.cells[cell], maze.cells[other])
    assert nx.utils.edges_equal(gaps.edges, graph_of(maze).edges)
    is_round = keys.get("grid") == "polar" and "shape" not in keys
    assert sorted(openings) == sorted([maze.start] if is_round else [maze.start, maze.finish])


@pytest.mark.parametrize("keys", [*KINDS, {"size": "9x9", "weave": 1}], ids=str)
def test_the_route_covers_the_solution_alone_and_touches_no_wall(keys):
    maze = mazebook.generate(seed=4, **keys)
    svg = mazebook.to_svg(maze, "solution")

    def layer(name):
        alone = re.sub(rf'<g class="(?!{name})\w+">.*?</g>', "", svg, flags=re.S)
        return image_of(alone, SCALE).convert("L").point(lambda value: 255 * (value < 160))

    route = layer("route")
    assert ImageChops.multiply(route, layer("walls")).getbbox() is None
    pixels = {cell: (int(x), int(y)) for cell, (x, y) in centres(maze).items()}
    covered = {cell for cell, (x, y) in pixels.items() if route.crop((x - 1, y - 1, x + 2, y + 2)).getbbox()}
    assert covered <= set(maze.solution)
    # Between rings, the route keeps to the door, which may lie beside the inner cell's centre.
    assert keys.get("grid") == "polar" or covered == set(maze.solution)


def test_a_passage_under_a_bridge_is_cut_by_both_its_sides():
    maze = mazebook.generate(size="9x9", weave=1, seed=1)
    image, at = image_of(mazebook.to_svg(maze), SCALE), centres(maze)
    leaps = 0
    for a, b in maze.passages:
        darkness = [is_black(pixel) for pixel in pixels_between(image, at[a], at[b], 200)]
        is_leap = abs(a[0] - b[0]) + abs(a[1] - b[1]) == 2
        assert sum(now and not before for before, now in pairwise(darkness)) == (2 if is_leap else 0)
        leaps += is_leap
    assert leaps > 3


@pytest.mark.parametrize("root", [None, (3, 4)])
def test_distance_colours_follow_the_formula(root):
    maze = mazebook.generate(size="9x7", seed=2)
    image = image_of(mazebook.to_svg(maze, "distances", root=root), SCALE)
    distances = nx.single_source_shortest_path_length(graph_of(maze), root or maze.start)
    for cell, (x, y) in centres(maze).items():
        t = (max(distances.values()) - distances[cell]) / max(distances.values())
        assert image.getpixel((int(x - 17), int(y - 17))) == (int(255 * t), int(127 * t + 128), int(255 * t))


@pytest.mark.parametrize("grid", ["square", "hex", "triangle"])
def test_no_seam_shows_between_coloured_cells(grid):
    maze = mazebook.generate(size="9x7", grid=grid, seed=2)
    scale = 0.37  # So that sides fall within pixels.
    image, at = image_of(mazebook.to_svg(maze, "distances"), scale), centres(maze)
    for a, b in (passage for passage in maze.passages if not {maze.start, maze.finish} & set(passage)):
        reds = [
            pixel[0] for pixel in pixels_between(image, *([v * scale / SCALE for v in at[c]] for c in (a, b)))
        ]
        assert max(reds) <= max(reds[0], reds[-1]) + 1


@pytest.mark.parametrize("palette", PALETTES)
def test_every_number_is_legible_on_its_colour(palette):
    maze = mazebook.generate(size="12x12", seed=2)
    svg = mazebook.to_svg(maze, "numbers", palette=palette)
    # The grounds alone are read from the pixels, and letters are slow to paint.
    image = image_of(re.sub(r"<g data-text.*", "", svg), SCALE)
    distances = maze.distances()
    labels = [g.attrib for g in ElementTree.fromstring(svg).iter() if "data-text" in g.attrib]
    assert [int(label["data-text"]) for label in labels] == [distances[cell] for cell in maze.cells]
    for label, (x, y) in zip(labels, centres(maze).values()):
        ground = "#" + bytes(image.getpixel((int(x - 19), int(y - 19)))).hex()
        dark, light = sorted(map(luminance, (ground, label["fill"])))
        assert (light + 0.05) / (dark + 0.05) >= 4.5


@pytest.mark.parametrize("view", VIEWS)
def test_every_view_draws_the_path_from_any_root_to_any_cell(view):
    maze = mazebook.generate(size="7x7", seed=5)
    svg = mazebook.to_svg(maze, view, root=(3, 3), path_to=(0, 6))
    image = image_of(re.sub(r'<g class="(ends|labels)">.*?\n</g>', "", svg, flags=re.S), SCALE)
    on_line = {cell for cell, (x, y) in centres(maze).items() if image.getpixel((int(x), int(y))) == ACCENT}
    assert on_line == set(nx.shortest_path(graph_of(maze), (3, 3), (0, 6)))


def test_the_longest_view_draws_the_diameter():
    maze = mazebook.generate(size="7x7", seed=5, algorithm="wilson")
    svg = re.sub(r'<g class="ends">.*?</g>', "", mazebook.to_svg(maze, "longest"), flags=re.S)
    image = image_of(svg, SCALE)
    on_line = [cell for cell, (x, y) in centres(maze).items() if image.getpixel((int(x), int(y))) == ACCENT]
    assert len(on_line) == nx.diameter(graph_of(maze)) + 1


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("keys", [{"size": "1x1"}, {"size": "1x9"}, {"size": 1, "grid": "polar"}], ids=str)
def test_the_smallest_mazes_work_in_every_view_and_format(keys, view, tmp_path):
    maze = mazebook.generate(**keys)
    (tmp_path / "maze.pdf").write_bytes(mazebook.to_pdf(maze, view))
    for image in (
        Image.open(BytesIO(mazebook.to_png(maze, view))),
        page_image(tmp_path / "maze.pdf", dpi=30),
    ):
        assert image.convert("L").getextrema()[0] < 100
    assert "grid" in keys or mazebook.to_text(maze, view).startswith("+---+\n|")


@pytest.mark.parametrize(
    "keys",
    [
        {"grid": "polar", "size": 6},
        {"size": "8x8", "weights": 0.3, "weave": 1},
        {"size": "8x8", "spell": "Σοφία"},
    ],
    ids=str,
)
@pytest.mark.parametrize("view", ["solution", "numbers"])
def test_paper_and_screen_agree(keys, view, tmp_path):
    maze = mazebook.generate(seed=1, **keys)
    (tmp_path / "maze.pdf").write_bytes(mazebook.to_pdf(maze, view, paper="5x7in"))
    paper = page_image(tmp_path / "maze.pdf", dpi=150).crop((0, 0, 750, 930))  # Without the code at the foot.

    def blurred(image):
        ink = ImageChops.invert(image).convert("L").point(lambda value: 255 * (value > 60)).getbbox()
        return image.crop(ink).resize((60, 60), Image.Resampling.BOX)

    difference = ImageChops.difference(blurred(paper), blurred(image_of(mazebook.to_svg(maze, view), SCALE)))
    assert sum(difference.convert("L").tobytes()) / 3600 < 9


def test_labels_in_a_pdf_are_text(tmp_path):
    maze = mazebook.generate(size="4x1")
    (tmp_path / "maze.pdf").write_bytes(mazebook.to_pdf(maze, "numbers"))
    assert page_texts(tmp_path / "maze.pdf") == [f"0 1 2 3 {maze.code}"]


def test_labels_and_colours_are_functions_and_their_text_stays_text():
    maze = mazebook.generate(size="3x3")
    svg = mazebook.to_svg(maze, label={(1, 1): '<&">'}.get, colour={(0, 1): "teal"}.get)
    assert [g.get("data-text") for g in ElementTree.fromstring(svg).iter() if g.get("data-text")] == ['<&">']
    assert image_of(svg, SCALE).getpixel(tuple(map(int, centres(maze)[0, 1]))) == (0, 128, 128)


def test_weighted_cells_are_marked():
    maze = mazebook.generate(size="8x8", weights=0.3)
    image = image_of(mazebook.to_svg(maze), SCALE)
    marked = {
        c for c, (x, y) in centres(maze).items() if image.getpixel((int(x - 18), int(y - 18))) != (255,) * 3
    }
    assert marked == set(maze.costs)


def test_polar_walls_are_true_arcs():
    assert re.search(
        r'class="walls">\n<path[^>]*A\d', mazebook.to_svg(mazebook.generate(grid="polar", size=4))
    )


def test_the_json_is_the_maze():
    maze = mazebook.generate(size="6x5", grid="hex", braid=0.5, seed=9)
    data = json.loads(mazebook.to_json(maze))
    cells = [tuple(cell["at"]) for cell in data["cells"]]
    assert nx.utils.edges_equal([(cells[a], cells[b]) for a, b in data["passages"]], maze.passages)
    assert (data["format"], cells[data["start"]], cells[data["finish"]]) == (1, maze.start, maze.finish)
    assert [cells[cell] for cell in data["solution"]] == maze.solution


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"view": "solutoin"}, "did you mean `solution`"),
        ({"root": (9, 9)}, r"no cell \(9, 9\)"),
        ({"path_to": (-1, 0)}, r"no cell \(-1, 0\)"),
        ({"palette": "plaid"}, "use one of"),
    ],
)
def test_a_wrong_argument_is_named(arguments, message):
    with pytest.raises(mazebook.MazeError, match=message):
        mazebook.to_svg(mazebook.generate(size=3), **arguments)
