"""A maze is edited by mouse and by keyboard, and networkx says what the file must then hold."""

import networkx as nx
import pytest
import yaml
from playwright.sync_api import expect

import mazebook
from tests.server.studio.browser.browsing import assert_accessible, open_only_document, press, saved, watched
from tests.server.studio.conftest import running_studio
from tests.support import codes, graph_of

SIDE = 5
KEYS = f"kind: handout\nmazes:\n  - {{generator: 3, size: {SIDE}, seed: 4, start: top-left}}"
MAZE = mazebook.generate(generator=3, size=SIDE, seed=4, start="top-left")


@pytest.fixture(scope="module")
def studio(server, tmp_path_factory):
    with running_studio(server, tmp_path_factory.mktemp("editor"), makes_pages=True) as client:
        yield client


def edits_in(file):
    return yaml.safe_load(file.read_text().split("---")[1]).get("edits")


def test_walls_are_clicked_and_an_end_is_dragged(window, studio):
    with window.new_page() as page, watched(page, studio.url, refusals=["status of 422"]):
        file = open_only_document(studio, page, KEYS)
        page.locator(".leaf-maze").first.hover()
        press(page, "Edit walls")
        editor = page.get_by_role("dialog", name="Edit maze 1")
        facts, remarks = editor.get_by_role("status"), editor.get_by_role("alert")
        expect(facts).to_contain_text(f"{len(MAZE.solution) - 1} steps · code {MAZE.code}")
        assert_accessible(page)

        def middle(locator):
            box = locator.bounding_box()
            return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

        (left, top), (_, bottom) = (middle(editor.locator(f".{end} circle")) for end in ("start", "finish"))
        pitch = (bottom - top) / MAZE.finish[0]

        def between(one, other):
            return left + pitch * (one[1] + other[1]) / 2, top + pitch * (one[0] + other[0]) / 2

        page.mouse.click(*between((2, -1), (2, 0)))  # The outer wall.
        expect(remarks).to_contain_text("drag S or F")
        page.mouse.click(*between(*MAZE.solution[1:3]))
        expect(remarks).to_contain_text("Closing this wall leaves no way through")
        assert edits_in(file) is None

        graph = graph_of(MAZE)
        beside = nx.grid_2d_graph(SIDE, SIDE).subgraph(MAZE.solution).edges
        one, other = sorted(next(pair for pair in beside if not graph.has_edge(*pair)))
        page.mouse.click(*between(one, other))
        graph.add_edge(one, other)
        expect(facts).to_contain_text(f"{nx.shortest_path_length(graph, MAZE.start, MAZE.finish)} steps")
        expect(remarks).to_contain_text("more than one route")

        page.mouse.move(left, top)
        page.mouse.down()
        page.mouse.move(*between((2, 0), (2, 0)), steps=3)
        page.mouse.up()
        with pytest.warns(UserWarning, match="more than one route"):
            edited = mazebook.generate(**MAZE.recipe, open=[*one, *other], move_start=[2, 0])
        expect(facts).to_contain_text(f"Level {edited.level} · {len(edited.solution) - 1} steps")
        expect(facts).to_contain_text(edited.code)
        saved(page)
        assert codes(studio.root) == [edited.code]

        press(editor, "Undo")
        expect(facts).not_to_contain_text(edited.code)
        assert edits_in(file) == {MAZE.code: {"open": [[*one, *other]]}}
        press(editor, "Undo")
        expect(facts).to_contain_text(MAZE.code)
        assert edits_in(file) is None

        editor.get_by_role("application").focus()
        for key in ("ArrowRight", "ArrowRight", "s"):
            page.keyboard.press(key)
        expect(facts).not_to_contain_text(MAZE.code)
        saved(page)
        assert edits_in(file) == {MAZE.code: {"move_start": [0, 2]}}


def test_the_edits_of_a_maze_that_is_gone_can_be_forgotten(window, studio):
    with window.new_page() as page, watched(page, studio.url):
        edits = f"edits:\n  {MAZE.code}: {{move_start: left}}\n  ZZZZZZ: {{move_start: top}}"
        file = open_only_document(studio, page, f"{KEYS}\n{edits}")
        press(page, "Forget that maze")
        page.get_by_role("button", name="Undo Forget").wait_for()
        assert edits_in(file) == {MAZE.code: {"move_start": "left"}}
