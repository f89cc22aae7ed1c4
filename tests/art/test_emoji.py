from io import BytesIO

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageStat

from mazebook.art import PICTURE_SIDE, picture_named
from mazebook.art.emoji_names import emoji_names, file_of
from mazebook.art.openmoji import read_emoji
from mazebook.spec.values import file_names

DOTTED = {"🫥"}  # Dashed lines are drawn whole.
SAMPLE = ["🦕", "🐳", "🚜", "🐞", "🏰", "🕌", *sorted(set(list(emoji_names().values())[::97]) - DOTTED)]


@pytest.mark.parametrize(
    ("typed", "picture"),
    [
        ("🦕", "🦕"),
        ("Sauropod", "🦕"),
        ("T-Rex", "🦖"),
        ("t rex", "🦖"),
        ("spouting_whale", "🐳"),
        ("unicorn", "🦄"),
        ("unicorn face", "🦄"),
        ("❤\ufe0f", "❤"),
        ("woman astronaut", "👩\u200d🚀"),
        ("rocket", "rocket"),
        ("🚀", "🚀"),
        ("latin small letter a", None),
        ("../1F995", None),
        ("", None),
    ],
)
def test_names(typed, picture):
    assert picture_named(typed) == picture


def test_a_wrong_name_gets_the_nearest():
    with pytest.raises(ValueError, match="`sauropd` is not known; did you mean `sauropod`"):
        file_names.pictures("sauropd, egg")
    with pytest.raises(ValueError, match="use an emoji") as caught:
        file_names.pictures("qqqqqq, egg")
    assert len(str(caught.value)) < 400


def test_pairs_names_and_emoji_mix():
    assert file_names.pictures("mouse-cheese, T-Rex, 🥚") == ("mouse", "cheese", "🦖", "🥚")


def painted(svg):
    image = Image.open(BytesIO(bytes(resvg_py.svg_to_bytes(svg, width=360, skip_system_fonts=True))))
    image = image.convert("RGBA").crop(image.getbbox())
    return (
        Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB").resize((40, 40))
    )


def as_svg(outlines):
    paths = ""
    for runs, fill, stroke, width in outlines:
        steps = (("L" if len(s) == 2 else "C") if at else "M" for run in runs for at, s in enumerate(run))
        data = "".join(c + " ".join(map(str, s)) for c, s in zip(steps, (s for run in runs for s in run)))
        paths += (
            f'<path d="{data}" fill="{fill or "none"}" stroke="{stroke or "none"}" stroke-width="{width}"/>'
        )
    joins = 'stroke-linecap="round" stroke-linejoin="round"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {PICTURE_SIDE} {PICTURE_SIDE}"'
        + f" {joins}>{paths}</svg>"
    )


@pytest.mark.parametrize("emoji", SAMPLE, ids=lambda emoji: file_of(emoji).stem)
def test_an_emoji_looks_as_resvg_draws_its_file(emoji):
    ours, theirs = painted(as_svg(read_emoji(emoji, False))), painted(file_of(emoji).read_text("utf-8"))
    assert max(ImageStat.Stat(ImageChops.difference(ours, theirs)).mean) < 8


@pytest.mark.parametrize("picture", ["🦕", "🦇", "🐧", "🇫🇷"], ids=ascii)
def test_line_art_is_black_lines_with_room_to_colour(picture):
    outlines = read_emoji(picture, True)
    assert {colour for outline in outlines for colour in outline[1:3]} <= {"#000000", "#ffffff", None}
    assert 150 < ImageStat.Stat(painted(as_svg(outlines))).mean[0] < 240
