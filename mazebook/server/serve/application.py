"""Answers the browser as a static host would, with a script added to each page that keeps it up to date."""

import asyncio
import re
from pathlib import Path
from urllib.parse import quote, unquote

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route

from mazebook.server.guards import OwnPagesOnly
from mazebook.server.preview.live_preview import LivePreview
from mazebook.server.preview.routes import preview_routes
from mazebook.server.preview.site_files import SiteFiles
from mazebook.server.responses import NO_STORE, json_response, use_own_media_types
from mazebook.site.paths import NOT_FOUND
from mazebook.system.resources import STATIC_FILES

OWN_PATH = "/_mazebook/"
VIEW_PAGE = STATIC_FILES / "serve" / "view.html"
"""This is the page on which the printed pages are viewed."""
FIRST_BUILD_WAIT_SECONDS = 10
"""A window stays empty for this long while the site is first built, and then gets a page that says so."""
PLAIN_PAGE = Markup(
    '<!doctype html><html lang="en"><meta charset="utf-8"><title>mazebook</title><body>{}</body></html>'
)
PDF_FRAME = Markup(
    '<iframe src="?bare" title="PDF"'
    ' style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>'
)
"""A browser shows a PDF with no script of ours, so one that is opened stands in a page that can reload it."""


def application(preview: LivePreview) -> Starlette:
    """Return the web application of `mazebook serve`."""
    use_own_media_types()

    def site_address(_: Request) -> Response:
        return json_response({"home": None if preview.status.site.is_empty else preview.status.listing.mount})

    routes = [
        Route(OWN_PATH, lambda _: FileResponse(VIEW_PAGE, headers=NO_STORE)),
        Route(f"{OWN_PATH}site", site_address),
        Mount(OWN_PATH, routes=preview_routes(preview)),
        Route("/{path:path}", _SiteHost(preview).answer),
    ]
    return Starlette(routes=routes, middleware=[Middleware(OwnPagesOnly)])


class _SiteHost:
    """Serves the preview's copy of the site. In its methods, `path` is an address from the site's root."""

    def __init__(self, preview: LivePreview) -> None:
        self._status = preview.status
        self._files = SiteFiles(preview)

    async def answer(self, request: Request) -> Response:
        is_window = request.headers.get("sec-fetch-dest") == "document"  # And not a picture or a frame.
        try:
            timeout = FIRST_BUILD_WAIT_SECONDS if is_window else None
            await asyncio.wait_for(self._files.wait_until(lambda: self._status.build_id), timeout)
        except TimeoutError:
            return self._page(
                PLAIN_PAGE.format("The site is being built, and will appear here."), "", "", 503
            )
        # The build is noted before the file is read, so that a page is never older than it says.
        build_id = self._status.build_id
        mount = unquote(self._status.listing.mount)
        address = f"/{request.path_params['path']}"
        if address != mount and address in ("/", mount.rstrip("/")):
            return RedirectResponse(self._status.listing.mount)
        path = address.removeprefix(mount)
        if self._status.site.is_empty and not path:
            return FileResponse(VIEW_PAGE, headers=NO_STORE)
        if slug := self._status.site.pdfs.get(path):
            if is_window and "bare" not in request.query_params:
                return self._page(PLAIN_PAGE.format(PDF_FRAME), build_id, path)
            return await self._pdf(slug, path, build_id)
        name = f"{path}index.html" if address.endswith("/") else path
        return self._file(self._files.find(name) if address.startswith(mount) else None, path, build_id)

    def _file(self, file: Path | None, path: str, build_id: str) -> Response:
        if not file:
            page = self._files.find(NOT_FOUND)
            html = page.read_text("utf-8") if page else PLAIN_PAGE.format("There is no such page.")
            return self._page(html, build_id, path, 404)
        if file.is_dir():
            return RedirectResponse(f"{self._status.listing.mount}{quote(path)}/")
        if file.suffix == ".html":
            return self._page(file.read_text("utf-8", "replace"), build_id, path)
        return FileResponse(file, headers=NO_STORE)

    async def _pdf(self, slug: str, path: str, build_id: str) -> Response:
        """Wait until a document has been printed, and then send one of its PDFs."""
        if file := await self._files.printed_pdf(slug, path):
            return FileResponse(file, headers=NO_STORE)
        return self._page(
            PLAIN_PAGE.format("This PDF cannot be made until its faults are mended."), build_id, path, 409
        )

    def _page(self, html: str, build_id: str, path: str, status: int = 200) -> Response:
        """Send a page with `live.js` added. `build_id` names the build that the page was read from."""
        facts = htmlsafe_json_dumps(self._live_facts(build_id, path, is_missing=status == 404))
        script = f"<script type=module src={OWN_PATH}serve/live.js data-live='{facts}'></script>"
        return HTMLResponse(re.sub(r"(?=</body>)|\Z", lambda _: script, html, count=1), status, NO_STORE)

    def _live_facts(self, build_id: str, path: str, *, is_missing: bool) -> dict[str, object]:
        """Return what `live.js` needs to know of the page at a path, in order to keep it up to date."""
        mount = self._status.listing.mount
        document = self._status.listing.documents.get(path.partition("/")[0])
        links = [{"title": "Home", "path": mount}]  # A missing page offers these.
        path = path.removesuffix("index.html")
        if document and document.online and path != f"{document.slug}/":
            links.insert(0, {"title": document.title, "path": f"{mount}{quote(document.slug)}/"})
        return {
            "build": build_id,
            "slug": document and document.slug,
            "drafts": [mount + quote(folder) for folder in sorted(self._status.site.drafts)],
            "links": links if is_missing and path else [],
            "pdf": document.version if document and path in self._status.site.pdfs else None,
        }
