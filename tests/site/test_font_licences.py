import re
import shutil

import pytest
from fontTools.ttLib import TTFont

from mazebook.presets.fonts import FAMILIES, faces_of
from tests.support import built, front, project

RESERVED = re.compile("lora|playfair|lilita", re.IGNORECASE)


@pytest.fixture(scope="module")
def fonts(tmp_path_factory):
    root = tmp_path_factory.mktemp("fonts")
    content = project(root, {f"{name}.md": front(f"font: {name}", "Words.") for name in FAMILIES})
    shutil.copy(faces_of("lilita-one")[0].file, content / "mine.ttf")
    built(root, {"index.md": front("heading_font: mine.ttf")}, only="site")
    return root / "output/site/site_assets/fonts"


def test_no_cut_font_goes_by_a_reserved_name_and_each_keeps_its_notices(fonts):
    files = list(fonts.glob("*.woff"))
    assert len(files) > len(FAMILIES)
    for file in files:
        table = TTFont(file)["name"]
        names = [str(record) for record in table.names if record.nameID not in (0, 13, 14)]
        assert not RESERVED.search(" ".join([file.name, *names]))
        assert table.getDebugName(1) in file.name
        assert "Open Font License" in table.getDebugName(13)
        assert table.getDebugName(14).startswith("http")
        assert "Open Font License" in (fonts / f"{table.getDebugName(1)}-licence.txt").read_text("utf-8")


def test_each_built_in_font_has_its_whole_licence_on_the_site(fonts):
    licences = {file.read_text("utf-8") for file in fonts.glob("*.txt")}
    assert sum("PERMISSION & CONDITIONS" in text for text in licences) == len(FAMILIES)
