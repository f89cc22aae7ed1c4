"""What every publisher is handed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from mazebook.faults import Faults
from mazebook.layout.templates import Templates
from mazebook.spec.specs import SiteSpec
from mazebook.system.workers import Workers


@dataclass(frozen=True)
class BuildContext:
    site: SiteSpec
    templates: Templates
    workers: Workers
    faults: Faults
    is_thorough: bool = False  # Whether preflight inspects even the books that have no printer.
    # Hears all that preflight measured.
    on_findings: Callable[[Sequence[Any]], object] = lambda findings: None
