"""Answers the browser as a static host would, with a script added to each page that keeps it up to date."""

import re
from pathlib import Path
from urllib.parse import quote, unquote

from jinja2.utils import htmlsafe_json_dumps
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

from mazebook.commands.serving.rehearsal import Rehearsal, State, messages_of
from mazebook.publish.site.frames import NOT_FOUND
from mazebook.resources import shipped

OWN = "/_mazebook/"
NEVER_KEPT = {"Cache-Control": "no-store"}
BLANK = '<!doctype html><html lang="en"><meta charset="utf-8"><title>mazebook</title><body>{}</body></html>'


def application(rehearsal: Rehearsal) -> Starlette:
    files = StaticFiles(directory=rehearsal.site, check_dir=False)

    def find(path: str) -> Path | None:
        """Never outside the site."""
        try:
            found, status = files.lookup_path(path)
        except (OSError, ValueError):
            return None
        return Path(found) if status else None

    def answer(request: Request) -> Response:
        state = rehearsal.state  # Before the file is read, so that a page is never older than its mark.
        asked, mount = f"/{request.path_params['path']}", unquote(state.mount)
        if asked != mount and asked in ("/", mount.rstrip("/")):
            return RedirectResponse(state.mount)
        path = asked.removeprefix(mount)
        if press := state.presses.get(path):
            try:
                pdf = rehearsal.pdf(press, path.partition("/")[2])
            except Exception as error:
                return _page(BLANK.format(""), State(state.build, messages_of(error), has_failed=True), 500)
            return Response(pdf, headers=NEVER_KEPT, media_type="application/pdf")
        is_folder = asked.endswith("/")
        file = find(f"{path}index.html" if is_folder else path) if asked.startswith(mount) else None
        if not file:
            page = find(NOT_FOUND)
            return _page(
                page.read_text("utf-8") if page else BLANK.format("There is no such page."), state, 404
            )
        if file.is_dir():
            return RedirectResponse(f"{state.mount}{quote(path)}/")
        if file.suffix == ".html":
            return _page(file.read_text("utf-8", "replace"), state)
        return FileResponse(file, headers=NEVER_KEPT)

    routes = [
        Route(f"{OWN}state", lambda _: JSONResponse(_facts(rehearsal.state), headers=NEVER_KEPT)),
        Route(f"{OWN}live.js", lambda _: FileResponse(shipped("templates") / "serve" / "live.js")),
        Route("/{path:path}", answer),
    ]
    # Drafts are for this computer: a foreign name that points at it is refused.
    guard = Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])
    return Starlette(routes=routes, middleware=[guard])


def _facts(state: State) -> dict[str, object]:
    return {"build": state.build, "failed": state.has_failed, "messages": state.messages}


def _page(html: str, state: State, status: int = 200) -> Response:
    live = f"<script defer src=\"{OWN}live.js\" data-state='{htmlsafe_json_dumps(_facts(state))}'></script>"
    return HTMLResponse(re.sub(r"(?=</body>)|\Z", lambda _: live, html, count=1), status, NEVER_KEPT)
