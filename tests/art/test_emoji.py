import pytest
from PIL import ImageChops, ImageStat

from mazebook.art import picture_named
from mazebook.art.emoji_names import emoji_names, file_of
from mazebook.art.openmoji import read_emoji
from mazebook.spec.values import file_names
from tests.art.painting import as_svg, painted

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


@pytest.mark.parametrize("emoji", SAMPLE, ids=lambda emoji: file_of(emoji).stem)
def test_an_openmoji_looks_as_resvg_draws_its_file(emoji):
    ours, theirs = painted(as_svg(read_emoji(emoji, False))), painted(file_of(emoji).read_text("utf-8"))
    assert max(ImageStat.Stat(ImageChops.difference(ours, theirs)).mean) < 8


@pytest.mark.parametrize("picture", ["🦕", "🦇", "🐧", "🇫🇷"], ids=ascii)
def test_openmojis_line_art_is_black_lines_with_room_to_colour(picture):
    outlines = read_emoji(picture, True)
    assert {colour for outline in outlines for colour in outline[1:3]} <= {"#000000", "#ffffff", None}
    assert 150 < ImageStat.Stat(painted(as_svg(outlines))).mean[0] < 240
