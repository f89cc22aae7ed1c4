import subprocess
from xml.etree import ElementTree

import pytest
from PIL import Image

from mazebook.layout.display import screen_style
from mazebook.layout.text.credits import credits_of
from tests.export.conftest import small_listing as small_listing
from tests.support import built, composed, faults_of, front, invoke, project

EMOJI = "size: 4\npictures: T-Rex, egg"


def words(file):
    return " ".join(subprocess.check_output(["pdftotext", file, "-"], encoding="utf-8").split())


@pytest.mark.parametrize(
    ("text", "is_due"),
    [
        (front("size: 5\ntheme: kids\npictures: rocket-planet"), False),
        (front("size: 20\nshape: rocket"), False),
        (front("size: 5\npictures: pig, bone"), True),
        (front("mazes: [{size: 5, pictures: [🦖, egg]}]"), True),
        (front("size: 12\nshape: pig"), True),
        (front("size: 5\nscene: farm"), True),
        (front("title: A", "```maze\nsize: 12\nshape: pig\n```"), True),
    ],
    ids=ascii,
)
def test_credit_is_due_for_emoji_alone(tmp_path, text, is_due):
    assert bool(credits_of(composed(tmp_path, {"a.md": text})[0]["a"].spec)) == is_due


def test_credit_is_due_for_a_figure_on_a_page_in_the_back(tmp_path):
    files = {"a.md": front("size: 4\nback: more.md"), "more.md": "```maze\nsize: 12\nshape: pig\n```"}
    assert credits_of(composed(tmp_path, files)[0]["a"].spec)


def test_credit_is_printed_wherever_the_pictures_are(tmp_path):
    keys = "size: 4\npictures: T-Rex, egg\n"
    files = {
        "own.md": front(keys + "count: 1"),
        "sheet.md": front(keys + "kind: handout\nper_page: 4\nlanguage: de"),
        "sold.md": front(keys + "count: 4\nprinter: lulu\nbinding: coil\npaper: 6x9in\nseed: 1"),
        "plain.md": front("size: 4"),
    }
    built(tmp_path, files)
    output = tmp_path / "output"
    for name in ("own", "sold-interior", "sold-cover"):
        assert "Pictures adapted from OpenMoji" in words(output / f"pdf/{name}.pdf")
    assert words(output / "pdf/sheet.pdf").count("Bilder bearbeitet nach OpenMoji") == 4
    assert "OpenMoji" in words(output / "pdf/sheet-key.pdf")
    assert "OpenMoji" not in words(output / "pdf/plain.pdf")
    assert "CC BY-SA 4.0" in words(next((output / "site/own").rglob("maze.pdf")))
    for page in (page for page in (output / "site").rglob("index.html") if "by_code" not in page.parts):
        assert ("CC BY-SA 4.0" in page.read_text("utf-8")) == ("plain" not in page.relative_to(output).parts)


def credit_in(file):
    """What another program finds in the file."""
    if file.suffix == ".pdf":
        return words(file)
    if file.suffix == ".svg":
        return ElementTree.parse(file).findtext("{*}desc", "")
    with Image.open(file) as image:
        image.load()
        return image.info.get("Copyright") or image.info.get("comment", b"").decode()


def test_each_file_of_an_export_has_the_credit_and_is_named_with_the_licence(tmp_path, small_listing):
    content = project(tmp_path, {"a.md": front("kind: handout\nsize: 4\npaper: a6\npictures: T-Rex, egg")})
    assert invoke("export", content / "a.md", "--dpi", "72", "-j", 1, "-o", tmp_path / "pack").exit_code == 0
    files = [file for file in (tmp_path / "pack").rglob("*") if file.suffix in (".svg", ".png", ".pdf")]
    assert {file.suffix for file in files} == {".svg", ".png", ".pdf"}
    notice = (tmp_path / "pack/CREDITS.txt").read_text("utf-8")
    assert "https://creativecommons.org/licenses/by-sa/4.0/" in notice
    for file in files:
        assert "OpenMoji (openmoji.org), CC BY-SA 4.0" in credit_in(file), file
        assert file.relative_to(tmp_path / "pack").as_posix() in notice.splitlines()


def test_each_drawing_on_the_site_has_the_credit_and_the_users_own_pictures_do_not(tmp_path):
    body = "![Mine](mine.png)\n\n```maze\nsize: 4\npictures: pig, egg\n```"
    files = {
        "index.md": front("url: https://example.org"),
        "a.md": front("size: 4\npictures: T-Rex, egg\nonline: 1\ncover_image: mine.png", body),
    }
    Image.new("RGB", (9, 9)).save(project(tmp_path, files) / "mine.png")
    built(tmp_path, only="site")
    pictures = [f for f in (tmp_path / "output/site/a").rglob("*") if f.suffix in (".svg", ".png", ".jpg")]
    assert {"maze.svg", "solution.svg", "figure-1.svg", "preview.png"} <= {file.name for file in pictures}
    for file in pictures:
        assert ("OpenMoji" in credit_in(file)) != file.name.startswith(("mine", "cover.jpg")), file


@pytest.mark.parametrize(
    ("files", "where"),
    [
        ({"a.md": front(f"copyright: © Me. All Rights Reserved.\n{EMOJI}")}, "a.md:2:"),
        ({"a.md": front(f"{EMOJI}\ncopyright: Alle Rechte vorbehalten")}, "a.md:4:"),
        ({"a.md": front(f"{EMOJI}\nback: terms.md"), "terms.md": "For personal use\nonly."}, "terms.md:1:"),
        (
            {"a.md": front(EMOJI), "index.md": front("title: S\ncopyright: All rights reserved")},
            "index.md:3:",
        ),
        ({"a.md": front(f"{EMOJI}\ncopyright: All rights reserved, except for the pictures")}, None),
        ({"a.md": front("size: 4\ncopyright: All rights reserved")}, None),
    ],
)
def test_a_claim_to_every_right_beside_openmoji_gets_a_warning(tmp_path, files, where):
    warnings = composed(tmp_path, files)[1]
    assert [where in line and "cannot cover" in line for line in warnings] == [True] * bool(where)


def test_a_group_or_a_chapter_has_pictures_of_its_own(tmp_path):
    Image.new("RGB", (9, 9)).save(picture := project(tmp_path, {"b/x.txt": ""}) / "b/me.png")
    groups = "[{count: 1}, {count: 3, pictures: [🐸, 🪷, me.png, 🏠]}, {pictures: none}]"
    files = {
        "b/book.md": front("size: 6\npictures: dog-bone"),
        "b/1.md": front("count: 1"),
        "b/2.md": front(f"pictures: pig, 🌽\nmazes: {groups}"),
    }
    book = composed(tmp_path, files)[0]["b"]
    assert [screen_style(book.spec, puzzle).pictures for puzzle in book.puzzles] == [
        ("dog", "bone"),
        ("🐖", "🌽"),
        ("🐸", "🪷"),
        (picture, "🏠"),
        ("🐸", "🪷"),
        None,
    ]


def test_a_missing_picture_of_a_group_gets_its_line(tmp_path):
    (fault,) = faults_of(tmp_path, {"a.md": front("mazes:\n  - count: 2\n    pictures: me.png, egg")})
    assert fault.startswith("a.md:4:") and "me.png" in fault
