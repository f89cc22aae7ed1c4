"""What `serve` adds to the site: the view of printed pages, and a script that keeps each page up to date."""

import re
from urllib.parse import quote

from jinja2.utils import htmlsafe_json_dumps
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Route

from mazebook.server.preview.status import Status
from mazebook.server.responses import NEVER_KEPT, json_response
from mazebook.system.resources import STATIC_FILES

OWN_PATH = "/_mazebook/"


def view_page() -> Response:
    return FileResponse(STATIC_FILES / "serve" / "view.html", headers=NEVER_KEPT)


def view_routes(status: Status) -> list[BaseRoute]:
    def site(_: object) -> Response:
        home = None if status.site.is_empty else status.listing.mount
        return json_response({"home": home})

    return [Route(OWN_PATH, lambda _: view_page()), Route(f"{OWN_PATH}site", site)]


def with_live_script(html: str, status: Status, build: str, path: str, *, is_missing: bool) -> str:
    """`path` is the page's own, from the site's root, and `build` the one that it was read from."""
    mount = status.listing.mount
    document = status.listing.documents.get(path.partition("/")[0])
    ways = [("Home", mount)]
    path = path.removesuffix("index.html")
    if document and document.online and path != f"{document.slug}/":
        ways.insert(0, (document.title, f"{mount}{quote(document.slug)}/"))
    facts = {
        "build": build,
        "slug": document and document.slug,
        "drafts": [mount + quote(folder) for folder in sorted(status.site.drafts)],
        "ways": [{"title": title, "path": to} for title, to in ways] if is_missing and path else [],
        "pdf": document.version if document and path in status.site.pdfs else None,
    }
    script = (
        f"<script type=module src={OWN_PATH}serve/live.js data-live='{htmlsafe_json_dumps(facts)}'></script>"
    )
    return re.sub(r"(?=</body>)|\Z", lambda _: script, html, count=1)
