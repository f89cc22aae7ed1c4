"""`for` gives a name once, and `{name}` takes it."""

import pytest
from PIL import ImageOps

import mazebook
from mazebook.layout.cover.shown_puzzles import star_puzzle
from tests.support import built, codes, composed, faults_of, front, page_image, page_texts

GIFT = """\
title: {name}'s Mazes
generator: 3
theme: kids
paper: a5
cover: true
size: 5
story: Help {Name} home.
front: [belongs-to]
back: [certificate]
"""


@pytest.mark.parametrize("name", ["Mia", "Zoë <b>&amp; {{ 1 + 1 }}"])
def test_the_name_is_on_the_title_the_bookplate_the_story_and_the_certificate(tmp_path, name):
    built(tmp_path, {"a.md": front(f"{GIFT}for: '{name}'", "Dear {{ name }}, have fun.")})
    pages = page_texts(tmp_path / "output/pdf/a.pdf")
    for words in (f"{name}'s Mazes", "belongs to", f"Dear {name},", f"Help {name} home.", "Certificate"):
        assert any(words.lower() in page.lower() and name in page for page in pages), words
    assert "{name}" not in "".join(pages).lower()
    assert not (tmp_path / "output/site/a").exists()  # A child's name is not published unasked.


def test_a_name_that_the_title_lacks_is_in_the_subtitle(tmp_path):
    [document] = composed(tmp_path, {"a.md": front("title: Mazes\nfor: Mia\nsize: 4")})[0].values()
    assert document.spec.keys.subtitle == "For Mia"


def test_the_name_changes_only_the_mazes_that_are_made_of_it(tmp_path):
    keys = "generator: 3\nmazes:\n  - size: 5\n  - text: {name}\n    difficulty: 3\n"
    mia, leo = (codes(tmp_path, {"a.md": front(f"{keys}for: {name}")}) for name in ("Mia", "Leo"))
    assert [one == other for one, other in zip(mia, leo)] == [True, False]
    assert mia == codes(tmp_path, {"a.md": front(keys.replace("{name}", "Mia"))})


def test_in_a_class_set_the_name_is_each_pupils(tmp_path):
    keys = "title: Go, {name}!\npupils: [Ada, Bo]\nsize: 4\nstory: Lead {name} out.\nfooter: Made for {name}"
    built(tmp_path, {"a.md": front(keys, "Well done, {name}.")}, only="pdf", strict=True)
    for name, sheet in zip(("Ada", "Bo"), page_texts(tmp_path / "output/pdf/a.pdf"), strict=True):
        for words in (f"Go, {name}!", f"Lead {name} out.", f"Made for {name}", f"Well done, {name}."):
            assert words in sheet
    assert "{name}" not in page_texts(tmp_path / "output/pdf/a-key.pdf")[0]


def test_a_missing_name_is_said(tmp_path):
    [warning] = composed(tmp_path, {"a.md": front("title: For {name}\nsize: 4")})[1]
    assert "there is no name for `{name}`; add one, as in `for: Mia`" in warning
    [fault] = faults_of(tmp_path, {"a.md": front("title: A\ntext: {name}")})
    assert fault.startswith("a.md:3: `text` has `{name}`, but there is no name")


def test_a_long_name_as_a_maze_takes_two_lines(tmp_path):
    keys = "generator: 3\nfor: Isabella\ntext: {name}\nage: 9"
    [document] = composed(tmp_path, {"a.md": front(keys)})[0].values()
    box = document.puzzles[0].maze.grid.box
    assert box.width < 2 * box.height  # On one line, it would be six times as wide as high.


def test_a_double_name_loses_the_hyphen_at_which_it_is_broken():
    one, other = (mazebook.generate(generator=3, text=name, age=8) for name in ("Anna-Lena", "Anna Lena"))
    assert one.code == other.code


def test_a_name_that_would_be_too_narrow_upright_turns_the_page(tmp_path):
    keys = "generator: 3\nfor: Amelia\ntext: {name}\nage: 8\nanswers: none"
    [maze] = built(tmp_path, {"a.md": front(keys)}, only="pdf")["a"]["mazes"]
    page = page_image(tmp_path / "output/pdf/a.pdf", maze["page"], dpi=30)
    below_the_heading = page.crop((0, page.height // 8, page.width, page.height * 7 // 8))
    left, top, right, bottom = ImageOps.invert(below_the_heading).getbbox()
    assert bottom - top > 2 * (right - left)


def test_a_childrens_cover_does_not_hide_the_name_behind_its_characters(tmp_path):
    keys = "generator: 3\ntheme: kids\nmazes:\n  - {text: Ivy, difficulty: 4}\n  - {difficulty: 2}"
    assert star_puzzle(composed(tmp_path, {"a.md": front(keys)})[0]["a"]).number == 2
