"""Every kind is played by its rules, which these tests know from maze.json alone."""

import re
from itertools import cycle, pairwise
from math import dist

import networkx as nx
import pypdfium2
import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.site.player import MIDDLE, Player

RULES = {
    "avoid": "Watch out",
    "collect": "still to be collected",
    "keys": "locked",
    "one-way": "against an arrow",
    "no-left-turn": "left turn",
}
"""Each rule, with some words of the notice that refuses a step against it."""
STEPWISE = ["jump", "sums", "questions"]


@pytest.fixture
def visit(phone, every_kind):
    return lambda kind: Player(phone, every_kind, kind)


def check_that_the_way_which_ignores_the_rule_is_refused(player, words):
    for step in pairwise(player.route):
        player.drag_mouse(step)
        if player.head != step[1]:
            break
    assert words in player.notice
    assert player.verdict == "" and not player.is_ticked


def check_that_a_tap_on_a_far_cell_finds_no_way_there(player):
    player.tap(player.finish)
    assert player.head == player.start and player.notice


@pytest.mark.parametrize("kind", [*RULES, *STEPWISE, "floors", "trail", "zigzag"])
def test_each_kind_refuses_a_wrong_way_and_is_solved_by_finger_and_by_taps_and_keys(visit, kind):
    player = visit(kind)
    if kind in RULES:
        check_that_the_way_which_ignores_the_rule_is_refused(player, RULES[kind])
    elif kind in ("jump", "sums"):
        check_that_a_tap_on_a_far_cell_finds_no_way_there(player)
    player.click("Reset")
    solution = player.maze["solution"]
    comparison = "" if "questions" in player.maze else " That is the shortest route!"
    praise = rf"Solved in \d:\d\d, with {len(solution) - 1} steps\.{comparison}"
    for stretch in player.stretches(solution):
        player.drag(stretch)
    assert re.fullmatch(praise, player.verdict) and player.is_ticked
    player.click("Play again")
    place, moves = 0, cycle([lambda _, there: player.tap(there), player.press])
    while place < len(solution) - 1:
        next(moves)(*solution[place : place + 2])
        place = solution.index(player.head, place + 1)
    assert re.fullmatch(praise, player.verdict)


def test_a_wrong_answer_is_not_accepted(visit):
    player = visit("sums")
    exits = {box["cell"]: list(map(int, box["exits"])) for box in player.maze["questions"]}
    tries = 0
    for here, there in pairwise(player.maze["solution"]):
        for wrong in set(exits[here]) - {there}:
            if tries % 3 == 0:
                player.tap(wrong)
            elif tries % 3 == 1:
                player.press(here, wrong)
            else:
                player.drag_mouse([here, wrong, here, there])  # Nor does scribbling find the right one.
            assert (player.head, player.notice) == (here, "That is not the right answer. Try again.")
            tries += 1
        player.tap(there)
        assert player.notice == ""
    assert player.verdict.endswith(f"Wrong tries: {tries}.")


def test_an_answer_is_chosen_by_a_tap_on_it(visit):
    player = visit("sums")
    start, right = player.maze["solution"][:2]
    (exits,) = (box["exits"] for box in player.maze["questions"] if box["cell"] == start)
    for cell in sorted(map(int, exits), key=lambda cell: cell == right):
        answers = player.page.locator(f".labels [data-text='{exits[str(cell)]}']").all()
        points = (answer.evaluate(MIDDLE)[:2] for answer in answers)
        player.page.touchscreen.tap(*min(points, key=lambda point: dist(point, player.places()[start])))
        assert (player.head, "not the right" in player.notice) == (
            (right, False) if cell == right else (start, True)
        )


def test_what_is_found_is_shown_kept_on_the_way_back_and_lost_by_undo(visit):
    player = visit("keys")
    solution, cells, tray = player.maze["solution"], player.maze["cells"], player.page.locator(".tray")
    total = sum("key" in cell for cell in cells)
    place = next(place for place, cell in enumerate(solution) if "key" in cells[cell])
    player.drag_mouse(solution[: place + 1])
    player.tap(player.start)
    assert (player.head, tray.inner_text()) == (player.start, f"Found: 1 of {total}")
    assert tray.locator(".found").count() == 1
    player.click("Undo")
    player.click("Undo")
    assert tray.inner_text() == f"Found: 0 of {total}"


def jumps_of(player):
    cells = player.maze["cells"]
    return nx.DiGraph(
        (a, b)
        for a, here in enumerate(cells)
        for b, there in enumerate(cells)
        if sorted(abs(p - q) for p, q in zip(here["at"], there["at"])) == [0, here.get("jump")]
    )


def test_a_longer_way_is_a_solution_and_is_called_longer(visit):
    player = visit("jump")
    best = len(player.maze["solution"]) - 1
    ways = nx.shortest_simple_paths(jumps_of(player), player.start, player.finish)
    way = next(way for way in ways if len(way) > best + 1)
    for cell in way[1:]:
        player.tap(cell)
    assert player.verdict.endswith(f"with {len(way) - 1} steps. The shortest route has {best}.")


def test_a_lost_position_is_said_and_the_hint_leads_back_out_of_it(visit):
    player = visit("jump")
    graph = jumps_of(player)
    alive = nx.ancestors(graph, player.finish) | {player.finish}
    way = min(
        (way for cell, way in nx.shortest_path(graph, player.start).items() if cell not in alive), key=len
    )
    for cell in way[1:]:
        assert player.notice == ""
        player.tap(cell)
    assert "no way to the finish" in player.notice
    player.click("Hint")
    assert player.hinted in {best[1] for best in nx.all_shortest_paths(graph, way[-2], player.finish)}
    player.tap(way[-2])
    assert (player.head, player.notice) == (way[-2], "")


@pytest.mark.parametrize("kind", ["collect", "sums"])
def test_hints_lead_along_the_solution_to_its_end(visit, kind):
    player = visit(kind)
    solution, ahead = player.maze["solution"], 1 if kind in STEPWISE else 6
    for place in range(0, len(solution) - 1, ahead):
        player.page.keyboard.press("H")
        stretch = solution[place : place + ahead + 1]
        assert player.hinted == stretch[-1]
        player.drag_mouse(stretch)
    assert player.is_ticked


def test_stairs_are_taken_by_a_tap_by_a_drag_to_their_other_end_or_by_enter(visit):
    player = visit("floors")
    first, second, *_ = player.stretches(player.maze["solution"])
    player.drag_mouse(first)
    assert "stairs" in player.notice
    player.tap(first[-1])
    assert player.head == second[0] and player.trail.count("M") == 2
    player.drag_mouse([second[0], first[-1]])
    assert player.head == first[-1] and player.trail.count("M") == 1
    player.page.keyboard.press("Enter")
    assert player.head == second[0]


def test_letters_collect_in_the_blanks(visit):
    player = visit("two words")
    words, cells = player.page.locator(".blanks span"), player.maze["cells"]
    third = [place for place, cell in enumerate(player.route) if "label" in cells[cell]][2]
    player.drag_mouse(player.route[: third + 1])
    assert words.all_inner_texts() == ["MY", "C"]
    player.drag_mouse(player.route[third::-1])
    assert words.all_inner_texts() == ["", ""]
    player.drag_mouse(player.route)
    assert words.all_inner_texts() == ["MY", "CAT"] and player.is_ticked


def test_distances_are_solved_by_writing_them_and_not_by_walking(visit):
    player = visit("distances")
    page, far = player.page, nx.single_source_shortest_path_length(player.graph, player.start)
    player.drag_mouse(player.route)
    assert player.verdict == ""
    *others, hinted, last = [cell for cell in far if far[cell] >= 4]
    player.tap(last)
    page.keyboard.type("99")
    for cell in others:
        player.tap(cell)
        page.keyboard.type(str(far[cell]))
    player.click("Hint")
    page.reload()
    assert page.locator(".numbers .wrong").all_text_contents() == ["99"] and "is wrong" in player.notice
    assert dist(page.eval_on_selector(".halo", MIDDLE)[:2], player.places()[hinted]) < 2
    assert player.verdict == "" and not player.is_ticked
    player.tap(last)
    for digit in str(far[last]):
        player.click(digit)
    assert player.verdict.endswith("Every number is right!") and player.is_ticked


def test_the_longest_path_with_water_is_hinted_to_its_end_and_told_by_its_cost(visit):
    player = visit("wet longest")
    costs = dict(nx.all_pairs_dijkstra_path_length(player.graph.to_directed(), weight=player.cost))
    most = max(max(row.values()) for row in costs.values())
    for _ in player.graph:
        player.click("Hint")
        if "This is one end" in player.notice:
            player.page.keyboard.press("Enter")
        else:
            player.drag_mouse(nx.shortest_path(player.graph, player.head, player.hinted, weight=player.cost))
        if player.verdict:
            break
    assert player.verdict.endswith(f"from one of these to the other costs {most}.")
    assert f"Costs {most} in" in player.page.text_content("p.in-solution")


def test_one_step_is_singular(visit):
    player = visit("one step")
    player.tap(player.finish)
    assert "with 1 step. " in player.verdict


def test_a_wide_maze_is_zoomed_in_the_height_of_the_screen(visit):
    player = visit("wide")
    for _ in range(5):
        player.click("Zoom in")
    board, maze = (player.page.locator(name).bounding_box() for name in (".board", ".layers"))
    assert board["height"] > 400 and maze["height"] > 400


@pytest.mark.parametrize("kind", ["keys", "distances"])
def test_the_page_of_a_kind_is_accessible_and_fits_a_phone(visit, kind):
    page = visit(kind).page
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    options = {"preload": False, "resultTypes": ["violations"]}
    assert [finding["id"] for finding in Axe().run(page, options=options).response["violations"]] == []


def test_the_worked_example_stands_by_the_prompt_on_screen_and_on_paper(visit):
    page = visit("keys").page
    example = page.get_by_role("figure", name="Example").locator("img")
    assert example.evaluate("image => image.decode().then(() => image.naturalWidth)")
    (sheet,) = pypdfium2.PdfDocument(page.pdf(format="A4"))
    text = sheet.get_textpage().get_text_range()
    assert "Example" in text and "Found" not in text
    assert page.get_by_role("link", name="Distances").count() == 0  # They would ignore the doors.


def test_the_reason_for_a_refusal_is_in_sight_below_a_tall_maze(visit):
    player = visit("jump")
    player.page.add_style_tag(content=".maze-heading { padding-top: 200px }")  # As with a long story.
    player.tap(
        next(cell for cell in range(10) if cell // 5 != player.start // 5 and (cell - player.start) % 5)
    )
    box = player.page.locator(".notice").bounding_box()
    assert player.notice and box["y"] + box["height"] <= 700
