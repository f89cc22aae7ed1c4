"""Front matter past the limit of values is refused without the slow parser, and long texts are still read."""

from pathlib import Path

import pytest

from mazebook.faults import ContentError, Where
from mazebook.spec.front_matter.yaml_loader import YamlLoader
from mazebook.spec.front_matter.yaml_reader import read_yaml

FENCE = Where(Path("a.md"))


def test_too_many_values_are_refused_before_the_pure_loader_starts(monkeypatch):
    monkeypatch.setattr(YamlLoader, "get_event", lambda _: pytest.fail("the pure loader was used"))
    with pytest.raises(ContentError, match="100,000 values"):
        read_yaml("extra: [" + "1," * 110_000 + "1]", FENCE)


def test_commas_in_a_long_text_are_not_counted_as_values():
    words = "a," * 110_000
    assert read_yaml(f'title: "{words}"', FENCE).values == {"title": words}
