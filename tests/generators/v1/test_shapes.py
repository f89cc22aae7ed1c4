import base64
import gzip
import re
import struct
import zlib
from io import BytesIO

import cairosvg
import pytest
from PIL import Image, ImageDraw

from mazebook import generate
from mazebook.art import PICTURE_SIDE, read_svg_paths
from mazebook.compose.shape_files import file_shape
from mazebook.core.errors import MazeError
from mazebook.core.geometry import flatten_run
from mazebook.core.grids.square import Square
from mazebook.generators import GENERATORS, SHAPES
from mazebook.generators.shared.masks import mask_for
from mazebook.generators.shared.text_shapes import text_shape
from mazebook.generators.v1.built_in_shapes import FOLDER, named_shape

ELL = ["#.", "#.", "##"]  # No turn or mirror leaves it the same.
ELL_PATH = '<path d="M 2 2 h 2 v 4 h 2 v 2 h -4 z"/>'


def sampled(shape, columns, rows):
    across = [(x + 0.5) * shape.width / columns for x in range(columns)]
    down = [(y + 0.5) * shape.height / rows for y in range(rows)]
    return ["".join(".#"[shape.part_at(x, y) > 0] for x in across) for y in down]


def is_ell(shape):
    return sampled(shape, 2, 3) == ELL and shape.height / shape.width == pytest.approx(1.5, abs=0.05)


def islands_and_holes(shape):
    return sum(part > 0 for part in shape.parts), sum(part < 0 for part in shape.parts)


def ell(mode, paper, ink):
    image = Image.new(mode, (200, 200), paper)
    ImageDraw.Draw(image).polygon([(40, 40), (79, 40), (79, 120), (119, 120), (119, 159), (40, 159)], ink)
    return image


def encoded(image, kind="PNG", **options):
    saved = BytesIO()
    image.save(saved, kind, **options)
    return saved.getvalue()


def svg(body, size='viewBox="0 0 10 20"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'.encode()


def embedding(png):
    return svg(
        f'<image width="10" height="10" href="data:image/png;base64,{base64.b64encode(png).decode()}"/>'
    )


def claiming(width, height):
    """A PNG whose header states a size that its data does not have."""
    png = encoded(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.fixture
def read(tmp_path):
    def read(name, data):
        (tmp_path / name).write_bytes(data)
        return file_shape(GENERATORS[1], tmp_path / name)

    return read


@pytest.mark.parametrize("name", SHAPES)
def test_a_built_in_shape_is_what_cairo_draws_and_fits_a_modest_grid(name):
    shape = named_shape(name)
    png = cairosvg.svg2png((FOLDER / f"{name}.svg").read_bytes(), scale=0.4, background_color="white")
    drawn = Image.open(BytesIO(png)).convert("L").point(lambda tone: tone < 128)
    expected = drawn.crop(drawn.getbbox()).resize((40, 40), Image.Resampling.NEAREST).tobytes()
    assert sum((mark == "#") != ink for mark, ink in zip("".join(sampled(shape, 40, 40)), expected)) < 32
    assert islands_and_holes(shape)[0] == 1
    assert all(mask_for(shape, Square(size, size)) for size in (16, 24))


def test_an_unknown_name_gets_a_suggestion():
    with pytest.raises(MazeError, match="did you mean `heart`"):
        generate(shape="haert")


def test_drawings_keep_to_the_plain_syntax_and_their_square():
    assert len(SHAPES) >= 10
    for name in SHAPES:
        source = (FOLDER / f"{name}.svg").read_text("utf-8")
        paths = re.findall(r'<path d="M[-MLCZ\d ]+"', source)
        assert len(paths) == len(read_svg_paths(FOLDER / f"{name}.svg")) == source.count("<") - 2
        for runs, _, _, width in read_svg_paths(FOLDER / f"{name}.svg"):
            values = [value for run in runs for point in flatten_run(run) for value in point]
            assert width / 2 <= round(min(values)) and round(max(values)) <= PICTURE_SIDE - width / 2, name


@pytest.mark.parametrize(
    ("text", "islands", "holes"),
    [
        ("Mia", 4, 1),
        ("BOB", 3, 5),
        ("WAVY", 4, 1),
        ("Zoë", 5, 2),
        ("Zoe\u0308", 5, 2),
        ("Việt", 7, 1),
        ("Ọ\u0300", 3, 1),
        ("Σοφία", 6, 3),
        ("Иван", 4, 3),
        ("Mississippi is in it", 24, 2),
    ],
)
def test_letters_stay_apart_and_keep_their_dots_and_counters(text, islands, holes):
    assert islands_and_holes(text_shape(text)) == (islands, holes)


def test_letters_are_upright_and_in_order():
    assert sampled(text_shape("L"), 3, 5) == ["#..", "#..", "#..", "#..", "###"]
    top, *_, bottom = sampled(text_shape("LT"), 12, 9)
    assert top.endswith("####") and bottom.startswith("####")


def test_several_words_break_into_a_shape_like_a_page():
    shape = text_shape("Happy birthday to you dear Grandma")
    assert 0.9 < shape.height / shape.width < 1.7


def test_a_short_name_fits_a_small_grid():
    assert any(mask_for(text_shape("Ben"), Square(size, size // 2)) for size in range(16, 25))


@pytest.mark.parametrize(
    ("text", "message"),
    [("李", r"U\+674E"), ("a\0", r"U\+0000"), (" \xa0\n", "empty"), ("a" * 61, "shorten")],
)
def test_text_that_cannot_be_a_shape(text, message):
    with pytest.raises(MazeError, match=message) as caught:
        text_shape(text)
    assert caught.value.key == "text"


def sideways():
    exif = Image.Exif()
    exif[0x0112] = 6  # To be shown a quarter turn clockwise.
    return encoded(ell("L", 255, 0).rotate(90), "JPEG", exif=exif)


def on_a_card():
    image = Image.new("RGBA", (240, 240))
    image.paste(ell("RGBA", "white", "black"), (20, 20))
    return encoded(image)


FILES = {
    "dark.png": encoded(ell("RGB", "white", "navy")),
    "yellow.png": encoded(ell("RGB", "white", "yellow")),
    "white-on-clear.png": encoded(ell("RGBA", (0, 0, 0, 0), "white")),
    "grey-alpha.png": encoded(ell("LA", (0, 0), (200, 255))),
    "palette.png": encoded(ell("L", 0, 255).convert("P"), transparency=0),
    "one-bit.png": encoded(ell("1", 1, 0)),
    "sixteen-bit.png": encoded(ell("I;16", 60_000, 9_000)),
    "card.png": on_a_card(),
    "pencil.JPG": encoded(ell("L", 170, 90), "JPEG"),
    "cmyk.jpeg": encoded(ell("CMYK", (0, 0, 0, 0), (0, 0, 0, 255)), "JPEG"),
    "sideways.jpg": sideways(),
    "misnamed.png": encoded(ell("L", 255, 0), "JPEG"),
    "plain.svg": svg(ELL_PATH),
    "sized.svg": svg(ELL_PATH, 'width="10" height="20"'),
    "vast.svg": svg(ELL_PATH, 'width="9000in" height="9000in" viewBox="0 0 10 10"'),
    "on-paper.svg": svg(f'<rect width="10" height="20" fill="white"/>{ELL_PATH}'),
    "white.svg": svg(f'<g fill="white">{ELL_PATH}</g>'),
    "reused.svg": svg(f'<defs><g id="a">{ELL_PATH}</g></defs><use href="#a"/>'),
    "embedded.svg": embedding(encoded(ell("L", 255, 0))),
    "art.txt": "\ufeff\r\n .X\r\n. é.\r\n  ##".encode(),
}


@pytest.mark.parametrize("name", FILES)
def test_every_kind_of_file_gives_the_same_shape(name):
    assert is_ell(GENERATORS[1].file_shape(name, FILES[name], False))


def test_specks_go_and_holes_stay(read):
    image = ell("L", 255, 0)
    ImageDraw.Draw(image).rectangle((50, 50, 70, 70), 255)
    image.putpixel((190, 10), 0)
    assert islands_and_holes(read("dirty.png", encoded(image))) == (1, 1)


def test_a_changed_file_is_read_again(read):
    assert read("art.txt", b"#.\n##") != read("art.txt", b".#\n##")


DOUBLING = "".join(f'<g id="a{n + 1}"><use href="#a{n}"/><use href="#a{n}"/></g>' for n in range(40))
BAD_FILES = {
    "nested.svg": (svg(f'<g id="a0">{ELL_PATH}</g>{DOUBLING}'), "repeats"),
    "white.png": (encoded(Image.new("L", (9, 9), 255)), "blank"),
    "clear.png": (encoded(Image.new("RGBA", (9, 9))), "blank"),
    "nothing.svg": (svg(""), "blank"),
    "dots.txt": (b"...\n", "blank"),
    "empty.txt": (b"", "blank"),
    "empty.png": (b"", "damaged"),
    "empty.svg": (b"", "damaged"),
    "cut.png": (FILES["dark.png"][:100], "damaged"),
    "cut.svg": (FILES["plain.svg"][:-9], "damaged"),
    "latin.txt": (b"\xe9\xe9", "UTF-8"),
    "wide.txt": (b"#" * 1001, "limit"),
    "large.png": (claiming(10_001, 10_000), "100 megapixels"),
    "huge.png": (claiming(60_000, 60_000), "100 megapixels"),
    "holds-large.svg": (embedding(claiming(10_001, 10_000)), "100 megapixels"),
    "packed.svg": (gzip.compress(FILES["plain.svg"]), "plain SVG"),
    "entities.svg": (b'<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + svg("&b;"), "entities"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_gets_a_message(read, name):
    data, cause = BAD_FILES[name]
    with pytest.raises(MazeError, match=f"`{name}`.*{cause}") as caught:
        read(name, data)
    assert caught.value.key == "shape" and "; " in str(caught.value)


def test_a_missing_file_gets_a_message(tmp_path):
    with pytest.raises(MazeError, match="cannot be read"):
        file_shape(GENERATORS[1], tmp_path / "gone.png")


def test_an_svg_fetches_nothing(read, tmp_path, monkeypatch):
    fetched = []
    monkeypatch.setattr("cairosvg.url.urlopen", fetched.append)  # Its one way to files and to the network.
    read("other.svg", FILES["reused.svg"])
    other = (tmp_path / "other.svg").as_uri()
    for link in (f'<image width="9" height="9" href="{other}"/>', f'<use href="{other}#a"/>'):
        with pytest.raises(MazeError, match="links to another file"):
            read("linked.svg", svg(link))
    assert is_ell(read("styled.svg", svg(f"<style>@import url({other});</style>{ELL_PATH}")))
    assert not fetched
