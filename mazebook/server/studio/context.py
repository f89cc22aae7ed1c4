"""What every route of the studio is given, and the way to make a route of a plain function."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mazebook.server.guards import media_type
from mazebook.server.preview.live_preview import LivePreview
from mazebook.server.responses import json_response
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.store import Store
from mazebook.spec.project import Project

Asked = TypeVar("Asked", bound=BaseModel)


@dataclass(frozen=True)
class Studio:
    project: Project
    preview: LivePreview
    jobs: int
    scratch: Path
    store: Store


def posted(path: str, model: type[Asked], act: Callable[[Asked], object]) -> Route:
    """A POST whose JSON is checked against the model. `act` runs in a thread, and gives the answer's JSON."""

    async def answer(request: Request) -> Response:
        if media_type(request.headers) != "application/json":
            raise Refusal("the request is not JSON; send it as application/json", 415)
        asked = model.model_validate_json(await request.body() or "{}")
        return json_response(await run_in_threadpool(act, asked))

    return Route(path, answer, methods=["POST"])
