"""Defines the things that every stage after `compose` needs, beside the document that it works on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from mazebook.faults import Faults
from mazebook.layout.templates import Templates
from mazebook.spec.specs import SiteSpec
from mazebook.system.workers import Workers


@dataclass(frozen=True)
class BuildContext:
    """What all the documents of one build share: the site's keys, the templates, workers and faults."""

    site: SiteSpec
    templates: Templates
    workers: Workers
    faults: Faults
    is_thorough: bool = False
    """Whether preflight inspects even the books that have no printer."""
    on_findings: Callable[[Sequence[Any]], object] = lambda findings: None
    """Preflight calls this with all that it measured, so that the preview can show it."""
