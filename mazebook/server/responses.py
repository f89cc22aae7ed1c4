"""What the HTTP responses of `serve` and `studio` have in common."""

import json
from collections.abc import Callable
from typing import Any

from starlette.responses import Response

NO_STORE = {"Cache-Control": "no-store"}


def json_response(
    value: object, status: int = 200, default: Callable[[Any], object] | None = None
) -> Response:
    """Return a response of JSON that no browser will cache. `default` converts what JSON cannot hold.

    It is all ASCII, as a file's name may hold bytes that are no text, which Starlette's own would not send.
    """
    return Response(json.dumps(value, default=default), status, NO_STORE, "application/json")
