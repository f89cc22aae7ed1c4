"""What the browser asks of the preview: how things stand, what a document has, and its printed pages."""

import asyncio
import re
from concurrent.futures import Future
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from mazebook.server.calls import Call, Result
from mazebook.server.preview.live_preview import LivePreview, Urgency
from mazebook.server.preview.messages import NO_SUCH_PAGE, Unavailable
from mazebook.server.preview.quick_renderer import QuickRenderer
from mazebook.server.responses import NO_STORE, json_response
from mazebook.system.resources import STATIC_FILES

LONG_POLL_SECONDS = 20
COUNTING_NUMBER = re.compile("[1-9][0-9]{0,7}")
MIN_WIDTH_PIXELS = 16
MAX_WIDTH_PIXELS = 4096
DEFAULT_WIDTH_PIXELS = 1000


def preview_routes(preview: LivePreview) -> list[BaseRoute]:
    """Return the routes that the scripts in `static/serve/` use, under both `serve` and `studio`."""
    return [
        Route("/state", partial(_state, preview)),
        Route("/documents/{slug}", partial(_document, preview)),
        Route("/pages/{slug}/{part}/{number}.png", partial(_page, preview)),
        Mount("/serve", StaticFiles(directory=STATIC_FILES / "serve")),
    ]


async def _state(preview: LivePreview, request: Request) -> Response:
    """Send the preview's status. If the browser has this revision already, wait a while for the next."""
    state, next_change = preview.state()
    if next_change and request.query_params.get("after") == str(state["rev"]):
        await asyncio.wait([asyncio.wrap_future(next_change)], timeout=LONG_POLL_SECONDS)
        state, _ = preview.state()
    return json_response(state)


async def _document(preview: LivePreview, request: Request) -> Response:
    """Send a document's parts, pages and checks."""
    slug = request.path_params["slug"]
    preview.look_at(slug)
    # These are taken before the layout is asked for, so that it is never older than they say.
    facts = {
        "slug": slug,
        "settled": preview.status.is_settled(slug),
        "checks": preview.status.checks_of(slug),
    }
    call = Call(QuickRenderer.layout, slug)
    layout = await _wait_for(preview.ask(Urgency.LAYOUT, call), request)
    if isinstance(layout, Unavailable):
        return _error_response(layout)
    return json_response(facts | layout, default=preview.status.browser_path)


async def _page(preview: LivePreview, request: Request) -> Response:
    """Send the picture of one page."""
    slug, part, number = (request.path_params[key] for key in ("slug", "part", "number"))
    width = request.query_params.get("width", str(DEFAULT_WIDTH_PIXELS))
    if not COUNTING_NUMBER.fullmatch(number):
        return _error_response(NO_SUCH_PAGE)
    if not COUNTING_NUMBER.fullmatch(width):
        return _error_response(Unavailable("the width is no number of pixels; give one such as 800", 400))
    urgency = Urgency.THUMBNAIL if "thumbnail" in request.query_params else Urgency.PAGE
    pixels = min(max(int(width), MIN_WIDTH_PIXELS), MAX_WIDTH_PIXELS)
    call = Call(QuickRenderer.page_png, slug, part, int(number), pixels)
    png = await _wait_for(preview.ask(urgency, call), request)
    if isinstance(png, bytes):
        return Response(png, 200, NO_STORE, "image/png")
    if png.status == 404 and "v" in request.query_params:
        # To save time, the viewer asks for its pages before it knows that a version still has them.
        return Response(None, 204, NO_STORE)
    return _error_response(png)


async def _wait_for(answer: Future[Result], request: Request) -> Result | Unavailable:
    """Wait for an answer. Cancel it if the browser stops waiting, as it does when its user scrolls on."""
    answered = asyncio.wrap_future(answer)
    disconnected: asyncio.Future[Any] = asyncio.create_task(_wait_for_disconnect(request))
    try:
        await asyncio.wait([answered, disconnected], return_when=asyncio.FIRST_COMPLETED)
        return answered.result() if answered.done() else Unavailable("nobody waits for this; ask again", 408)
    finally:
        answered.cancel()
        disconnected.cancel()


async def _wait_for_disconnect(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


def _error_response(reason: Unavailable) -> Response:
    return json_response({"message": reason.message}, reason.status)
