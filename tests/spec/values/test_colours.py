"""Colours are read as Pillow reads them."""

from PIL import ImageColor

from mazebook.spec.values import colour


def result_or_none(read, typed):
    try:
        return read(typed)
    except ValueError:
        return None


def pillow_colour(typed):
    return "#" + bytes(ImageColor.getrgb(typed)[:3]).hex()


def test_colours_are_those_of_pillow():
    hexadecimal = ["#" + "1aF09c7e5"[:digits] for digits in range(10)]
    numbers = ("0", "7", "50", "33.3", "100", "101", "255", "256", "400", "-1")
    forms = ["rgb({},{},9)", "RGBA({},{},9,999)", "rgb({}%,{}%,9%)"]
    forms += ["hsl({},{}%,40%)", "hsl(20,{}%,{}%)", "hsv({},{}%,40%)", "hsb(20,{}%,{}%)"]
    functions = [form.format(one, other) for form in forms for one in numbers for other in numbers]
    for typed in [*ImageColor.colormap, "Teal", "transparent", "currentcolor", "", *hexadecimal, *functions]:
        assert result_or_none(colour, typed) == result_or_none(pillow_colour, typed), typed


def test_opacity_is_dropped_however_it_is_written():
    assert {colour(f"rgba(0, 128, 255, {opacity})") for opacity in ("1", "0.5", ".5", "50%")} == {"#0080ff"}
