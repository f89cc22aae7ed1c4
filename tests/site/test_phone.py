"""What must be read on a phone can be read."""

import pytest

from tests.site.player import Player
from tests.support import built, front

IS_IN_SIGHT = """element => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
LABELS = """labels => labels.map(label => ({
    text: label.dataset.text, size: 1000 * label.getScreenCTM().a, ...label.getBoundingClientRect().toJSON(),
}))"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    mazes = "- {spell: RED HEN, size: 5x7, story: Find the hen.}\n- {sums: add, difficulty: 10}"
    built(
        root := tmp_path_factory.mktemp("phone"),
        {"a.md": front(f"generator: 2\nmazes:\n{mazes}")},
        only="site",
    )
    return root / "output/site"


def test_a_spelled_word_and_the_verdict_are_both_in_sight(phone, folder):
    player = Player(phone, folder, "a/1")
    player.drag_mouse(player.route)
    assert phone.text_content(".blanks") == "REDHEN"
    for element in phone.locator(".blanks i, .verdict [role=status]").all():
        assert element.evaluate(IS_IN_SIGHT)


def test_the_hardest_sums_are_large_enough_to_read_at_every_move(phone, folder):
    player = Player(phone, folder, "a/2")
    phone.locator(".board").scroll_into_view_if_needed()
    board = phone.locator(".board").bounding_box()
    for cell in player.maze["solution"][1:7]:
        box = phone.locator(".head-ring").bounding_box()
        labels = phone.eval_on_selector_all(".labels > g", LABELS)
        assert min(label["size"] for label in labels) >= 12
        # The answers are on tabs, each less than four ems wide, on the box's sides.
        reach = 4 * labels[0]["size"]
        for start, length in (("x", "width"), ("y", "height")):
            assert board[start] < box[start] and box[start] + box[length] < board[start] + board[length]
        beside = [
            label
            for label in labels
            if box["x"] - reach < label["left"] and label["right"] < box["x"] + box["width"] + reach
        ]
        assert all(
            board["x"] < label["left"] and label["right"] < board["x"] + board["width"] for label in beside
        )
        player.press(player.cell_of(".head-ring"), cell)
    assert phone.text_content("[data-shows=steps]") == "6"
