import re
from itertools import combinations, pairwise
from math import dist

import networkx as nx
import pytest
from playwright.sync_api import expect

from tests.site.player import Player
from tests.site.sample import PLACES

GROUNDS = ["square", "hex", "triangle", "polar", "octagon", "voronoi", "weave", "shape", "count"]


@pytest.fixture
def visit(phone, site):
    return lambda kind, fragment="": Player(phone, site, kind, fragment)


@pytest.mark.parametrize("kind", GROUNDS)
def test_a_maze_is_solved_by_finger_by_taps_and_by_keys(visit, kind):
    player = visit(kind)
    route = player.route
    perfect = rf"Solved in \d:\d\d, with {len(route) - 1} steps\. That is the shortest route!"
    forks = [c for c in route if kind == "count" or player.graph.degree[c] != 2 or c in (route[0], route[-1])]

    player.drag(route)
    assert re.fullmatch(perfect, player.verdict)
    assert player.page.evaluate("scrollY") == 0
    for move in (lambda _, there: player.tap(there), player.press_toward):
        player.click("Play again")
        assert player.verdict == ""
        assert player.follow_route(move) == forks
        assert player.verdict.startswith("Solved")


def test_the_sample_weave_leads_under_a_bridge(visit):
    player = visit("weave")
    assert any(dist(*(player.maze["cells"][c]["at"] for c in step)) == 2 for step in pairwise(player.route))


@pytest.mark.parametrize("kind", ["square", "hex", "voronoi"])
def test_walls_hold_under_a_fast_drag(visit, kind):
    player = visit(kind)
    places, apart = player.places(), dict(nx.all_pairs_shortest_path_length(player.graph))
    here, beyond = min(
        ((a, b) for a in player.route[:-1] for b in player.graph if apart[a][b] > 3),
        key=lambda pair: dist(places[pair[0]], places[pair[1]]),
    )
    player.drag_mouse([*player.route[: player.route.index(here) + 1], beyond])
    assert player.head == here


def test_a_swipe_straight_at_the_finish_gets_nowhere_near_it(visit):
    player = visit("large")
    player.drag([player.start, player.finish])
    assert nx.shortest_path_length(player.graph, player.start, player.head) < 20


def test_going_back_erases_the_trail_and_the_detour_is_counted(visit):
    player = visit("square")
    route, trail = player.route, player.page.locator(".trail")
    player.drag_mouse(route[:3])
    short = trail.get_attribute("d")
    player.drag_mouse([*route[2:6], *route[4:1:-1]])
    assert trail.get_attribute("d") == short
    player.click("Undo")
    assert player.head == player.start
    player.drag_mouse(route)
    assert player.verdict.endswith(f"with {len(route) + 4} steps. The shortest route has {len(route) - 1}.")


def test_a_hint_leads_on_from_where_the_player_is(visit):
    player = visit("shape")
    astray = max(player.graph, key=lambda cell: nx.shortest_path_length(player.graph, cell, player.finish))
    path = nx.shortest_path(player.graph, player.start, astray)
    player.drag_mouse(path if astray != player.start else player.route[:3])
    way = nx.shortest_path(player.graph, player.head, player.finish)[:7]
    player.click("Hint")
    end = player.page.eval_on_selector(
        ".hint",
        "e => { const p = e.getPointAtLength(1e9).matrixTransform(e.getScreenCTM()); return [p.x, p.y] }",
    )
    assert dist(end, player.places()[way[-1]]) < 2


def test_the_timer_runs_from_the_first_step_until_reset(browser, site):
    with browser.new_page() as page:
        page.clock.install()
        player, time = Player(page, site, "square"), page.locator("[data-shows=time]")
        page.clock.fast_forward("05:00")
        player.drag_mouse(player.route[:2])
        page.clock.fast_forward("02:00")
        expect(time).to_have_text(re.compile(r"^2:"))
        player.click("Reset")
        page.clock.fast_forward("02:00")
        assert (time.text_content(), player.head) == ("0:00", player.start)


def test_playing_does_not_scroll_the_page(visit):
    player = visit("large")
    x, y = player.places()[1000]
    player.touch(*([(x, y - 40 * step)] for step in range(6)))
    for _ in range(4):
        player.page.keyboard.press("ArrowDown")
    assert player.page.evaluate("new Promise(done => setTimeout(() => done(scrollY), 200))") == 0
    assert player.page.evaluate("document.documentElement.scrollHeight > innerHeight")


def test_a_large_maze_is_pinched_larger_and_played_so(visit):
    player = visit("large")
    before = dist(*player.places()[:2])
    player.touch(*([(180 - gap, 350), (180 + gap, 350)] for gap in (30, 60, 90)))
    assert dist(*player.places()[:2]) == pytest.approx(3 * before, rel=0.05)
    player.click("Zoom in")
    assert dist(*player.places()[:2]) > 4 * before
    player.drag(player.route[:5])
    assert player.head == player.route[4]


def test_the_cheapest_route_is_compared_by_its_cost(visit):
    player = visit("cheapest")
    shortest = nx.shortest_path(player.graph, player.start, player.finish)
    costs = [sum(player.cost(None, cell) for cell in path[1:]) for path in (shortest, player.route)]
    player.drag_mouse(shortest)
    assert player.verdict.endswith("Your route costs {}, and the cheapest costs {}.".format(*costs))


def test_the_player_chooses_both_ends_of_the_longest_path(visit):
    player = visit("longest")
    longest = max((nx.shortest_path(player.graph, a, b) for a, b in combinations(player.graph, 2)), key=len)
    player.drag_mouse(nx.shortest_path(player.graph, player.head, longest[0]))
    player.click("Start here")
    player.drag_mouse(longest)
    assert player.verdict.endswith(f"No path is longer than this one of {len(longest) - 1}.")


def test_a_solved_maze_is_ticked_in_the_lists(visit, site):
    player = visit("hex")
    page = player.page
    page.evaluate("localStorage.clear()")
    player.drag_mouse(player.route)
    page.goto((site / "play/index.html").as_uri())
    expect(page.get_by_role("link", name="Solved")).to_have_attribute("href", "kinds/2/index.html")


def test_a_tap_moves_the_root_of_the_distances(visit):
    player = visit("square", "#distances")
    page, root = player.page, 12
    far = nx.single_source_shortest_path_length(player.graph, root)
    player.tap(root)
    assert player.cell_of(".flood-root") == root
    expect(page.get_by_text("Distance from the start")).to_have_text(
        f"Distance from the start: {far[player.start]}. To the farthest cell: {max(far.values())}."
    )
    fills = page.evaluate(
        """places => places.map(([x, y]) => [...document.querySelectorAll(".flood [fill^=rgb]")].find(
            e => e.isPointInFill(new DOMPoint(x, y).matrixTransform(e.getScreenCTM().inverse()))
        ).getAttribute("fill"))""",
        player.places(),
    )
    for cell, fill in enumerate(fills):
        t = 1 - far[cell] / max(far.values())
        assert list(map(int, re.findall(r"\d+", fill))) == pytest.approx(
            [255 * t, 127 * t + 128, 255 * t], abs=1.1
        )

    dry = page.locator(".flood [visibility=hidden]")
    assert page.evaluate(
        """() => { document.querySelector("[data-do=flood]").click();
                   return document.querySelectorAll(".flood [visibility=hidden]").length }"""
    )
    expect(dry).to_have_count(0, timeout=20_000)


def test_the_answer_is_hidden_until_asked_for_even_without_scripts(browser, url):
    with browser.new_page(java_script_enabled=False) as page:
        answer = page.get_by_role("img", name="Answer")
        page.goto(url + PLACES["spell"])
        assert not answer.is_visible() and not page.get_by_text("CAT", exact=True).is_visible()
        assert page.get_by_role("button").count() == 0
        page.get_by_role("link", name="Answer").click()
        assert answer.is_visible() and page.get_by_text("CAT", exact=True).is_visible()
        page.goto(f"{url}{PLACES['hex']}#solution")  # As a printed QR code gives it.
        assert answer.is_visible()
        with page.expect_download() as download:
            page.get_by_role("link", name="Download: PDF").click()
        assert download.value.path().read_bytes().startswith(b"%PDF")
