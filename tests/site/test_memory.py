"""What a visitor's browser keeps: games across tabs and reloads, and a tick for each task."""

import json

import pytest
from playwright.sync_api import expect

from tests.site.player import Player
from tests.support import built, front

STEPS = "[data-shows=steps]"
TASKS = ["solve", "distances", "longest"]
MAZE = "size: 4x4\nseed: 7\nstart: farthest\nfinish: farthest\nonline: 1"  # A sample is not printed.


@pytest.fixture(scope="module")
def tasks(tmp_path_factory):
    """A site with one maze under three tasks."""
    files = {f"{task}.md": front(f"{MAZE}\ntask: {task}") for task in TASKS}
    documents = built(root := tmp_path_factory.mktemp("tasks"), files, only="site")
    (code,) = {documents[task]["mazes"][0]["code"] for task in TASKS}
    return root / "output/site", code


@pytest.fixture(scope="module")
def tabs(browser):
    with browser.new_context() as context:
        yield context.new_page(), context.new_page()


def ticks(page, site):
    page.goto((site / "all_mazes/index.html").as_uri())
    return {
        link.get_attribute("href").split("/")[1] for link in page.get_by_role("link", name="Solved").all()
    }


@pytest.mark.parametrize("is_finished", [False, True])
def test_leaving_a_tab_keeps_what_a_second_tab_played(tabs, tasks, is_finished):
    first, second = (Player(tab, tasks[0], "solve/1") for tab in tabs)
    route = first.route
    first.drag_mouse(route[:3])
    expect(second.page.locator(STEPS)).to_have_text("2")
    second.drag_mouse(route[2:] if is_finished else route[2:6])
    first.page.goto("about:blank")
    second.page.reload()
    assert second.head == route[0 if is_finished else 5]


def test_a_tab_writes_nothing_as_it_is_left(tabs, tasks):
    """It may not yet have heard of another tab's last moves."""
    player = Player(tabs[0], tasks[0], "solve/1")
    player.drag_mouse(player.route[:3])
    writes = player.page.evaluate(
        """() => {
          let count = 0;
          Storage.prototype.setItem = () => (count += 1);
          dispatchEvent(new Event("pagehide"));
          return count;
        }"""
    )
    assert writes == 0


def test_a_tab_that_was_left_behind_plays_on_from_the_newer_game(tabs, tasks):
    first, second = (Player(tab, tasks[0], "solve/1") for tab in tabs)
    second.drag_mouse(second.route[:5])
    expect(first.page.locator(STEPS)).to_have_text("4")
    first.drag_mouse(first.route[4:7])
    expect(second.page.locator(STEPS)).to_have_text("6")


def test_wrong_tries_at_the_first_box_outlast_a_reload(phone, every_kind):
    player = Player(phone, every_kind, "sums")
    data = json.loads(phone.text_content("#maze_data"))
    for _ in range(2):
        player.tap(data["decoys"][str(player.start)][0])
        phone.reload()
    for cell in player.maze["solution"][1:]:
        player.tap(cell)
    assert player.verdict.endswith("Wrong tries: 2.")


def test_each_task_of_one_maze_has_its_own_tick_and_game(phone, tasks):
    site, _ = tasks
    player = Player(phone, site, "solve/1")
    player.drag_mouse(player.route[:3])
    phone.goto((site / "longest/1/index.html").as_uri())
    assert phone.text_content(STEPS) == "0"
    phone.goto((site / "solve/1/index.html").as_uri())
    player.drag_mouse(player.route[2:])
    assert ticks(phone, site) == {"solve"}


def test_a_tick_and_a_game_that_were_stored_by_code_alone_are_kept(phone, tasks):
    site, code = tasks
    player = Player(phone, site, "solve/1")
    game = [None, {"path": player.route[:4], "steps": 3, "mistakes": 0, "time": 9000}]
    stored = {f"mazebook.solved.{code}": "1", f"mazebook.game.{code}": json.dumps(game)}
    phone.evaluate("stored => Object.assign(localStorage, stored)", stored)
    assert ticks(phone, site) == set(TASKS)
    for task in ("distances", "solve", "longest", "solve"):
        phone.goto((site / task / "1/index.html").as_uri())
    assert (player.head, phone.text_content(STEPS)) == (player.route[3], "3")
