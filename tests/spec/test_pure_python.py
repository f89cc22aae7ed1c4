"""Keys and front matter are read without Pillow and compiled YAML, and with the results that those give."""

import subprocess
import sys

import pytest
import yaml
from PIL import ImageColor

from mazebook.spec.front_matter.yaml_errors import problem_of
from mazebook.spec.front_matter.yaml_loader import YamlLoader
from mazebook.spec.values import colour

READ_WITHOUT_THEM = """
import sys
sys.modules["PIL"] = sys.modules["yaml._yaml"] = sys.modules["_yaml"] = None
from pathlib import Path
import yaml
from mazebook.faults import Faults
from mazebook.spec.project import Project
from mazebook.spec.reader import read_content

assert not yaml.__with_libyaml__
content = read_content(Project.around(Path(sys.argv[1])), faults := Faults())
print(content.documents[0].keys.accent, list(faults))
"""


def test_a_document_is_read_where_neither_can_be_imported(tmp_path):
    (tmp_path / "a.md").write_text("---\naccent:\tteal\nsize: 4\n---\n")
    run = subprocess.run([sys.executable, "-c", READ_WITHOUT_THEM, tmp_path], capture_output=True, text=True)
    assert run.stdout == "#008080 []\n", run.stderr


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


def parsed(text, loader):
    """Return the parser's events with their places, or else its problem."""
    try:
        events = [event for event in yaml.parse(text, loader) if isinstance(event, yaml.NodeEvent)]
    except yaml.MarkedYAMLError as error:
        return problem_of(error).replace("found a tab", "found a tab,").partition(",")[0]
    return [(getattr(event, "value", None), event.end_mark.line, event.end_mark.column) for event in events]


@pytest.mark.skipif(not yaml.__with_libyaml__, reason="there is no libyaml to compare with")
@pytest.mark.parametrize(
    "text",
    [
        "a:\tb\t\nc\t: d\te\t# f",
        "a: [b,\tc,\n\td]",
        "a: 'b'\t# c",
        "a: b\n  \tc",
        "a: b\n\tc",
        "a:\n\t- b",
        "a:\n-\tb",
        "a: |\t# b\n  c\td",
        "a: >#b\n  c",
        "a: |\n\tb",
        "a: [Who?, Why? Because]",
        'a: "\\ud800"',
        'a: "\\Uffffffff"',
        "a: b\n]",
        "- a\nb: c",
        "a\nb: c",
    ],
)
def test_yaml_is_parsed_as_libyaml_parses_it(text):
    assert parsed(text + "\n", YamlLoader) == parsed(text + "\n", yaml.CBaseLoader)
