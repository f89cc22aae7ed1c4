"""The values that go into and come out of `publish`: what is to be made, and how each document fared."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from mazebook.compose.documents import Edition
from mazebook.faults import Fault
from mazebook.pipeline.output.manifest import ManifestEntry


@dataclass(frozen=True)
class BuildPlan:
    """What one build is to make, and what it is to keep of the last one."""

    edition: Edition
    """The documents to make, with their mazes."""
    only: str | None = None
    """`site` or `pdf`, if only that part of the output is to be made."""
    kept: Mapping[str, ManifestEntry] = field(default_factory=dict)
    """The documents whose files stay as they are, by slug."""
    pages_only: Mapping[str, Mapping[str, Path]] = field(default_factory=dict)
    """The documents of the edition that need only new pages on the site, for a new menu or new links.
    Each has its files in `pdf/`, by name, if those can be used again."""


class DocumentOutcome(NamedTuple):
    """What there is to tell the user about one document that was made."""

    summary: list[str]
    warnings: list[Fault]
    is_cacheable: bool  # False if installing Pango or a font could change the document.
