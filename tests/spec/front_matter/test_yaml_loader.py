"""The pure loader parses as libyaml does."""

import pytest
import yaml

from mazebook.spec.front_matter.yaml_errors import problem_of
from mazebook.spec.front_matter.yaml_loader import YamlLoader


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
