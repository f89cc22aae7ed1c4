import json
import re
from itertools import combinations, pairwise
from math import dist

import networkx as nx
import pytest
from playwright.sync_api import expect

from tests.site.player import MIDDLE, Player
from tests.site.sample import PLACES

GROUNDS = ["square", "hex", "triangle", "polar", "octagon", "voronoi", "weave", "shape", "count"]


@pytest.fixture
def visit(phone, site):
    return lambda kind, fragment="": Player(phone, site, kind, fragment)


@pytest.mark.parametrize("kind", GROUNDS)
def test_a_maze_is_solved_by_finger_by_taps_and_by_keys(visit, kind):
    player = visit(kind)
    route = player.route
    comparison = "" if kind == "count" else " That is the shortest route!"  # There is no other.
    perfect = rf"Solved in \d:\d\d, with {len(route) - 1} steps\.{comparison}"
    forks = [c for c in route if kind == "count" or player.graph.degree[c] != 2 or c in (route[0], route[-1])]

    player.drag(route)
    assert re.fullmatch(perfect, player.verdict)
    assert player.page.evaluate("scrollY") == 0
    for move in (lambda _, there: player.tap(there), player.press_toward):
        player.click("Play again")
        assert player.verdict == ""
        assert player.follow_route(move) == forks
        assert player.verdict.startswith("Solved")


def test_the_sample_weave_leads_under_a_bridge(site):
    maze = json.loads((site / PLACES["weave"] / "maze.json").read_text())
    assert any(
        dist(*(maze["cells"][cell]["at"] for cell in step)) == 2 for step in pairwise(maze["solution"])
    )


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
    assert player.hinted == way[-1]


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


def test_a_swipe_straight_at_the_finish_gets_nowhere_near_it_and_playing_does_not_scroll_the_page(visit):
    player = visit("large")
    player.drag([player.start, player.finish])
    assert nx.shortest_path_length(player.graph, player.start, player.head) < 20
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


def test_a_dearer_route_is_told_its_cost_and_only_the_cheapest_is_ticked(visit):
    player = visit("cheapest")
    shortest = nx.shortest_path(player.graph, player.start, player.finish)
    dear, cheap = (sum(player.cost(None, cell) for cell in path[1:]) for path in (shortest, player.route))
    player.drag_mouse(shortest)
    assert player.notice == f"Your route costs {dear}. There is a cheaper one."
    assert player.verdict == "" and not player.is_ticked
    player.click("Hint")
    fork = next(place for place, (a, b) in enumerate(zip(shortest, player.route)) if a != b) - 1
    assert player.hinted == player.route[fork : fork + 7][-1]
    player.tap(player.start)
    player.drag_mouse(player.route)
    assert player.verdict.endswith(f"Your route costs {cheap}, and the cheapest costs {cheap}.")
    assert player.is_ticked


def test_a_handout_without_its_key_says_that_the_longest_path_is_not_checked(visit):
    expect(visit("sheet/2").page.get_by_text("Your answer is not checked here.")).to_be_visible()


def test_a_game_outlasts_reload_and_back_and_reset_can_be_undone(visit):
    player = visit("square")
    page = player.page
    player.drag_mouse(player.route[:5])
    trail = player.trail
    page.reload()
    assert player.trail == trail
    page.get_by_role("link", name="Next").click()
    page.go_back()
    assert player.trail == trail
    player.click("Reset")
    page.reload()
    assert player.head == player.start
    page.keyboard.press("U")
    assert (player.trail, page.text_content("[data-shows=steps]")) == (trail, "4")


def test_a_saved_game_that_does_not_fit_the_maze_is_dropped(visit):
    player = visit("square")
    key = f"mazebook.game.{player.page.get_attribute('.player', 'data-code')}.solve"
    for saved in "{", '[null, {"path": [0, 24, 7], "steps": 2, "mistakes": 0, "time": 0}]':
        player.page.evaluate("([key, saved]) => localStorage.setItem(key, saved)", [key, saved])
        player.page.reload()
        assert player.head == player.start, saved


def test_a_swipe_or_a_pinch_that_starts_on_the_trail_leaves_it_alone(visit):
    player = visit("square")
    route, places = player.route, player.places()
    player.drag(route[:5])
    trail = player.trail
    player.drag([route[1], route[0]])
    assert player.trail == trail
    head, behind, (x, y) = places[route[4]], places[route[3]], places[route[0]]
    player.touch([head], [behind], [behind, (x, y)], [behind, (x + 40, y + 40)])
    assert player.trail == trail


def test_a_tap_on_a_bridge_that_was_walked_over_passes_under_it(phone, every_kind):
    player = Player(phone, every_kind, "bridges")
    graph, at = player.graph, [tuple(cell["at"]) for cell in player.maze["cells"]]
    way, bridge = next(
        (way, bridge)
        for way in nx.shortest_path(graph, player.start).values()
        if player.finish not in way and len(way) > 1 and dist(at[way[-2]], at[way[-1]]) == 2
        if (bridge := at.index(tuple((p + q) // 2 for p, q in zip(at[way[-2]], at[way[-1]])))) in way
    )
    player.drag_mouse(way[:-1])
    player.tap(bridge)
    assert way[-1] in nx.shortest_path(graph, player.start, player.head)


@pytest.mark.parametrize("place", ["square", "paid/first/1"])
def test_a_drag_from_the_arrow_or_the_picture_starts_the_trail(visit, place):
    player = visit(place)
    player.page.locator(".board").scroll_into_view_if_needed()
    places = player.places()
    outside = player.page.eval_on_selector(".ends > :first-child", MIDDLE)[:2]
    player.touch([outside], *([places[cell]] for cell in player.route[:3]))
    assert player.head == player.route[2]


def test_a_wrong_number_is_said_to_be_wrong(visit):
    player = visit("count")
    at = [cell["at"] for cell in player.maze["cells"]]
    label = [int(cell["label"]) for cell in player.maze["cells"]]
    player.drag_mouse(player.route[:3])
    here = player.route[2]
    beside = (cell for cell in player.graph if dist(at[cell], at[here]) == 1)
    player.tap(next(cell for cell in beside if abs(label[cell] - label[here]) != 3))
    assert (player.head, player.notice) == (here, "That is not the next number.")


def test_the_player_chooses_both_ends_of_the_longest_path(visit):
    player = visit("longest")
    longest = max((nx.shortest_path(player.graph, a, b) for a, b in combinations(player.graph, 2)), key=len)
    player.drag_mouse(nx.shortest_path(player.graph, player.head, longest[0]))
    player.click("Start here")
    player.drag_mouse(longest)
    steps = len(longest) - 1
    assert player.verdict.endswith(
        f"with {steps} steps. No two cells are more steps apart than these: {steps}."
    )


def test_a_wrong_pair_for_the_longest_path_is_told_its_steps(visit):
    player = visit("longest")
    graph = player.graph
    ends = [
        cell
        for cell in graph
        if graph.degree(cell) == 1 and nx.eccentricity(graph, cell) < nx.diameter(graph)
    ]
    first = next(cell for cell in ends if cell != player.head)
    walk = nx.shortest_path(graph, player.head, first)
    player.drag_mouse(walk)
    player.click("Start here")
    assert player.page.text_content("[data-shows=steps]") == "0"
    player.click("Undo")
    assert player.page.text_content("[data-shows=steps]") == str(len(walk) - 1)
    player.click("Start here")
    path = max(nx.shortest_path(graph, first).values(), key=len)
    player.drag_mouse(path[:-1])
    assert player.notice == ""
    player.drag_mouse(path[-2:])
    assert player.notice == f"Steps between these two cells: {len(path) - 1}. Another pair is farther apart."
    assert not player.is_ticked


def test_a_solved_maze_is_ticked_in_the_lists(visit, site):
    player = visit("hex")
    page = player.page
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
