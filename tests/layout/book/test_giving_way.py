"""A page's extras give way to its maze, as poppler sees the page."""

import pytest

from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pdf.documents import set_book
from mazebook.preflight.puzzle_checks import check_maze_sizes
from tests.preflight import kit

SMALL_BOOK = "generator: 2\nseed: room\npaper: 6x9in\nanswers: none\n"
BORDER_PT = (33, 300)  # A point in the band of a 6x9 book for home, near its left edge.


def printed(folder, keys, files=None):
    """The PDF, and the warnings about its mazes."""
    document, context = kit.prepared(folder, SMALL_BOOK + keys, files)
    pages = set_book(document, context)
    check_maze_sizes(pages, pages.scales, document, context.faults)
    return assemble_for_reading(pages, document.spec), [fault.message for fault in context.faults]


def tallest_wall(page):
    """As a share of the page's height: the longest unbroken line of black pixels in a column."""
    black = page.convert("L").point(lambda grey: grey < 60)
    columns = (black.crop((x, 0, x + 1, page.height)).tobytes() for x in range(page.width))
    return max(len(run) for column in columns for run in column.split(b"\0")) / page.height


def has_border(page):
    x, y = BORDER_PT
    return page.crop((x - 2, y - 40, x + 2, y + 40)).convert("L").getextrema()[0] < 250


def test_a_rule_in_large_print_keeps_its_words_and_example_and_has_a_large_maze(tmp_path):
    keys = "large_print: true\nscene: farm\ndifficulty: 3\ncount: 2\nrule: [one-way, collect]"
    pdf, warnings = printed(tmp_path, f"{keys}\nstart: top\nfinish: bottom")
    assert warnings == []
    for number, words in ((3, "Pass an arrow"), (4, "treasures")):
        assert tallest_wall(kit.picture(pdf, number)) > 0.35
        text = kit.texts(pdf)[number - 1]
        assert words in text and "Example" in text


def test_the_example_stands_beside_the_heading(tmp_path):
    pdf, _ = printed(tmp_path, "rule: one-way\ndifficulty: 2")
    boxes = dict(kit.words(pdf))
    assert boxes["Level"][2] < boxes["Example"][0]


def test_only_the_page_whose_corridors_need_it_loses_its_border(tmp_path):
    keys = "theme: kids\nage: 8\nmazes: [{size: 6}, {size: 16x19, story: Find the barn.}]"
    pdf, warnings = printed(tmp_path, keys)
    assert not any("corridors" in warning for warning in warnings)
    assert [has_border(kit.picture(pdf, number)) for number in (2, 3)] == [True, False]
    assert "Find the barn." in kit.texts(pdf)[2]


@pytest.mark.parametrize(
    ("keys", "files"),
    [("border: true", {}), ("", {"templates/print/book.css": '{% include "builtin/print/book.css" %}'})],
)
def test_a_border_that_was_asked_for_or_has_margins_of_its_own_stays(tmp_path, keys, files):
    pdf, warnings = printed(tmp_path, f"theme: kids\nage: 8\nsize: 17x20\n{keys}", files)
    assert has_border(kit.picture(pdf, 2))
    assert any("should be 7 mm for age 8" in warning for warning in warnings)


def test_large_print_warns_of_corridors_under_5_mm(tmp_path):
    _, (warning,) = printed(tmp_path, "large_print: true\nsize: 30x36")
    assert "but should be 5 mm for large print" in warning


def test_large_print_gives_the_room_of_the_border_to_a_wide_maze_too(tmp_path):
    keys = "large_print: true\ntheme: kids\nsize: 7x4\nstart: left\nfinish: right"
    pdf, _ = printed(tmp_path, keys)
    assert [has_border(kit.picture(pdf, number)) for number in (1, 2)] == [True, False]
