import subprocess
from io import BytesIO

import pikepdf
import pytest
from PIL import Image, ImageChops

from tests.support import built, faults_of, front, page_image, page_texts

RED = (220, 0, 0)
WORDS = "title: Ana & Ben <3\nsubtitle: 12 June\nfooter: Table {{ 7 }}"


def logo():
    data = BytesIO()
    Image.new("RGB", (900, 900), RED).save(data, "PNG")
    return data.getvalue()


def poster(root, keys, body="Find your way to us."):
    files = {"a.md": front(f"kind: poster\n{WORDS}\n{keys}", body), "logo.png": logo()}
    built(root, files, only="pdf", strict=True)
    return root / "output/pdf/a.pdf"


def box_of(image, colour):
    """The box round the pixels that are nearly of this colour."""
    distance = ImageChops.difference(image, Image.new("RGB", image.size, colour))
    red, green, blue = distance.split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda far: far < 40).getbbox()


@pytest.mark.parametrize(
    ("paper", "points"),
    [("5x7", (360, 504)), ("17x11in", (1224, 792)), ("a2", (1191, 1684)), ("8x8in", (576, 576))],
)
def test_the_maze_fills_one_page_with_the_users_words_and_no_others(tmp_path, paper, points):
    pdf = poster(tmp_path, f"paper: {paper}\ndifficulty: 4\nink: black")
    with pikepdf.open(pdf) as opened:
        assert [tuple(round(side) for side in list(page.mediabox)[2:]) for page in opened.pages] == [points]
    assert page_texts(pdf) == ["Ana & Ben <3 12 June Find your way to us. Table {{ 7 }}"]
    assert len(page_texts(pdf.with_name("a-key.pdf"))) == 1

    page = page_image(pdf, dpi=40)
    middle_band = page.crop((0, round(0.45 * page.height), page.width, round(0.55 * page.height)))
    left, _, right, _ = box_of(middle_band, (0, 0, 0))
    assert right - left > 0.62 * page.width


def test_the_logo_stands_in_the_room(tmp_path):
    page = page_image(poster(tmp_path, "paper: 5x7\nfinish: room\nsize: 12\nlogo: logo.png\nink: colour"))
    left, top, right, bottom = box_of(page, RED)
    assert abs((left + right) / 2 - page.width / 2) < 0.02 * page.width
    assert 0.35 < (top + bottom) / 2 / page.height < 0.7
    assert 0.15 < (right - left) / page.width < 0.35


def test_long_words_are_whole_or_refused(tmp_path):
    words = "We are so glad that you came all this way. " * 6
    assert words.strip() in page_texts(poster(tmp_path, "paper: 5x7\nsize: 8", words))[0]
    with pytest.raises(Exception, match=r"a\.md:\d+"):
        poster(tmp_path, "paper: 5x7\nsize: 8", 20 * words)


def test_a_missing_logo_is_named_at_its_line(tmp_path):
    [fault] = faults_of(tmp_path, {"a.md": front("kind: poster\nlogo: lgo.png"), "logo.png": logo()})
    assert fault.startswith("a.md:3:") and "logo.png" in fault


def test_the_users_lines_and_logo_take_the_place_of_a_scenes_story_and_goal(tmp_path):
    pdf = poster(tmp_path, "scene: ocean\nfinish: room\nage: 6\nlogo: logo.png", "High Street\nYork")
    lines = [
        line.strip() for line in subprocess.check_output(["pdftotext", pdf, "-"], text=True).splitlines()
    ]
    assert [line for line in lines if line][:4] == ["Ana & Ben <3", "12 June", "High Street", "York"]
    page = page_image(pdf, dpi=40)
    middle = page.crop((0.4 * page.width, 0.4 * page.height, 0.6 * page.width, 0.7 * page.height))
    left, _, right, _ = box_of(middle, RED)
    assert right - left > 0.1 * page.width
