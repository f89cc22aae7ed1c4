"""What every publisher is handed."""

from dataclasses import dataclass

from mazebook.publish.templating import Templates
from mazebook.spec.faults import Faults
from mazebook.spec.specs import SiteSpec
from mazebook.workers import Workers


@dataclass(frozen=True)
class Workshop:
    site: SiteSpec
    templates: Templates
    workers: Workers
    faults: Faults
    is_thorough: bool = False  # Whether preflight inspects even the books that have no printer.
