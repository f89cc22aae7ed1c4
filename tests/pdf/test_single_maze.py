import re
from itertools import groupby

import pypdfium2
import pytest

from tests.support import built, front, page_image, page_texts


@pytest.mark.parametrize("message", ["Big cat", "Seven brown foxes jump over the gate"])
def test_the_pdf_beside_a_spelling_maze_has_a_blank_for_each_letter(tmp_path, message):
    built(tmp_path, {"a.md": front(f"size: 20\nspell: {message}\nonline: 1\ncount: 2")}, only="site")
    image = page_image(tmp_path / "output/site/a/1/maze.pdf", dpi=144).convert("L").point(lambda g: g < 128)
    rows = (row for row, _ in groupby(re.findall(b"." * image.width, image.tobytes(), re.DOTALL)))
    rules = (re.findall(b"\1+", row) for row in rows)
    counts = [len(found) if all(38 <= len(rule) <= 43 for rule in found) else 0 for found in rules]
    assert sum(count for count, _ in groupby(counts)) == len(message.replace(" ", ""))


STORY = "The badger has lost the keys to his larder, and supper is in an hour. Can you help him?"


def sheet_of(root, keys):
    built(root, {"a.md": front(f"generator: 2\ntitle: Dusk\n{keys}")}, only="site")
    return root / "output/site/a/1/maze.pdf"


@pytest.mark.parametrize("paper", ["a4", "5x8in"])
def test_the_pdf_beside_a_rule_maze_has_the_words_of_its_page_and_the_example(tmp_path, paper):
    pdf = sheet_of(tmp_path, f"rule: jump\nsize: 4\npaper: {paper}\nstory: {STORY}")
    rule = re.search(r'class="prompt">(.*?)<', pdf.with_name("index.html").read_text("utf-8"))[1]
    (page,) = pypdfium2.PdfDocument(pdf)
    text = page.get_textpage()
    printed = text.get_text_range()
    for words in (STORY, rule):
        found = re.search(r"\s+".join(map(re.escape, words.split())), printed)
        assert pypdfium2.raw.FPDFText_GetFontSize(text, found.start()) >= 12

    # The example's route is the only colour above its caption, and no word of the rule runs under it.
    *_, right, top = text.get_charbox(printed.index("Example"))
    image = page_image(pdf, dpi=72)
    above = image.crop((0, 0, image.width, image.height - top))
    route = above.convert("HSV").getchannel("S").point(lambda s: 255 * (s > 100)).getbbox()
    assert max(text.get_charbox(at)[2] for at in range(*found.span())) < route[0] < right + 30


@pytest.mark.parametrize(("story", "printed"), [("Run 🐕‍🦺 home", "Run home "), ("שלום 3", "")])
def test_the_pdf_beside_a_maze_prints_no_boxes_for_letters(tmp_path, story, printed):
    (text,) = page_texts(sheet_of(tmp_path, f"size: 3\nstory: {story}"))
    assert text.startswith(f"Maze 1 {printed}Dusk · Level")
