"""Makes the page on which visitors make mazes of their own, and gathers the files that it runs."""

from collections.abc import Iterator

from mazebook.site.paths import MAKER, SiteFile
from mazebook.site.site_context import SiteContext


def maker_files(context: SiteContext, preview: str) -> Iterator[SiteFile]:
    """Yield the maker's page. `preview` is the path of its picture for shared links."""
    labels = context.look.labels
    yield context.page("maker.html", MAKER, labels["make_your_own"], labels["maker_description"], preview)
