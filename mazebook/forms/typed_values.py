"""Names the types of the keys and values that forms pass about, and reads such a value as a build does."""

from typing import Any

from mazebook.spec.keys import DECLARED_KEYS

Typed = Any
"""A value as front matter holds it: text, or lists and mappings of text."""

Stated = dict[str, Typed]
"""Some keys with their values, as a file or a group of mazes states them."""


def read_key(key: str, typed: Typed) -> Any:
    """Return a key's value as a build reads it, or raise `ValueError`."""
    reader = DECLARED_KEYS[key].reader
    assert reader, "only a key that holds further keys has no reader"
    return reader(typed)
