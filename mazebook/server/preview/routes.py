"""What the browser asks of the preview: how things stand, what a document has, and its printed pages."""

import asyncio
import re
from concurrent.futures import Future
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from mazebook.server.preview.live_preview import LivePreview, Urgency
from mazebook.server.preview.messages import Unavailable
from mazebook.server.responses import NEVER_KEPT, json_response
from mazebook.system.resources import STATIC_FILES

LONGEST_POLL = 20
COUNTING_NUMBER = "[1-9][0-9]{0,7}"
WIDTHS, USUAL_WIDTH = range(16, 4097), 1000


def preview_routes(preview: LivePreview) -> list[BaseRoute]:
    status = preview.status

    async def state(request: Request) -> Response:
        facts, news = preview.state()
        if news and request.query_params.get("after") == str(facts["rev"]):
            await asyncio.wait([asyncio.wrap_future(news)], timeout=LONGEST_POLL)
            facts = preview.state()[0]
        return json_response(facts)

    async def document(request: Request) -> Response:
        preview.look_at(slug := request.path_params["slug"])
        # Before the layout is asked for, so that it is never older than they say.
        facts = {"slug": slug, "settled": status.is_settled(slug), "checks": status.checks_of(slug)}
        answer = await _awaited_answer(preview.ask(Urgency.LAYOUT, "layout", slug), request)
        if isinstance(answer, Unavailable):
            return _refusal(answer)
        return json_response(facts | answer, default=status.relative)

    async def page(request: Request) -> Response:
        slug, part, number = (request.path_params[key] for key in ("slug", "part", "number"))
        query = request.query_params
        if not re.fullmatch(COUNTING_NUMBER, number):
            return _refusal(Unavailable("this document has no such page; choose another"))
        if not re.fullmatch(COUNTING_NUMBER, width := query.get("width", str(USUAL_WIDTH))):
            return _refusal(Unavailable("the width is no number of pixels; give one such as 800", 400))
        urgency = Urgency.THUMBNAIL if "thumbnail" in query else Urgency.PAGE
        pixels = min(max(int(width), WIDTHS[0]), WIDTHS[-1])
        png = await _awaited_answer(preview.ask(urgency, "page", slug, part, int(number), pixels), request)
        if isinstance(png, Unavailable) and png.status == 404 and "v" in query:
            # To save time, the viewer asks for its pages before it knows that a version still has them.
            return Response(None, 204, NEVER_KEPT)
        return _refusal(png) if isinstance(png, Unavailable) else Response(png, 200, NEVER_KEPT, "image/png")

    return [
        Route("/state", state),
        Route("/documents/{slug}", document),
        Route("/pages/{slug}/{part}/{number}.png", page),
        Mount("/serve", StaticFiles(directory=STATIC_FILES / "serve")),
    ]


async def _awaited_answer(answer: Future[Any], request: Request) -> Any:
    """The work is called off if the browser stops waiting, as it does when its user scrolls on."""

    async def hung_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    awaited, watching = asyncio.wrap_future(answer), asyncio.create_task(hung_up())
    try:
        await asyncio.wait([awaited, watching], return_when=asyncio.FIRST_COMPLETED)
        return awaited.result() if awaited.done() else Unavailable("nobody waits for this; ask again", 408)
    finally:
        awaited.cancel()
        watching.cancel()


def _refusal(reason: Unavailable) -> Response:
    return json_response({"message": reason.message}, reason.status)
