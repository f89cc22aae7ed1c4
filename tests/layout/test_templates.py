"""A project's own templates, and the fence round a project."""

import re
import socket

import pytest

import mazebook
from tests.support import built, faults_of, front, page_texts, project, snapshot

BOOK = {"a.md": front("title: Mine\nsize: 4\nextra:\n  Motto: <Onward>\n  hide: false")}


@pytest.mark.parametrize("parent", ["print/book.html", "builtin/print/book.html"])
def test_an_override_can_extend_the_template_that_it_replaces(parent, tmp_path):
    block = "{% block style %}{{ super() }} h1::after { content: {{ extra.Motto | css }} }{% endblock %}"
    files = {
        "../templates/print/book.html": f'{{% extends "{parent}" %}}{block}',
        "../templates/print/book/puzzles.html": "{% if not extra.hide and not extra.other %}"
        '<p style="position: absolute; bottom: 0">Shown</p>{% endif %}'
        '{% include "print/book/puzzles.html" %}',
    }
    built(tmp_path, BOOK | files, only="pdf")
    pages = page_texts(tmp_path / "output/pdf/a.pdf")
    assert (pages[0].startswith("Mine<Onward>"), "Shown" in pages[1]) == (True, True)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("{% if %}", "slip"),
        ("{{ titel }}", "'titel' is undefined"),
        ("{{ 1 / 0 }}", "division"),
        ('{% include "../../secret.txt" %}', "no template"),
        ("{{ title.__class__.__mro__ }}", "unsafe"),
        ("{{ measures.text.box.__func__.__globals__ }}", "unsafe"),
        ('<img src="logo.png">', "`logo.png`, which is not among the templates"),
    ],
)
def test_a_slip_in_a_template_gets_its_line(line, words, tmp_path):
    with pytest.raises(mazebook.ContentError, match=rf"title\.html:2: .*{re.escape(words)}.*; "):
        built(tmp_path, BOOK | {"../templates/print/book/title.html": f"<p>Fine</p>\n{line}"}, only="pdf")


@pytest.mark.parametrize(
    "expression",
    [
        "keys.cover_image.read_text()",
        "look.font.parent.parent.iterdir() | list",
        "keys.parse_file('secret.txt')",
    ],
)
def test_a_template_cannot_reach_files_through_the_values_that_it_is_given(expression, tmp_path):
    from mazebook.presets.fonts import faces_of

    files = {
        "a.md": front("size: 4\ncover_image: c.svg\nfont: f.ttf"),
        "c.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
        "f.ttf": faces_of("lilita-one")[0].file.read_bytes(),
        "../templates/print/book/title.html": f"{{{{ {expression} }}}}",
    }
    with pytest.raises(mazebook.ContentError, match="unsafe"):
        built(tmp_path, files, only="pdf")


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("![x](../../secret.svg)", None),
        ("![x](SECRET)", None),
        ("[x](../../secret.svg)", None),
        (front("shape: ../../secret.svg"), None),
        (front("size: 4\ncover_image: ../../secret.svg"), None),
        (front("pupils: ../../secret.svg"), None),
        ("![x](link.svg)", "content/link.svg"),
        ("Words", "content/other.md"),
        ("Words", "templates/site/link.svg"),
    ],
)
def test_no_file_outside_the_project_is_read(text, link, tmp_path):
    secret = tmp_path / "secret.svg"
    secret.write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    if link:
        (tmp_path / "project" / link).parent.mkdir(parents=True)
        (tmp_path / "project" / link).symlink_to(secret)
    (fault,) = faults_of(tmp_path / "project", {"a.md": text.replace("SECRET", str(secret))})
    assert "lies outside the project" in fault


def test_neither_a_template_nor_a_picture_fetches_anything(tmp_path):
    (tmp_path / "secret.txt").write_text("SESAME")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        remote, local = f"http://127.0.0.1:{listener.getsockname()[1]}/x", (tmp_path / "secret.txt").as_uri()
        images = "".join(f'<image width="9" height="9" href="{address}"/>' for address in (remote, local))
        files = {
            "a.md": front("size: 4", "![x](x.svg)"),
            "x.svg": f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 9">{images}</svg>',
        }
        built(tmp_path / "project", files)
        tags = (
            f'<link rel=attachment href="{local}"><link rel=stylesheet href="{remote}"><img src="{remote}">'
        )
        with pytest.raises(mazebook.ContentError, match="not among the templates"):
            mazebook.build(project(tmp_path / "project", {"../templates/print/book/title.html": tags}))
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert not any(b"SESAME" in data for data in snapshot(tmp_path / "project/output").values())


@pytest.mark.parametrize(
    ("part", "macros", "message"),
    [
        ("print", "", r"macros\.html:1: the built-in templates need a macro `\w+` here; copy it from "),
        ("site", "", r"macros\.html:1: the built-in templates need a macro `\w+` here; copy it from "),
        ("print", "\n{% macro at() %}{% endmacro %}", r"macros\.html:2: macro 'at' takes .*; copy it from "),
    ],
)
def test_a_file_of_macros_that_lacks_one_is_named(tmp_path, part, macros, message):
    files = {"a.md": front("kind: handout\nsize: 4"), f"../templates/{part}/macros.html": macros}
    with pytest.raises(mazebook.ContentError, match=message):
        mazebook.build(project(tmp_path, files))
