"""Shows the website beside the studio's editor, as a static host would.

A site may have scripts from its templates, which must not reach the studio. So the site has a secret address
of its own, and the browser asks for it under the computer's other name, which makes it another origin.
"""

from urllib.parse import quote

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from mazebook.server.preview.live_preview import LivePreview
from mazebook.server.preview.site_files import SiteFiles

SITE_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
NOTICE_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>The website</title>
<body style="margin: 3rem; color: #665d53; font: 1rem system-ui, sans-serif"><main><p>{}</p></main></html>"""
EMPTY_SITE = "Nothing is on the website yet. Open a book or a sheet, and set “On the website” to “Yes”."
FAULTY_SITE = "The website cannot be made until its faults are mended."
NO_SUCH_PAGE = "The website has no such page."


def site_application(preview: LivePreview, secret: str) -> Starlette:
    """Return the web application that serves the site below `/SECRET/`, and has it built on demand."""
    files = SiteFiles(preview)
    status = preview.status

    async def answer(request: Request) -> Response:
        path = request.path_params["path"]
        name = f"{path}index.html" if path.endswith("/") or not path else path
        if name.endswith(".html"):
            await files.wait_until(preview.ask_for_site)
        slug = status.site.pdfs.get(path)
        file = await files.printed_pdf(slug, path) if slug else files.find(name)
        if file and file.is_dir():
            return RedirectResponse(f"/{secret}/{quote(path)}/", headers=SITE_HEADERS)
        if file:
            return FileResponse(file, headers=SITE_HEADERS)
        if any(not fault.is_warning for fault in status.site.faults) or slug:
            return HTMLResponse(NOTICE_PAGE.format(FAULTY_SITE), 409, SITE_HEADERS)
        return HTMLResponse(
            NOTICE_PAGE.format(EMPTY_SITE if status.site.is_empty else NO_SUCH_PAGE), 404, SITE_HEADERS
        )

    return Starlette(routes=[Route(f"/{secret}/{{path:path}}", answer)])
