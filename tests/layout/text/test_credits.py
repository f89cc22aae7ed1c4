import json
import subprocess
from xml.etree import ElementTree

import pytest
from PIL import Image

from mazebook.layout.display import screen_style
from mazebook.layout.text.credits import credits_of
from tests.export.conftest import small_listing as small_listing
from tests.support import built, composed, faults_of, front, invoke, page_texts, project

EMOJI = "size: 9\nshape: pig"


def words(file):
    return " ".join(subprocess.check_output(["pdftotext", file, "-"], encoding="utf-8").split())


def credited(spec):
    return [name for name in ("Noto", "OpenMoji") if name in " ".join(credits_of(spec))]


FIGURE = "```maze\nsize: 12\nshape: pig\n```"


@pytest.mark.parametrize(
    ("text", "due"),
    [
        (front("size: 20\nshape: rocket"), []),
        (front("size: 5\ntheme: kids\npictures: none"), []),
        (front("size: 5\npictures: triceratops, cave"), []),
        (front("size: 5\ntheme: kids"), ["Noto"]),
        (front("size: 5\npictures: rocket-planet"), ["Noto"]),
        (front("mazes: [{size: 5, pictures: [🦖, egg]}]"), ["Noto"]),
        (front("size: 5\nscene: farm"), ["Noto"]),
        (front("size: 12\nshape: pig\ngenerator: 3"), ["Noto"]),
        (front("generator: 3", FIGURE), ["Noto"]),
        (front("size: 12\nshape: pig"), ["OpenMoji"]),
        (front("title: A", FIGURE), ["OpenMoji"]),
        (front("size: 12\nshape: pig\ngenerator: 2\nscene: farm"), ["Noto", "OpenMoji"]),
        (front("size: 5\npictures: [🐸, 🇫🇷]"), ["Noto", "OpenMoji"]),
    ],
    ids=ascii,
)
def test_each_set_of_pictures_is_credited_only_where_it_is_used(tmp_path, text, due):
    assert credited(composed(tmp_path, {"a.md": text})[0]["a"].spec) == due


@pytest.mark.parametrize(("generator", "due"), [(2, ["OpenMoji"]), (3, ["Noto"])])
def test_the_sites_generator_and_a_stored_outline_say_whose_shape_it_is(tmp_path, generator, due):
    files = {"index.md": front(f"generator: {generator}"), "a.md": front("size: 12\nshape: pig")}
    book = composed(tmp_path / "named", files)[0]["a"]
    assert credited(book.spec) == due
    outline = json.dumps(book.puzzles[0].maze.recipe.outline, ensure_ascii=False)
    stored = composed(tmp_path / "stored", {"a.md": front(f"generator: 3\nsize: 12\noutline: {outline}")})
    assert credited(stored[0]["a"].spec) == due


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
        assert "Pictures adapted from Noto Emoji" in words(output / f"pdf/{name}.pdf")
    assert words(output / "pdf/sheet.pdf").count("Bilder bearbeitet nach Noto") == 4
    assert "Noto" in words(output / "pdf/sheet-key.pdf")
    assert "Noto" not in words(output / "pdf/plain.pdf")
    assert "All rights reserved." in words(output / "pdf/sold-interior.pdf")
    assert "Apache 2.0" in words(next((output / "site/own").rglob("maze.pdf")))
    for page in (page for page in (output / "site").rglob("index.html") if "by_code" not in page.parts):
        assert ("Apache 2.0" in page.read_text("utf-8")) == ("plain" not in page.relative_to(output).parts)


def test_a_built_in_picture_adds_no_page_and_only_sharealike_art_limits_the_rights(tmp_path):
    files = {"a.md": front("size: 4"), "b.md": front("size: 4\npictures: dog-bone"), "c.md": front(EMOJI)}
    built(tmp_path, files, only="pdf", jobs=1)
    plain, pictured, shaped = (page_texts(tmp_path / f"output/pdf/{slug}.pdf") for slug in "abc")
    assert len(plain) == len(pictured)
    assert "Noto Emoji" in pictured[0]
    assert "All rights reserved, except" in shaped[1]


def credit_in(file):
    """What another program finds in the file."""
    if file.suffix == ".pdf":
        return words(file) or subprocess.check_output(["pdfinfo", "-enc", "UTF-8", file]).decode()
    if file.suffix == ".svg":
        return ElementTree.parse(file).findtext("{*}desc", "")
    with Image.open(file) as image:
        image.load()
        return image.info.get("Copyright") or image.info.get("comment", b"").decode()


@pytest.mark.parametrize(
    ("keys", "credit", "licence"),
    [
        (
            "size: 4\npictures: T-Rex, egg",
            "Noto Emoji, © Google",
            ["Copyright 2013 Google", "4. Redistribution."],
        ),
        (EMOJI, "OpenMoji (openmoji.org), CC BY-SA 4.0", ["https://creativecommons.org/licenses/by-sa/4.0/"]),
    ],
    ids=["noto", "openmoji"],
)
def test_each_file_of_an_export_has_the_credit_and_its_licence(
    tmp_path, small_listing, keys, credit, licence
):
    content = project(tmp_path, {"a.md": front(f"kind: handout\npaper: a6\n{keys}")})
    assert invoke("export", content / "a.md", "--dpi", "72", "-j", 1, "-o", tmp_path / "pack").exit_code == 0
    files = [file for file in (tmp_path / "pack").rglob("*") if file.suffix in (".svg", ".png", ".pdf")]
    assert {file.suffix for file in files} == {".svg", ".png", ".pdf"}
    notice = (tmp_path / "pack/CREDITS.txt").read_text("utf-8")
    assert all(line in notice for line in licence)
    assert ("ShareAlike" in notice) == ("OpenMoji" in credit)
    for file in files:
        assert credit in credit_in(file), file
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
        assert ("Noto Emoji" in credit_in(file)) != file.name.startswith("mine"), file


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
        ({"a.md": front("size: 4\nscene: farm\ncopyright: All rights reserved")}, None),
        ({"a.md": front(f"{EMOJI}\ngenerator: 3\ncopyright: All rights reserved")}, None),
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
