"""A theme is one file, whether it is built in or the user's."""

import re

import pikepdf
import pytest

from mazebook import ContentError
from mazebook.draw.style import Style
from mazebook.presets.fonts import faces_of
from mazebook.presets.themes import PICTURE_PAIRS, Theme
from mazebook.spec.appearance.theme import ThemeKeys
from tests.support import REPOSITORY, built, composed, faults_of, front, page_image

MANUAL = (REPOSITORY / "docs/themes.md").read_text("utf-8")
EXAMPLES = {
    "../" + re.search(r"templates/\S+", text)[0]: text
    for text in re.findall(r"```jinja\n(.*?)```", MANUAL, re.S)
}
CLASSIC = Theme("fira-sans", "fira-sans", "#b4381f", "sunset", (), False, 1, False)
KIDS = Theme("atkinson-hyperlegible", "lilita-one", "#0b6fb8", "rainbow", PICTURE_PAIRS, True, 2, True)


def files(theme, sheets, keys=""):
    named = {f"../templates/themes/{name}.css": text for name, text in sheets.items()}
    return named | {"a.md": front(f"size: 4\ntheme: {theme}\n{keys}")}


def look(root, theme, sheets, keys=""):
    return composed(root, files(theme, sheets, keys))[0]["a"].spec.look


@pytest.mark.parametrize(("theme", "released"), [("classic", CLASSIC), ("kids", KIDS)])
@pytest.mark.parametrize(
    "override",
    [
        None,
        "/* Nothing to add. */",
        "h1, .heading { color: {{ accent }}; }\n.contents a { border-top: 1.5pt dotted {{ accent }}; }",
        ":root { --font: serif; --accent: red; --border: 1pt solid }",
        '{% include "themes/kids.css" %}',
        "{% include 'builtin/themes/classic.css' %}",
    ],
)
def test_a_built_in_theme_keeps_its_settings_under_an_override(theme, released, override, tmp_path):
    assert look(tmp_path, theme, {theme: override} if override else {}).preset == released


def test_a_maze_outside_a_document_has_the_classic_accent():
    assert Style().accent == CLASSIC.accent


def test_the_manual_lists_every_setting():
    listed = [name.replace("-", "_") for name in re.findall(r"^\| `--mazebook-(.*?)`", MANUAL, re.M)]
    assert listed == list(Theme._fields) == list(ThemeKeys.model_fields)


def test_the_manuals_theme_reaches_the_book_and_the_site(tmp_path):
    built(tmp_path, EXAMPLES | files("Seaside", {}) | {"index.md": front("theme: berry-kids")})
    (pdf,) = (tmp_path / "output/pdf").glob("*.pdf")
    with pikepdf.open(pdf) as opened:
        fonts = [
            o.FontFile2.read_bytes()
            for o in opened.objects
            if isinstance(o, pikepdf.Dictionary) and "/FontFile2" in o
        ]
    assert any("Lilita".encode("utf-16-be") in font for font in fonts)
    title_page = page_image(pdf)
    top = title_page.crop((0, 0, title_page.width, title_page.height // 3))
    assert sum(count for count, colour in top.getcolors(10**6) if colour == (0, 128, 128)) > 300
    home, book = ((tmp_path / "output/site" / path / "index.html").read_text("utf-8") for path in ("", "a"))
    assert ("theme-berry-kids" in home, "#a0246e" in home, "theme-seaside" in book) == (True, True, True)


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("", CLASSIC),
        (EXAMPLES["../templates/themes/berry-kids.css"], KIDS._replace(accent="#a0246e", border=False)),
        ('{# {% include "themes/kids.css" %} #} /* :root { --mazebook-border: true } */', CLASSIC),
        (
            "\ufeff{# Ana's #}\r\n:root{--Mazebook-Font:'Lilita One' /* fat */ !important}",
            CLASSIC._replace(font="lilita-one", heading_font="lilita-one"),
        ),
        (
            "html { --mazebook-accent: rgb(0, 1, 2); --mazebook-pictures: dog-bone, bee-flower }",
            CLASSIC._replace(accent="#000102", pictures=(("dog", "bone"), ("bee", "flower"))),
        ),
    ],
)
def test_settings_are_read_as_a_css_author_types_them(sheet, expected, tmp_path):
    found = look(tmp_path, "my theme", {"My_Theme": sheet})
    assert (found.theme, found.preset) == ("My_Theme", expected)


def test_a_font_lies_beside_its_theme_and_keys_win(tmp_path):
    font = {"../templates/themes/Sea.ttf": faces_of("lilita-one")[0].file.read_bytes()}
    sheet = ':root { --mazebook-heading-font: url("Sea.ttf"); --mazebook-accent: red }'
    found = composed(tmp_path, font | files("sea", {"sea": sheet}, "accent: blue"))[0]["a"].spec.look
    assert (found.heading_font, found.accent) == (tmp_path / "templates/themes/Sea.ttf", "#0000ff")


def test_a_wrong_name_gets_the_nearest(tmp_path):
    assert faults_of(tmp_path, files("seasde", {"seaside": ""})) == [
        "a.md:3: theme: `seasde` is not known; did you mean `seaside`?"
    ]


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("--mazebook-acent: red;", "did you mean `accent`?"),
        ("--mazebook-accent: reddish;", "is not a colour; give one such as"),
        ("--mazebook-boldness: 9;", "give a number from 0.25 to 4"),
        ("--mazebook-pictures: mouse-chese;", "did you mean `mouse-cheese`?"),
        ("--mazebook-font: url(Gone.ttf);", "there is no file `Gone.ttf`; put it beside sea.css"),
        ("--mazebook-border: true\n--mazebook-rounded: true;", "end it with `;`"),
        ("} --mazebook-border: true; p {", "put it inside `:root { }`"),
    ],
)
def test_a_wrong_setting_gets_its_line_and_remedy(setting, message, tmp_path):
    (fault,) = faults_of(tmp_path, files("sea", {"sea": f"{{# two\nlines #}}\n:root {{\n{setting}\n}}"}))
    assert fault.startswith(f"{tmp_path / 'templates/themes/sea.css'}:4: ")
    assert message in fault


def test_themes_that_include_each_other_are_refused(tmp_path):
    sheets = {"one": '{% include "themes/two.css" %}', "two": '{% include "themes/one.css" %}'}
    with pytest.raises(ContentError, match=r"(one|two)\.css:1: "):
        built(tmp_path, files("one", sheets))


def test_what_would_have_no_effect_is_named(tmp_path):
    files = {"a.md": front("theme: mine"), "../templates/themes/mine.css": '\n@import "kids.css";'}
    assert "mine.css:2: warning: `@import` has no effect" in composed(tmp_path, files)[1][0]
    files["../templates/themes/mine.css"] = ":root { -mazebook-boldness: 3 }"
    assert "two dashes" in faults_of(tmp_path, files)[0]
