"""Plays, pinches and prints in the two other engines. `make test-browsers` runs it; `make test` does not."""

import json
import re
from itertools import groupby
from math import dist

import networkx as nx
import pypdfium2
import pytest

from tests.site.browsers.drivers import Firefox, WebKit
from tests.site.sample import PLACES

WALKED = ["plain", "bridges", "avoid", "collect", "keys", "one-way", "no-left-turn", "jump", "floors", "sums"]
ARROWS = {(-1, 0): "\ue013", (0, 1): "\ue014", (1, 0): "\ue015", (0, -1): "\ue012"}
ENTER = "\ue006"


class Visit:
    def __init__(self, driver, site, kind):
        folder = site / PLACES[kind]
        self.driver, self.maze = driver, json.loads((folder / "maze.json").read_text())
        self.cells, self.solution = self.maze["cells"], self.maze["solution"]
        self.address = (folder / "index.html").as_uri()
        driver.open((site / "index.html").as_uri())
        driver.open(self.address)
        driver.value_of("document.querySelector('[data-do=reset]').click()")

    def _of(self, selector, expression):
        return self.driver.value_of(f"(e => {expression})(document.querySelector('{selector}'))")

    def text(self, selector):
        return self._of(selector, "e.textContent")

    def box(self, selector):
        return self._of(selector, "(b => [b.x, b.y, b.width, b.height])(e.getBoundingClientRect())")

    def places(self):
        left, top, width, _ = self.box(".layers > svg")
        scale = width / self._of(".layers > svg", "e.viewBox.baseVal.width")
        return [(left + x * scale, top + y * scale) for x, y in (cell["centre"] for cell in self.cells)]

    @property
    def head(self):
        (left, top, width, height), places = self.box(".head"), self.places()
        return min(
            range(len(places)), key=lambda cell: dist(places[cell], (left + width / 2, top + height / 2))
        )

    def drag(self, cells, pointer="mouse"):
        """One cell makes a tap."""
        places = self.places()
        self.driver.perform(stroke(pointer, pointer, [places[cell] for cell in cells]))

    def type(self, keys):
        presses = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self.driver.perform({"type": "key", "id": "keys", "actions": presses})

    def press(self, here, there):
        a, b = self.cells[here], self.cells[there]
        way = tuple((q > p) - (q < p) for p, q in zip(a["at"], b["at"]))
        self.type(ARROWS[way] if a.get("floor") == b.get("floor") else ENTER)


def stroke(name, pointer, points):
    first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in points)
    actions = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
    return {"type": "pointer", "id": name, "parameters": {"pointerType": pointer}, "actions": actions}


@pytest.fixture(scope="module", params=[Firefox, WebKit], ids=lambda browser: browser.__name__)
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as driver:
        yield driver


@pytest.fixture
def visit(driver, every_kind):
    return lambda kind: Visit(driver, every_kind, kind)


@pytest.fixture
def touch(driver):
    if isinstance(driver, WebKit):
        pytest.skip("WebKitGTK's driver turns a finger into the mouse")
    return "touch"


def is_solved(page):
    return re.match(rf"Solved in \d:\d\d, with {len(page.solution) - 1} steps\.", page.text(".verdict p"))


@pytest.mark.parametrize("pointer", ["mouse", "touch"])
@pytest.mark.parametrize("kind", WALKED)
def test_a_maze_is_solved_by_dragging(visit, kind, pointer, request):
    pointer = request.getfixturevalue(pointer) if pointer == "touch" else pointer
    page = visit(kind)
    for _, stretch in groupby(page.solution, lambda cell: page.cells[cell].get("floor")):
        page.drag(stretch, pointer)
    assert is_solved(page)


@pytest.mark.parametrize("kind", ["plain", "keys", "jump", "floors", "sums"])
def test_a_maze_is_solved_by_clicks_and_keys_in_turn_with_a_reload_after_the_first(visit, kind):
    page, place, moves = visit(kind), 0, 0
    while place < len(page.solution) - 1:
        here, there = page.solution[place : place + 2]
        page.press(here, there) if moves % 2 else page.drag([there])
        if not moves:
            page.driver.open(page.address)
        place, moves = page.solution.index(page.head, place + 1), moves + 1
    assert is_solved(page)


def test_a_wrong_answer_is_not_accepted(visit):
    page = visit("sums")
    start, right = page.solution[:2]
    (exits,) = (box["exits"] for box in page.maze["questions"] if box["cell"] == start)
    page.drag([next(cell for cell in map(int, exits) if cell != right)])
    assert page.head == start and "not the right answer" in page.text(".notice")


def test_distances_are_typed(visit):
    page = visit("distances")
    for cell, far in nx.shortest_path_length(nx.Graph(page.maze["passages"]), page.maze["start"]).items():
        page.drag([cell])
        page.type(str(far))
    assert page.text(".verdict p").endswith("Every number is right!")


def test_a_pinch_zooms(visit, touch):
    page = visit("wide")
    before, (left, top, width, height) = dist(*page.places()[:2]), page.box(".board")
    x, y = left + width / 2, top + height / 2
    fingers = ([(x + side * gap, y) for gap in (30, 60, 90)] for side in (-1, 1))
    page.driver.perform(*(stroke(f"finger {n}", touch, points) for n, points in enumerate(fingers)))
    assert dist(*page.places()[:2]) == pytest.approx(3 * before, rel=0.1)


def test_a_zoomed_maze_is_played(visit):
    page = visit("wide")
    before = dist(*page.places()[:2])
    page.type("+++")
    assert dist(*page.places()[:2]) == pytest.approx(1.6**3 * before, rel=0.05)
    page.drag(page.solution[:4])
    assert page.head == page.solution[3]


@pytest.mark.parametrize("kind", ["plain", "keys", "sums", "two words"])
def test_a_maze_prints_large_on_one_page_with_no_tools(visit, kind):
    (sheet,) = pypdfium2.PdfDocument(visit(kind).driver.printed())
    text, picture = sheet.get_textpage().get_text_range(), sheet.render(scale=0.6).to_pil().convert("L")
    text = "".join(text.split())  # WebKit places each letter by itself.
    assert "Level" in text and not re.search("Next|Answer|Undo|Found", text)
    assert ("Example" in text) == (kind in ("keys", "sums"))
    left, top, right, bottom = picture.point(lambda value: value < 200).getbbox()
    assert right - left > 0.6 * picture.width and bottom - top > 0.65 * picture.height
