import random
import re
import subprocess
import sys

import pytest
import shapely
from PIL import ImageChops, ImageStat

from mazebook.art import (
    PICTURE_SIDE,
    PICTURES,
    box_of,
    facing_of,
    is_from_openmoji,
    noto,
    picture_named,
    read_picture,
)
from mazebook.art.emoji_names import emoji_names
from mazebook.art.polygons import intersection
from mazebook.core import flatten_run, signed_area
from tests.art.painting import as_svg, painted, rendered
from tests.support import front, project

# With clips, clips through `use`, gradients that inherit, fades, `rgba()`, strokes and spare shapes.
HARD = [*"👻🎃👊🤔🌍🌙🧸🦍🔮🌈😀"]
SAMPLE = [*HARD, *(emoji for emoji in sorted(emoji_names().values())[::131] if not is_from_openmoji(emoji))]


@pytest.mark.parametrize("emoji", SAMPLE, ids=ascii)
def test_a_flattened_emoji_looks_as_resvg_draws_its_file(emoji):
    paths = read_picture(emoji)
    assert all(re.fullmatch("#[0-9a-f]{6}", path.fill or path.stroke) for path in paths)
    difference = ImageChops.difference(painted(as_svg(paths)), painted(noto.noto_svg(emoji).decode()))
    assert max(ImageStat.Stat(difference).mean) < 7


def test_the_few_emoji_that_noto_lacks_are_still_drawn():
    lacking = [emoji for emoji in emoji_names().values() if is_from_openmoji(emoji)]
    others = [emoji for emoji in lacking if not re.match("[🇦-🇿🏴]", emoji)]
    assert len(others) == 9  # The bare swatches of skin and hair.
    assert all(read_picture(emoji) for emoji in [*others, picture_named("France")])


@pytest.mark.parametrize("picture", ["🦒", "🚗", "🦍", "🇫🇷", "mouse", "triceratops"], ids=ascii)
def test_a_picture_is_centred_and_fills_its_square_and_its_box_is_tight(picture):
    painted_box = [2 * edge - 25 for edge in rendered(as_svg(read_picture(picture)), 525).getbbox()]
    box = box_of(picture)
    assert painted_box == pytest.approx(list(box), abs=6)
    assert max(box.width, box.height) == pytest.approx(PICTURE_SIDE, abs=2)
    assert box.at(0.5, 0.5) == pytest.approx((PICTURE_SIDE / 2, PICTURE_SIDE / 2), abs=2)


@pytest.mark.parametrize("seed", range(20))
def test_two_areas_intersect_as_in_shapely(seed):
    rng = random.Random(seed)

    def blob():
        discs = [shapely.Point(rng.uniform(40, 80), rng.uniform(40, 80)).buffer(20, 3) for _ in range(4)]
        return shapely.union_all(discs) - discs[0].centroid.buffer(6, 3)

    def runs(area):
        return [tuple(ring.coords) for ring in shapely.get_rings(shapely.get_parts(area))]

    a = blob()
    b = blob() if seed % 4 else a  # A shape is often clipped by its own outline.
    area = sum(signed_area(list(flatten_run(run))) for run in intersection(runs(a), runs(b)))
    assert abs(area) == pytest.approx((a & b).area, abs=1)


@pytest.mark.parametrize(
    ("name", "facing"),
    [
        ("mouse", -1),
        ("triceratops", -1),
        ("black cat", -1),
        ("woman running: dark skin tone", -1),
        ("man with white cane", -1),
        ("person walking facing right", 1),
        ("rocket", 1),
        ("airplane", 1),
        ("owl", 0),
        ("money bag", 0),
        ("cave", 0),
    ],
)
def test_facing(name, facing):
    assert facing_of(picture_named(name)) == facing


def test_every_built_in_name_has_a_picture():
    assert all(read_picture(name) for name in PICTURES)


@pytest.mark.parametrize("damage", [None, b"PK"])
def test_a_missing_archive_gets_a_remedy(tmp_path, damage):
    script = "import sys, pathlib, mazebook.art.noto as noto; noto.FOLDER = pathlib.Path()\n"
    script += "from mazebook.__main__ import main; main()"
    project(tmp_path, {"a.md": front("size: 4\npictures: pig, egg")})
    if damage:
        (tmp_path / "index.json").write_bytes(damage)
    command = [sys.executable, "-c", script, "build", "content", "--jobs", "1", "--only", "pdf"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode
    assert "install mazebook again" in " ".join(result.stderr.split())
    assert "Traceback" not in result.stderr
