"""A picture that a body names is published so that it cannot run at the site's address."""

from base64 import b64decode, b64encode
from io import BytesIO
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import ExifTags, Image

import mazebook
from mazebook.site.safe_svg import safe_svg
from tests.support import built, project

RUN = "console.log('ran')"
XHTML = 'xmlns="http://www.w3.org/1999/xhtml"'
OPENING = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink" viewBox="0 0 9 9">'
SQUARE = '<rect width="9" height="9"/>'
SCRIPTED = [
    f"<script>{RUN}</script>",
    f'<svg onload="{RUN}"/>',
    f'<rect width="9" height="9" onclick="{RUN}"/>',
    f'<a l:href=" java&#9;script:{RUN}">{SQUARE}</a>',
    f'<a><set attributeName="href" to="javascript:{RUN}"/>{SQUARE}</a>',
    f'<foreignObject><iframe {XHTML} srcdoc="&lt;script>{RUN}&lt;/script>"/></foreignObject>',
    f"<metadata><script {XHTML}>{RUN}</script></metadata>",
]


def test_no_script_runs_when_a_published_svg_is_opened(tmp_path, browser):
    files = {f"p{number}.svg": f"{OPENING}{inner}</svg>" for number, inner in enumerate(SCRIPTED)}
    body = " ".join(f"{'!' * (number % 2)}[p]({name})" for number, name in enumerate(files))
    built(tmp_path, files | {"a.md": body}, only="site")
    with browser.new_context(viewport={"width": 90, "height": 90}) as context:
        page = context.new_page()
        messages = []
        page.on("console", lambda message: messages.append(message.text))

        def try_out(file):
            page.goto(file.as_uri())
            page.evaluate("new Promise(requestAnimationFrame)")
            page.mouse.click(45, 45)

        for name in files:
            (published,) = (tmp_path / "output/site/a").glob(name.replace(".", "-*."))
            try_out(published)
            assert page.evaluate("document.documentElement instanceof SVGSVGElement")
            assert "ran" not in messages and RUN not in published.read_text("utf-8"), name
        for name in files:  # Each of them does run, as the user gave it.
            with page.expect_console_message(lambda message: message.text == "ran"):
                try_out(tmp_path / "content" / name)


def test_a_drawing_looks_the_same_and_keeps_its_credit():
    svg = f"""<!DOCTYPE svg [<!ENTITY tint "teal">]>{OPENING}<!-- By Ann -->
        <style>g > use {{fill: url(#g)}}</style>
        <defs><linearGradient id="g"><stop stop-color="&tint;"/><stop offset="1"/></linearGradient>
        <circle id="c" r="4"/><filter id="f"><feGaussianBlur stdDeviation=".3"/></filter></defs>
        <g filter="url(#f)"><use l:href="#c" x="4" y="4"/></g></svg>"""
    safe = safe_svg(svg.encode()).decode()
    before, after = (resvg_py.svg_to_bytes(svg_string=text, width=40, height=40) for text in (svg, safe))
    assert before == after
    assert len(Image.open(BytesIO(after)).getcolors(9999)) > 20
    assert "By Ann" in safe


def test_a_picture_with_the_name_of_a_page_is_published_as_a_picture(tmp_path):
    Image.new("RGB", (9, 9)).save(picture := BytesIO(), "PNG")
    files = {"a.md": "![p](p.html)", "p.html": picture.getvalue() + f"<script>{RUN}</script>".encode()}
    built(tmp_path, files, only="site")
    (published,) = (tmp_path / "output/site/a").glob("p-*")
    assert published.suffix == ".png"


def test_a_photo_in_an_svg_loses_what_the_camera_noted():
    notes = Image.Exif()
    notes[ExifTags.Base.Artist] = "Quilla"
    Image.new("RGB", (9, 9)).save(photo := BytesIO(), "JPEG", exif=notes)
    svg = f'{OPENING}<image href="data:image/jpeg;base64,{b64encode(photo.getvalue()).decode()}"/></svg>'
    address = ElementTree.fromstring(safe_svg(svg.encode()))[0].get("href")
    copy = b64decode(address.partition(",")[2])
    assert Image.open(BytesIO(copy)).size == (9, 9) and b"Quilla" not in copy


def test_a_link_to_a_damaged_svg_is_refused(tmp_path):
    content = project(tmp_path, {"a.md": "[p](p.svg)", "p.svg": f"<html {XHTML}/>"})
    with pytest.raises(mazebook.ContentError, match=r"p\.svg:1: the picture is not SVG"):
        mazebook.build(content, only="site")


def test_a_drawing_programs_notes_on_the_users_folders_are_not_published():
    noted = '<rect xmlns:i="http://www.inkscape.org/namespaces/inkscape" i:export-filename="/ana" x="1"/>'
    (rectangle,) = ElementTree.fromstring(safe_svg(f"{OPENING}{noted}</svg>".encode()))
    assert rectangle.attrib == {"x": "1"}
