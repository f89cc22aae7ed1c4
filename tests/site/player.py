"""Plays a maze as a visitor would. It knows the maze from maze.json and networkx alone."""

import json
from functools import cached_property
from itertools import count, groupby, pairwise
from math import atan2, dist, pi, tau

import networkx as nx

from tests.site.sample import PLACES

VISITS = count()
KEYS = ["ArrowRight", "c", "ArrowDown", "z", "ArrowLeft", "q", "ArrowUp", "e"]  # Clockwise.
MIDDLE = """e => { const b = e.getBoundingClientRect();
    return [b.x + b.width / 2, b.y + b.height / 2, b.x, b.y, b.width] }"""


class Player:
    def __init__(self, page, site, kind, fragment=""):
        folder = site / PLACES.get(kind, kind)
        self.page, self.maze = page, json.loads((folder / "maze.json").read_text())
        self.start, self.finish = self.maze.get("start"), self.maze.get("finish")
        self.graph = nx.Graph(self.maze["passages"])
        self._width = float((folder / "maze.svg").read_text().split('viewBox="0 0 ')[1].split()[0])
        if not page.url.startswith("file:"):  # All files share one storage.
            page.goto((folder / "maze.svg").as_uri())
        # Or an earlier test's game would go on. The open page writes only on a move, so this is no race.
        page.evaluate("localStorage.clear()")
        # Without a new query, going to the page that is open would not load it afresh.
        page.goto(f"{(folder / 'index.html').as_uri()}?visit={next(VISITS)}{fragment}")

    @cached_property
    def _touch(self):
        return self.page.context.new_cdp_session(self.page)

    def read(self, selector, function):
        """Apply a JavaScript function to an element, at a quarter of the cost of Playwright's selectors."""
        return self.page.evaluate(f"selector => ({function})(document.querySelector(selector))", selector)

    @cached_property
    def route(self):
        """By the passages alone."""
        return nx.shortest_path(self.graph, self.start, self.finish, weight=self.cost)

    def cost(self, _, cell, *__):
        return self.maze["cells"][cell].get("cost", 1)

    def places(self):
        """Of each cell on the screen."""
        left, top, width = self.read(".layers > svg", MIDDLE)[2:]
        centres, scale = (cell["centre"] for cell in self.maze["cells"]), width / self._width
        return [(left + x * scale, top + y * scale) for x, y in centres]

    def cell_of(self, selector):
        point, places = self.read(selector, MIDDLE)[:2], self.places()
        return min(range(len(places)), key=lambda cell: dist(places[cell], point))

    @property
    def head(self):
        return self.cell_of(".head")

    @property
    def verdict(self):
        return self.read(".verdict [role=status]", "e => e.textContent")

    @property
    def notice(self):
        return self.read(".notice", "e => e.textContent")

    @property
    def is_ticked(self):
        return self.read(
            "h1 .tick", "e => e.checkVisibility({visibilityProperty: true}) && e.offsetWidth > 0"
        )

    @property
    def trail(self):
        return self.read(".trail", "e => e.getAttribute('d')")

    @property
    def hinted(self):
        """The cell at which the hint ends."""
        point = self.read(
            ".hint",
            """e => { const p = e.getPointAtLength(1e9).matrixTransform(e.getScreenCTM());
                      return [p.x, p.y] }""",
        )
        (cell,) = (cell for cell, place in enumerate(self.places()) if dist(place, point) < 2)
        return cell

    def stretches(self, cells):
        return [list(run) for _, run in groupby(cells, lambda cell: self.maze["cells"][cell].get("floor"))]

    def tap(self, cell):
        self.page.touchscreen.tap(*self.places()[cell])

    def touch(self, *moments):
        """Each moment has a point for each finger."""
        for before, points in pairwise([[], *moments, []]):
            kind = "Start" if len(points) > len(before) else "Move" if points else "End"
            fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
            self._touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    def drag(self, cells):
        places = self.places()
        self.touch(*([places[cell]] for cell in cells))

    def drag_mouse(self, cells):
        places, mouse = self.places(), self.page.mouse
        mouse.move(*places[cells[0]])
        mouse.down()
        for cell in cells[1:]:
            mouse.move(*places[cell])
        mouse.up()

    def press(self, here, there):
        """On a square grid."""
        (x, y), (to_x, to_y) = (self.maze["cells"][cell]["centre"] for cell in (here, there))
        is_stairs = len(self.stretches([here, there])) > 1
        self.page.keyboard.press("Enter" if is_stairs else KEYS[round(atan2(to_y - y, to_x - x) * 8 / tau)])

    def press_toward(self, here, there):
        """The key that points most nearly that way; where two ways lie close, the one beside it."""
        (x, y), (to_x, to_y) = (self.maze["cells"][cell]["centre"] for cell in (here, there))
        angle = atan2(to_y - y, to_x - x)
        for key in sorted(KEYS, key=lambda key: abs((KEYS.index(key) * tau / 8 - angle + pi) % tau - pi))[:3]:
            self.page.keyboard.press(key)
            if (head := self.head) in self.route[self.route.index(there) :]:
                return
            if head != here:
                self.page.keyboard.press("Backspace")
        raise AssertionError(f"no key leads from {here} to {there}")

    def follow_route(self, move):
        """Returns the cells at which it stopped."""
        stops = [self.head]
        while stops[-1] != self.route[-1]:
            move(stops[-1], self.route[self.route.index(stops[-1]) + 1])
            stops.append(self.head)
            assert stops[-1] != stops[-2]
        return stops

    def click(self, name):
        self.page.get_by_role("button", name=name).click()
