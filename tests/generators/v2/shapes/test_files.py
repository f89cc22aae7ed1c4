"""Shapes from files as people have them."""

import warnings
from itertools import product

import pytest
from PIL import Image, ImageChops, ImageDraw

from mazebook import MazeError, generate
from mazebook.compose.shape_files import file_shape
from mazebook.core.graph import edges
from mazebook.core.maze import data_of
from mazebook.draw.painters.images import encode_image
from mazebook.generators import GENERATORS

ELL = [(20, 20), (60, 20), (60, 60), (100, 60), (100, 100), (20, 100)]
PATH = "M" + " ".join(f"{x} {y}" for x, y in ELL) + "z"
CUT = '<mask id="m"><path d="M0 0H120V120H0z" fill="#fff"/><path d="M60 0H120V60H60z"/></mask>'


def svg(body, side=120, before=""):
    return (
        f'{before}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">{body}</svg>'.encode()
    )


def ell(ground="white", ink="navy"):
    image = Image.new("RGB", (360, 360), ground)
    ImageDraw.Draw(image).polygon([(3 * x, 3 * y) for x, y in ELL], ink)
    return image


def shaded():
    light = Image.linear_gradient("L").rotate(90).resize((360, 360)).point(lambda value: 250 - value * 0.6)
    return ImageChops.multiply(ell(ink="#444"), light.convert("RGB"))


def is_ell(shape):
    points = product((0.05, 0.25, 0.45, 0.55, 0.75, 0.95), repeat=2)
    return abs(shape.width / shape.height - 1) < 0.05 and all(
        (shape.part_at(x * shape.width, y * shape.height) > 0) == (x < 0.5 or y > 0.5) for x, y in points
    )


@pytest.fixture
def save(tmp_path):
    def save(name, data):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return save


MISREAD = {
    "masked.svg": svg(f'{CUT}<path d="M20 20H100V100H20z" mask="url(#m)"/>'),
    "variable.svg": svg(f'<path d="{PATH}" fill="var(--ink, #246)"/>'),
    "percent.svg": svg(f'<path d="{PATH}" opacity="90%"/>'),
    "entities.svg": svg('<path d="&d;"/>', before=f'<!DOCTYPE svg [<!ENTITY d "{PATH}">]>'),
    "pale.svg": svg(f'<path d="{PATH}" fill="#eef"/><circle cx="40" cy="40" r="8"/>'),
    "shaded.jpg": encode_image(shaded(), "JPEG"),
    "web.webp": encode_image(ell(), "WEBP"),
    "old.gif": encode_image(ell(), "GIF"),
    "windows.txt": "#·\r\n##".encode("cp1252"),
}
READ = {
    "plain.png": encode_image(ell()),
    "pencil.jpg": encode_image(ell("#aaa", "#666"), "JPEG"),
    "tight.png": encode_image(ell().crop((60, 60, 300, 300))),
    "stencil.svg": svg('<path d="M20 20H100V100H20z"/><path d="M60 10H110V60H60z" fill="#fff"/>'),
    "on-paper.svg": svg(f'<path d="M0 0H120V120H0z" fill="#fff"/><path d="{PATH}" fill="yellow"/>'),
    "canvas.svg": svg(f'<path d="{PATH}"/>', 900),
    "wide.txt": "#.\n##".encode("utf-16"),
}


@pytest.mark.parametrize("name", MISREAD | READ)
def test_generator_2_reads_the_drawing_and_generator_1_says_when_it_does_not(save, name):
    file = save(name, (MISREAD | READ)[name])
    shape = file_shape(GENERATORS[2], file)
    assert is_ell(shape) and not shape.warning
    try:
        said = file_shape(GENERATORS[1], file).warning
    except MazeError as error:
        said = str(error)
    assert "`generator: 3`" in said if name in MISREAD else not said


@pytest.mark.parametrize("generator", GENERATORS)
def test_a_mask_that_looks_inside_out_gets_a_warning_until_invert_settles_it(save, generator):
    rows = ["XX......XX", "X........X", *["." * 10] * 6, "X........X", "XX......XX"]
    file = save("mask.txt", "\n".join(rows).encode())
    with pytest.warns(UserWarning, match="inside out; write `invert: true`"):
        generate(shape=file, size=20, grid="square", generator=generator)
    with warnings.catch_warnings(action="error"):
        generate(shape=file, size=20, grid="square", generator=generator, invert=False)
        cells = generate(shape=file, size=10, grid="square", invert=True).cells
    assert set(cells) == {(y, x) for y, x in product(range(10), repeat=2) if rows[y][x] == "."}


def test_a_light_figure_on_a_dark_ground(save):
    file = save("night.png", encode_image(ell("black", "white")))
    assert "inside out" in file_shape(GENERATORS[2], file).warning
    assert is_ell(file_shape(GENERATORS[2], file, invert=True))
    with pytest.raises(MazeError, match="generator 1 does not know this `invert`"):
        generate(shape=file, invert=True, generator=1)


@pytest.mark.parametrize("grid", ["fitted", "square", "hex"])
def test_fine_line_art_is_simplified_until_it_works(save, grid):
    whiskers = "M30 30h9M30 40h9M70 80h20M20 50H8"
    file = save("lines.svg", svg(f'<path d="{PATH}{whiskers}" fill="none" stroke="#000" stroke-width=".6"/>'))
    assert 0.45 * 16 * 16 < len(generate(shape=file, size=16, grid=grid, generator=2).cells) < 0.85 * 16 * 16


def test_a_shape_of_thin_arms_is_made_bold_enough_for_choices(save):
    file = save(
        "flake.svg", svg('<path d="M60 5V115M10 30 110 90M10 90 110 30" stroke="#000" stroke-width="4.5"/>')
    )
    maze = generate(shape=file, size=24, generator=2)
    assert not file_shape(GENERATORS[2], file).warning
    inner_walls = len(edges(data_of(maze).grid.neighbours)) - len(maze.passages)
    assert inner_walls > 0.2 * len(maze.cells)


def test_generator_1_names_the_way_out_for_a_picture_that_is_too_fine(save):
    file = save(
        "ring.svg", svg('<circle cx="60" cy="60" r="50" fill="none" stroke="#000" stroke-width="12"/>')
    )
    with pytest.raises(MazeError, match=r"too fine.*use `size: .*`generator: 3`"):
        generate(shape=file, size=6)
