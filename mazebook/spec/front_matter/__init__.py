"""Parses the keys at the top of a file: YAML or TOML goes in, and values with their line numbers come out.

Values stay texts, lists and mappings, exactly as typed, until the readers in `values/` interpret them.
Text that cannot be parsed is refused with a `ContentError`, in words that suit someone who knows no YAML.
"""

from mazebook.spec.front_matter.parsed import (
    FREE_KEYS,
    MAX_DEPTH,
    FrontMatter,
    Trail,
    key_name,
    with_plain_spaces,
    with_straight_quotes,
)
from mazebook.spec.front_matter.splitting import FileParts, split_front_matter
from mazebook.spec.front_matter.yaml_reader import read_yaml

__all__ = [
    "FREE_KEYS",
    "MAX_DEPTH",
    "FileParts",
    "FrontMatter",
    "Trail",
    "key_name",
    "read_yaml",
    "split_front_matter",
    "with_plain_spaces",
    "with_straight_quotes",
]
