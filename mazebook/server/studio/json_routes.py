"""Makes Starlette routes from plain functions, which run in a thread and whose results are sent as JSON."""

from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mazebook.server.guards import media_type
from mazebook.server.responses import json_response
from mazebook.server.studio.refusal import Refusal

Body = TypeVar("Body", bound=BaseModel)


class EmptyRequest(BaseModel):
    """The body of a request that needs no data."""


def get_route(path: str, handler: Callable[[dict[str, str]], object]) -> Route:
    """Return a GET route whose handler is given the parameters of the query and of the path, in one dict."""
    return Route(
        path, lambda request: json_response(handler({**request.query_params, **request.path_params}))
    )


def post_route(path: str, model: type[Body], handler: Callable[[Body], object]) -> Route:
    """Return a POST route whose handler is given the request's JSON body, validated as `model`."""

    async def answer(request: Request) -> Response:
        if media_type(request.headers) != "application/json":
            raise Refusal("the request is not JSON; send it as application/json", 415)
        body = model.model_validate_json(await request.body() or "{}")
        return json_response(await run_in_threadpool(handler, body))

    return Route(path, answer, methods=["POST"])
