"""Pictures as phones and other programs save them: in print, as shapes, and as copies for a website."""

import subprocess
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageSequence
from PIL.ExifTags import IFD, Base

import mazebook
from mazebook.readers.pictures.pixels import read_pixels
from mazebook.readers.pictures.web import copy_for_browsers
from tests.support import built, composed, faults_of, front, page_image

HEIC = (Path(__file__).parent / "sideways.heic").read_bytes()
"""What `photo` makes, saved by pillow-heif."""
CAMERA = "Pocket Camera"


def saved(image, kind, **options):
    image.save(data := BytesIO(), kind, **options)
    return data.getvalue()


def photo(kind):
    """Taken with the phone on its side. Upright, it is red at the top right and navy at the bottom left."""
    if kind == "HEIC":
        return HEIC
    image = Image.new("RGB", (96, 64), "white")
    image.paste("red", (0, 0, 48, 32))
    image.paste("navy", (48, 32, 96, 64))
    exif = Image.Exif()
    exif.update({Base.Orientation: 6, Base.Make: CAMERA})
    exif.get_ifd(IFD.GPSInfo).update({1: "N", 2: (51.0, 30.0, 0.0)})
    more = {"save_all": True, "append_images": [image]} if kind == "MPO" else {}
    return saved(image, kind, exif=exif, xmp=f"<x>{CAMERA}</x>".encode(), comment=CAMERA, **more)


def assert_upright(image):
    image = image.convert("RGB").resize((8, 12))
    assert image.getpixel((6, 2)) == pytest.approx((255, 0, 0), abs=25)
    assert image.getpixel((1, 9)) == pytest.approx((0, 0, 128), abs=25)


def address(data, kind):
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


@pytest.mark.parametrize("kind", ["HEIC", "AVIF"])
def test_a_phones_photo_is_read_upright_even_inside_an_svg(kind):
    assert_upright(read_pixels(f"a.{kind}", photo(kind), 96))
    inner = f'<image width="64" height="96" href="{address(photo(kind), kind.lower())}"/>'
    assert_upright(read_pixels("a.svg", f'<svg viewBox="0 0 64 96">{inner}</svg>'.encode(), 96))


@pytest.mark.parametrize("kind", ["HEIC", "AVIF", "JPEG", "MPO", "PNG", "WEBP"])
def test_a_copy_for_browsers_is_upright_and_does_not_say_where_it_was_taken(kind):
    ending, data = copy_for_browsers(f".{kind.lower().replace('mpo', 'jpg')}", photo(kind))
    copy = Image.open(BytesIO(data), formats=["JPEG", "PNG", "WEBP"])
    assert Image.registered_extensions()[ending] == copy.format
    assert not copy.getexif() and CAMERA.encode() not in data
    assert_upright(copy)


@pytest.mark.parametrize(("kind", "note"), [("GIF", "comment"), ("WEBP", "xmp"), ("AVIF", "xmp")])
def test_an_animation_keeps_its_frames_and_loses_its_notes(kind, note):
    first, second = (Image.new("RGB", (16, 16), colour) for colour in ("red", "blue"))
    data = saved(first, kind, save_all=True, append_images=[second], duration=[50, 200], **{note: b"Ana"})
    copy = copy_for_browsers(f".{kind.lower()}", data)[1]
    frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(copy)))]
    assert [(frame.getpixel((8, 8))[0] > 200, frame.info["duration"]) for frame in frames] == [
        (1, 50),
        (0, 200),
    ]
    assert b"Ana" not in copy


def test_a_picture_with_nothing_to_hide_is_not_saved_again():
    data = saved(Image.new("RGB", (9, 9), "teal"), "JPEG", quality=30)
    assert copy_for_browsers(".jpeg", data) == (".jpeg", data)


def test_a_heic_and_a_picture_inside_the_text_are_printed_and_shown(tmp_path, browser):
    glass = address(saved(Image.new("RGBA", (90, 90), (0, 0, 0, 128)), "PNG"), "png")
    body = f"![](IMG_1.HEIC)\n\n![][image1]\n\n[image1]: <{glass}>"
    built(tmp_path, {"a.md": front("kind: handout\nsize: 4\nink: black", body), "IMG_1.HEIC": HEIC}, jobs=1)
    pdf = tmp_path / "output/pdf/a.pdf"
    rows = subprocess.check_output(["pdfimages", "-list", pdf], text=True).splitlines()[2:]
    assert [row.split()[2:6] for row in rows] == [
        ["image", "64", "96", "gray"],
        ["image", "90", "90", "gray"],
    ]
    assert sum(page_image(pdf, dpi=96).convert("L").histogram()[125:130]) > 80 * 80
    with browser.new_page() as page:
        page.goto((tmp_path / "output/site/a/index.html").as_uri())
        assert page.eval_on_selector_all(".prose img", "all => all.map(one => one.naturalWidth)") == [64, 90]
    published = (file.read_bytes() for file in (tmp_path / "output").rglob("*") if file.is_file())
    assert not any(CAMERA.encode() in data for data in published)


@pytest.mark.parametrize("length", [61, 100])
def test_a_picture_inside_the_text_that_is_cut_short_is_refused_at_its_line(length, tmp_path):
    body = f"Hello\n\n![]({address(photo('PNG'), 'png')[: length + 22]})"
    (fault,) = faults_of(tmp_path, {"a.md": front("size: 4", body)})
    assert fault.startswith("a.md:6: the picture in the text is")


def disc(kind):
    if kind == "SVG":
        circle = '<circle cx="4" cy="4" r="4" fill="navy" opacity="90%"/>'
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{circle}</svg>'.encode()
    image = Image.new("RGB", (80, 80), "white")
    ImageDraw.Draw(image).ellipse((5, 5, 75, 75), "black")
    return saved(image, kind)


@pytest.mark.parametrize(
    ("kind", "generator"), [("PNG", 1), ("GIF", 2), ("WEBP", 2), ("AVIF", 2), ("SVG", 2)]
)
def test_a_shape_is_made_by_the_oldest_generator_that_reads_it(kind, generator, tmp_path):
    keys = f"shape: disc.{kind}\ngrid: square\nsize: 6..8\ncount: 2\n"
    files = {"a.md": front(f"{keys}seed: 1"), "b.md": front(f"{keys}seed: 1\ngenerator: {generator}")}
    documents, _ = composed(tmp_path, files | {f"disc.{kind}": disc(kind)})
    unnamed, named = ([puzzle.code for puzzle in documents[slug].puzzles] for slug in "ab")
    assert unnamed == named
    assert (
        mazebook.generate(shape=tmp_path / f"content/disc.{kind}", size=6).recipe.get("generator", 1)
        == generator
    )
