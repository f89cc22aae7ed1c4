"""Pictures against Chromium's rendering, and within their limits."""

from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageDraw

from mazebook.draw.painters.images import encode_image, opaque_image
from mazebook.faults import ContentError, Where
from mazebook.readers.files import check_image
from mazebook.readers.pictures import svg as svg_files
from mazebook.readers.pictures.pixels import on_white, read_trimmed_pixels


def svg(body, attributes="", before=""):
    return f'{before}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 60" {attributes}>{body}</svg>'


def stripes(*paints):
    return "".join(f'<rect x="{10 * at}" width="10" height="60" {paint}/>' for at, paint in enumerate(paints))


def address(data, kind="svg+xml"):
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def image(link):
    return f'<image width="60" height="60" href="{link}"/>'


def flat(folder, text):
    (file := folder / "picture.svg").write_text(text, "utf-8")
    return opaque_image(check_image(file, Where(file)), is_grey=False, most_pixels=120)


COLOURS = "hsl(20 90% 50%)", "rgb(0 90 200 / 50%)", "oklch(0.7 0.1 150)", "hwb(300 20% 10%)", "rebeccapurple"
HOLE = '<mask id="m"><path d="M0 0H60V60H0z" fill="#fff"/><circle cx="20" cy="30" r="15"/></mask>'
DRAWINGS = {
    "mask": svg(f'{HOLE}<rect width="50" height="50" fill="teal" mask="url(#m)"/>'),
    "colours": svg(stripes(*(f'fill="{colour}"' for colour in COLOURS))),
    "opacity": svg(stripes('opacity="40%"', 'style="fill-opacity:70%"', 'fill-opacity="100%"')),
    "variables": svg(
        "<style>:root{--a:red;--b:var(--a)} .b{fill:var(--b)} g{--b:hsl(90,80%,40%)}</style>"
        + stripes('class="b"', 'fill="var(--none, rgb(0, 0, 255))"', 'style="fill:var(--none)"')
        + '<g><rect class="b" x="40" width="20" height="60"/></g>',
        'fill="orange"',
    ),
    "selectors": svg(
        "<style>rect:nth-of-type(2){fill:red!important} @media (prefers-color-scheme: dark){rect{fill:#fff}}"
        "@media screen{#c{fill:currentColor}}</style>" + stripes("", 'style="fill:blue"', 'id="c"'),
        'style="background:gold;color:green"',
    ),
    "entities": svg(
        stripes('style="&st0;"'),
        'xmlns:x="&ns_x;"',
        '<!DOCTYPE svg [<!ENTITY ns_x "urn:editor"><!ENTITY st0 "fill:#c03;">]>',
    ),
    "embedded": svg(image(address(encode_image(Image.new("RGB", (8, 8), "pink")), "png"))),
    "nested": svg(image(address(svg(stripes('fill="var(--a, lime)"')).encode()))),
}


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_page(viewport={"width": 120, "height": 120}) as page:
        yield page


@pytest.mark.parametrize("name", DRAWINGS)
def test_an_svg_looks_as_in_chromium(page, tmp_path, name):
    page.set_content(f'<body style="margin:0"><img width="120" src="{address(DRAWINGS[name].encode())}">')
    expected = Image.open(BytesIO(page.screenshot())).convert("RGB")
    assert expected.getextrema() != ((255, 255),) * 3
    bands = ImageChops.difference(flat(tmp_path, DRAWINGS[name]), expected).split()
    assert max(sum(band.histogram()[12:]) for band in bands) < 0.02 * 120 * 120


@pytest.mark.parametrize("family", ["", 'font-family="No Such Font"', 'style="font:50px sans-serif"'])
def test_text_is_drawn_whatever_its_font(tmp_path, family):
    assert (
        flat(tmp_path, svg(f'<text y="50" font-size="50" {family}>H</text>')).convert("L").histogram()[0]
        > 300
    )


def test_no_other_file_is_read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("other.png", "#other"):
        Image.new("RGB", (8, 8)).save(tmp_path / name, "PNG")
    other = tmp_path / "other.png"
    links = other, other.as_uri(), other.name, "#other", address(svg(image(other)).encode())
    lens = f'<filter id="f"><feImage href="{other}"/></filter><rect width="60" height="60" filter="url(#f)"/>'
    assert flat(tmp_path, svg("".join(map(image, links)) + lens)).getextrema() == ((255, 255),) * 3


def doubling(pattern):
    return "".join(pattern.format(this=n + 1, last=n) for n in range(30))


USES = svg(
    '<path id="a0" d="M0 0H9V9z"/>'
    + doubling('<g id="a{this}"><use href="#a{last}"/><use href="#a{last}"/></g>')
)
ENTITIES = doubling('<!ENTITY a{this} "&a{last};&a{last};">')
VARIABLES = doubling("--a{this}:var(--a{last}) var(--a{last});")
REFUSED = {
    "copies": (USES, "50,000 parts"),
    "embedded copies": (svg(image(address(USES.encode()))), "50,000 parts"),
    "filters": (svg(f'<filter id="f">{"<feTurbulence/>" * 600}</filter><g filter="url(#f)"/>'), "parts"),
    "entities": (svg("&a30;", before=f'<!DOCTYPE svg [<!ENTITY a0 "a">{ENTITIES}]>'), "entities"),
    "long entity": (svg("&a;" * 9000, before=f'<!DOCTYPE svg [<!ENTITY a "{"a" * 9000}">]>'), "entities"),
    "outside entity": (svg("&a;", before='<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]>'), "another file"),
    "variables": (svg(f'<g style="--a0:{"a" * 99};{VARIABLES}fill:var(--a30)"/>'), "styles"),
    "depth": (svg("<g>" * 3000 + "</g>" * 3000), "nested"),
    "cut": (svg("")[:-3], "damaged"),
    "page": ("<html/>", "not SVG"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_costly_or_broken_svg_is_refused_without_drawing_it(tmp_path, name):
    text, cause = REFUSED[name]
    (file := tmp_path / "bad.svg").write_text(text)
    with pytest.raises(ContentError, match=f"`bad.svg`.*{cause}.*; save"):
        check_image(file, Where(file))


def test_drawing_is_stopped_at_its_time_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(svg_files, "MAX_SECONDS", 0)
    with pytest.raises(ContentError, match="seconds to draw"):
        flat(tmp_path, svg('<circle r="7"/>'))


@pytest.mark.parametrize("ground", ["white", (0, 0, 0, 0), None])
def test_an_end_picture_loses_its_empty_canvas_and_stays_sharp(tmp_path, ground):
    if ground:
        canvas = Image.new("RGBA", (1200, 1200), ground)
        ImageDraw.Draw(canvas).rectangle((100, 100, 299, 199), "black")
        canvas.save(file := tmp_path / "small.png")
    else:
        (file := tmp_path / "small.svg").write_text(svg('<rect x="5" y="5" width="10" height="5"/>'))
    picture = on_white(read_trimmed_pixels(file.name, file.read_bytes(), 160)).convert("L")
    assert picture.size == pytest.approx((160, 80), abs=12)
    assert sum(picture.histogram()[:60]) > 0.9 * picture.width * picture.height
