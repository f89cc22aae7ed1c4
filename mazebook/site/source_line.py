"""Words the line that tells whoever holds a download or a print where it came from."""

import re

from mazebook.layout.single_maze_sheet import BETWEEN_FACTS
from mazebook.spec.specs import DocumentSpec, SiteSpec


def source_line(site: SiteSpec, spec: DocumentSpec) -> str:
    """Return the site's name, and the addresses of the site and of the document's shop if they have any."""
    facts = [site.title, _short_address(site.url)]
    if spec.keys.buy:
        shop = _short_address(spec.keys.buy)
        facts.append(spec.look.say("named_value", name=spec.look.labels["buy"], value=shop))
    return BETWEEN_FACTS.join(filter(None, facts))


def _short_address(url: str) -> str:
    """Return an address as a reader would type it, such as "example.org/mazes"."""
    return re.sub(r"^https?://", "", url, flags=re.IGNORECASE).removesuffix("/")
