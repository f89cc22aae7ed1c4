import re

import pytest
from PIL import ImageChops

import mazebook
from mazebook.pdf.booklet import pair_pages
from tests.support import front, page_image, page_texts, project


def test_pages_are_imposed_for_folding():
    assert list(pair_pages(range(1, 9))) == [(8, 1), (2, 7), (6, 3), (4, 5)]
    assert list(pair_pages(range(1, 6))) == [(None, 1), (2, None), (None, 3), (4, 5)]


def test_a_booklet_reads_through_when_folded(tmp_path):
    content = project(tmp_path, {"a.md": front("kind: handout\ncount: 7\nsize: 5\nbooklet: yes\npaper: a4")})
    assert "flip on the short edge" in "\n".join(mazebook.build(content, only="pdf").summary)
    booklet = tmp_path / "output/pdf/a-booklet.pdf"
    assert [re.findall(r"Maze (\d)", side) for side in page_texts(booklet)] == [
        ["1"],
        ["2", "7"],
        ["6", "3"],
        ["4", "5"],
    ]
    ink = ImageChops.invert(page_image(booklet, 2, dpi=127))
    assert ink.size == pytest.approx((1485, 1050), abs=1)
    assert min(ink.getbbox()[:2]) >= 50
