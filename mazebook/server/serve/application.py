"""Answers the browser as a static host would, with a script added to each page that keeps it up to date."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote, unquote

from markupsafe import Markup
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from mazebook.server.guards import OwnPagesOnly
from mazebook.server.preview.live_preview import LivePreview
from mazebook.server.preview.routes import preview_routes
from mazebook.server.responses import NEVER_KEPT
from mazebook.server.serve.page_view import OWN_PATH, view_page, view_routes, with_live_script
from mazebook.site.site_context import NOT_FOUND

LONGEST_WAIT = 10
"""The seconds for which a window stays empty while the site is first built."""
BLANK = Markup(
    '<!doctype html><html lang="en"><meta charset="utf-8"><title>mazebook</title><body>{}</body></html>'
)
FRAME = Markup(
    '<iframe src="?bare" title="PDF"'
    ' style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>'
)
"""A browser shows a PDF with no script of ours, so one that is opened stands in a page that can reload it."""


def application(preview: LivePreview) -> Starlette:
    routes = [
        *view_routes(preview.status),
        Mount(OWN_PATH, routes=preview_routes(preview)),
        Route("/{path:path}", _Site(preview).answer),
    ]
    return Starlette(routes=routes, middleware=[Middleware(OwnPagesOnly)])


class _Site:
    def __init__(self, preview: LivePreview) -> None:
        self._preview, self._status = preview, preview.status
        self._files = StaticFiles(directory=preview.site, check_dir=False)

    async def answer(self, request: Request) -> Response:
        is_opened = request.headers.get("sec-fetch-dest") == "document"
        try:
            await asyncio.wait_for(
                self._until(lambda: self._status.build), LONGEST_WAIT if is_opened else None
            )
        except TimeoutError:
            return self._page(BLANK.format("The site is being built, and will appear here."), "", "", 503)
        # The build is noted before the file is read, so that a page is never older than its mark.
        build, site, mount = self._status.build, self._status.site, self._status.listing.mount
        asked = f"/{request.path_params['path']}"
        if asked != unquote(mount) and asked in ("/", unquote(mount).rstrip("/")):
            return RedirectResponse(mount)
        path = asked.removeprefix(unquote(mount))
        if site.is_empty and not path:
            return view_page()
        if slug := site.pdfs.get(path):
            if is_opened and "bare" not in request.query_params:
                return self._page(BLANK.format(FRAME), build, path)
            return await self._pdf(slug, path, build)
        name = f"{path}index.html" if asked.endswith("/") else path
        if not (file := self._find(name) if asked.startswith(unquote(mount)) else None):
            page = self._find(NOT_FOUND)
            html = page.read_text("utf-8") if page else BLANK.format("There is no such page.")
            return self._page(html, build, path, 404)
        if file.is_dir():
            return RedirectResponse(f"{mount}{quote(path)}/")
        if file.suffix == ".html":
            return self._page(file.read_text("utf-8", "replace"), build, path)
        return FileResponse(file, headers=NEVER_KEPT)

    async def _pdf(self, slug: str, path: str, build: str) -> Response:
        self._preview.look_at(slug)
        await self._until(lambda: self._status.is_settled(slug))
        printed = self._status.print_result_of(slug)
        if printed and (file := printed.files.get(f"pdf/{path.partition('/')[2]}")):
            return FileResponse(file, headers=NEVER_KEPT)
        return self._page(
            BLANK.format("This PDF cannot be made until its faults are mended."), build, path, 409
        )

    async def _until(self, holds: Callable[[], object]) -> None:
        while (news := self._preview.state()[1]) and not holds():
            await asyncio.wait([asyncio.wrap_future(news)])

    def _find(self, path: str) -> Path | None:
        """Never outside the site."""
        try:
            found, status = self._files.lookup_path(path)
        except (OSError, ValueError):
            return None
        return Path(found) if status else None

    def _page(self, html: str, build: str, path: str, status: int = 200) -> Response:
        html = with_live_script(html, self._status, build, path, is_missing=status == 404)
        return HTMLResponse(html, status, NEVER_KEPT)
