"""Every value that a gallery offers has a picture, which can be told from the others at its smallest size."""

from io import BytesIO
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from mazebook.draw.painters.png import paint_png
from mazebook.forms.choice_pictures import choice_picture
from mazebook.forms.choice_pictures.tile import IS_ON
from mazebook.forms.errors import FormError
from mazebook.spec.files.project import Project
from mazebook.spec.keys import DECLARED_KEYS
from mazebook.spec.values import truth

SMALLEST_TILE_PIXELS = 40
KEYS = ("shape_floor", "end_labels", "cover_design", "cover_layout", "per_page", "answers_per_page", "border")


@pytest.fixture
def project(tmp_path: Path) -> Project:
    return Project.around(tmp_path)


def offered_values(key: str) -> list[str]:
    """Return the values that a key is declared to take, as a form sends them."""
    reader = DECLARED_KEYS[key].reader
    assert reader
    return list(IS_ON) if reader is truth else [str(choice) for choice in reader.choices]


def smallest_tile(project: Project, key: str, value: str) -> Image.Image:
    """Return the picture of a value, at the size that a closed row shows."""
    picture = Image.open(BytesIO(paint_png(choice_picture(project, key, value), zoom=0.4)))
    return picture.convert("RGB").resize((SMALLEST_TILE_PIXELS, SMALLEST_TILE_PIXELS))


def assert_pictures_differ(project: Project, key: str, values: list[str]) -> None:
    """Check that any two pictures differ clearly in at least a fiftieth of their pixels."""
    tiles = {value: smallest_tile(project, key, value) for value in values}
    for one, other in combinations(values, 2):
        pixels_by_difference = ImageChops.difference(tiles[one], tiles[other]).convert("L").histogram()
        assert sum(pixels_by_difference[16:]) >= SMALLEST_TILE_PIXELS**2 / 50, (one, other)


@pytest.mark.parametrize("key", KEYS)
def test_every_offered_value_has_a_picture_of_its_own(project: Project, key: str) -> None:
    values = offered_values(key)
    assert len(values) > 1
    assert_pictures_differ(project, key, values)


def test_the_youngest_ages_have_pictures_of_their_own(project: Project) -> None:
    assert_pictures_differ(project, "age", ["2", "3", "4"])


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize("value", ["nonsense", "0"])
def test_a_value_that_is_not_offered_has_no_picture(project: Project, key: str, value: str) -> None:
    with pytest.raises(FormError):
        choice_picture(project, key, value)
