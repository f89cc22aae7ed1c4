"""What `serve` adds to the site: the view of printed pages, and a script that keeps each page up to date."""

import re
from urllib.parse import quote

from jinja2.utils import htmlsafe_json_dumps
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Route

from mazebook.server.preview.status import PreviewStatus
from mazebook.server.responses import NO_STORE, json_response
from mazebook.system.resources import STATIC_FILES

OWN_PATH = "/_mazebook/"


def view_page() -> Response:
    """Return the HTML page on which the printed pages are viewed."""
    return FileResponse(STATIC_FILES / "serve" / "view.html", headers=NO_STORE)


def view_routes(status: PreviewStatus) -> list[BaseRoute]:
    """Return the routes of the view of printed pages: the view itself, and where it finds the site."""

    def site(_: object) -> Response:
        return json_response({"home": None if status.site.is_empty else status.listing.mount})

    return [Route(OWN_PATH, lambda _: view_page()), Route(f"{OWN_PATH}site", site)]


def with_live_script(html: str, status: PreviewStatus, build_id: str, path: str, *, is_missing: bool) -> str:
    """Return a page of the site with `live.js` added, and the facts that this script needs.

    `path` is the page's own, from the site's root, and `build_id` names the build that it was read from.
    """
    mount = status.listing.mount
    document = status.listing.documents.get(path.partition("/")[0])
    links = [{"title": "Home", "path": mount}]  # A missing page offers these.
    path = path.removesuffix("index.html")
    if document and document.online and path != f"{document.slug}/":
        links.insert(0, {"title": document.title, "path": f"{mount}{quote(document.slug)}/"})
    facts = {
        "build": build_id,
        "slug": document and document.slug,
        "drafts": [mount + quote(folder) for folder in sorted(status.site.drafts)],
        "links": links if is_missing and path else [],
        "pdf": document.version if document and path in status.site.pdfs else None,
    }
    script = (
        f"<script type=module src={OWN_PATH}serve/live.js data-live='{htmlsafe_json_dumps(facts)}'></script>"
    )
    return re.sub(r"(?=</body>)|\Z", lambda _: script, html, count=1)
