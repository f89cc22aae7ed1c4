import re
from itertools import groupby

import pytest

from tests.support import built, front, page_image


@pytest.mark.parametrize("message", ["Big cat", "Seven brown foxes jump over the gate"])
def test_the_pdf_beside_a_spelling_maze_has_a_blank_for_each_letter(tmp_path, message):
    built(tmp_path, {"a.md": front(f"size: 20\nspell: {message}\nonline: 1\ncount: 2")}, only="site")
    image = page_image(tmp_path / "output/site/a/1/maze.pdf", dpi=144).convert("L").point(lambda g: g < 128)
    rows = (row for row, _ in groupby(re.findall(b"." * image.width, image.tobytes(), re.DOTALL)))
    rules = (re.findall(b"\1+", row) for row in rows)
    counts = [len(found) if all(38 <= len(rule) <= 43 for rule in found) else 0 for found in rules]
    assert sum(count for count, _ in groupby(counts)) == len(message.replace(" ", ""))
