"""A handout with a cover, a border, a landscape, a footer and terms, as a seller exports it."""

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageStat

from tests.support import front, invoke, page_image, page_texts, project

PACK = """\
title: Sea Mazes
kind: handout
author: Owl Lane
generator: 3
theme: kids
scene: ocean
cover: true
border: true
front: [terms]
footer: owllane.example
age: 5
grid: square
count: 2
"""


def saturation(image):
    return ImageStat.Stat(image.convert("HSV")).mean[1]


def darkness(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


def test_one_export_gives_both_inks_on_both_papers_and_the_pictures_for_a_shop(tmp_path, small_listing):
    file = project(tmp_path, {"sea.md": front(PACK)}) / "sea.md"
    options = ("--format", "pdf", "--paper", "letter,a4", "--ink", "black,colour", "-j", 1)
    assert invoke("export", file, *options).exit_code == 0
    pack = tmp_path / "output/export/sea"

    editions = [f"sea-{paper}-{ink}" for paper in ("letter", "a4") for ink in ("colour", "black")]
    expected = {f"{name}{part}.pdf" for name in editions for part in ("", "-key")} | {"sea-preview.pdf"}
    assert {file.name for file in pack.glob("*.pdf")} == expected
    for name in editions:
        *covers, terms, first, second = page_texts(pack / f"{name}.pdf")
        assert len(covers) == ("colour" in name)
        sheets = first, second
        assert "Terms of use" in terms and "Owl Lane" in terms
        assert [all(words in sheet for words in ("Name", "owllane.example")) for sheet in sheets] == [
            True
        ] * 2
        sheet = page_image(pack / f"{name}.pdf", len(covers) + 2, dpi=30)
        assert (
            saturation(sheet) > 30 if "colour" in name else (saturation(sheet) < 1 and darkness(sheet) < 0.12)
        )

    square = Image.open(pack / "listing/square.png")
    assert square.width == square.height

    # The preview has only pictures, and so nothing that could be lifted from under its watermark.
    assert set(page_texts(pack / "sea-preview.pdf")) == {""}
    with pikepdf.open(pack / "sea-preview.pdf") as preview:
        assert {len(page.Resources.XObject) for page in preview.pages} == {1}
    marked = page_image(pack / "sea-preview.pdf", 2, dpi=40)
    clean = page_image(pack / "sea-letter-colour.pdf", 3, dpi=40).resize(marked.size)
    margin = (0, 0, marked.width // 25, marked.height)
    assert ImageChops.difference(marked, clean).crop(margin).convert("L").getextrema()[1] > 30


@pytest.mark.parametrize("ink", ["green", "colour,,x"])
def test_an_unknown_ink_is_refused(tmp_path, ink):
    file = project(tmp_path, {"sea.md": front(PACK)}) / "sea.md"
    result = invoke("export", file, "--ink", ink)
    assert result.exit_code == 2 and "black" in result.stderr
