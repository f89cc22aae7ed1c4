"""The player shows every kind of drawing, in light mode and in dark. Pixels are the judge."""

import re
from base64 import b64decode
from functools import cache
from io import BytesIO
from math import ceil, log

import pytest
from PIL import Image, ImageChops

from mazebook.presets.looks import WALL_STYLES
from tests.core.kit import PATTERNS
from tests.support import built, front, svg_image

MAZES = [
    *(f"grid: {grid}, size: 3" for grid in PATTERNS),
    "shape: heart, grid: fitted, size: 5",
    "shape: sauropod, grid: fitted, size: 7",
    "shape: crocodile, generator: 3, size: 7",
    "shape: diamond, grid: square, size: 7x9",
    "weave: 100%, size: 4",
    "weights: 0.3, braid: 0.5, size: 4",
    "rule: no-left-turn, size: 4",
]
SIDE = 260  # In pixels, of the square that each board has.
ACROSS = 4
DENSITY = 2  # As on a phone. A wall that is thinner than a pixel would look pale in any colour.
SHOW_BOARDS = f"""boards => {{
    const player = document.querySelector(".player");
    player.innerHTML = boards.map(board => `<div>${{board}}</div>`).join("");
    player.style = `position: absolute; inset: 0 auto auto 0; margin: 0; gap: 0; display: grid;
        grid: auto-flow {SIDE}px / repeat({ACROSS}, {SIDE}px); --tallest: {SIDE - 30}px; --aspect: 0.7`;
    return [...player.querySelectorAll(".layers > svg")].map(svg => svg.getBoundingClientRect().toJSON());
}}"""
STEPS_PER_LOG = 80
LOG_LIGHT = [round(STEPS_PER_LOG * log(((grey / 255) ** 2.2 + 0.05) / 0.05)) for grey in range(256)]


def contrasting(image, other):
    """How many pixels differ between the two by WCAG's 4.5 to 1."""
    logs = (each.convert("L").point(LOG_LIGHT) for each in (image, other))
    return sum(ImageChops.difference(*logs).histogram()[round(STEPS_PER_LOG * log(4.5)) :])


def green(image):
    return sum(count for count, (r, g, b) in image.getcolors(10**6) if g > r + 15 and g > b + 15)


def screenshot(page):
    """Playwright's own takes long to pack its PNG tightly."""
    area = {"x": 0, "y": 0, "scale": DENSITY, **page.viewport_size}
    session = page.context.new_cdp_session(page)
    shot = session.send("Page.captureScreenshot", {"optimizeForSpeed": True, "clip": area})
    return Image.open(BytesIO(b64decode(shot["data"]))).convert("RGB")


@cache
def walls_and_land(file, width):
    """The pixels of each in the drawing itself, as Cairo paints it."""
    svg = file.read_text("utf-8")
    scale = width / int(re.search(r'viewBox="0 0 (\d+)', svg)[1])
    drawn = svg_image(svg, scale)
    return contrasting(drawn, svg_image(svg.replace('class="walls"', 'display="none"'), scale)), green(drawn)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    mazes = "mazes:\n" + "".join(f"- {{{keys}}}\n" for keys in MAZES)
    mazes += f"online: {len(MAZES)}"  # A book that is online as a sample is not printed.
    # A page with no answer has no views, and the styles must not count on them.
    files = {
        f"{s}.md": front(f"wall_style: {s}\nseed: 1\nonline_key: {s == 'line'}\n{mazes}") for s in WALL_STYLES
    }
    built(
        root := tmp_path_factory.mktemp("contrast"), files | {"index.md": front("generator: 2")}, only="site"
    )
    return root / "output/site"


@pytest.fixture(scope="module")
def page(browser):
    viewport = {"width": ACROSS * SIDE, "height": ceil(len(MAZES) / ACROSS) * SIDE}
    with browser.new_context(viewport=viewport, device_scale_factor=DENSITY) as context:
        yield context.new_page()


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("style", WALL_STYLES)
def test_walls_stand_out_and_land_shows_as_in_the_drawing(page, folder, style, scheme):
    places = [folder / style / str(place) for place in range(1, len(MAZES) + 1)]
    pages = ((place / "index.html").read_text("utf-8") for place in places)
    boards = [re.search(r'(?s)<div class="board.*?</svg>', html)[0] + "</div></div>" for html in pages]
    page.emulate_media(color_scheme=scheme)
    page.goto((places[0] / "index.html").as_uri())
    boxes = page.evaluate(SHOW_BOARDS, boards)
    shown = screenshot(page)
    page.add_style_tag(content=".walls { visibility: hidden }")
    bare = screenshot(page)

    for keys, place, box in zip(MAZES, places, boxes):
        area = [round(DENSITY * box[side]) for side in ("left", "top", "right", "bottom")]
        walls, land = walls_and_land(place / "maze.svg", round(DENSITY * box["width"]))
        assert contrasting(shown.crop(area), bare.crop(area)) > 0.5 * walls > 20, keys
        assert green(shown.crop(area)) >= 0.7 * land, keys
