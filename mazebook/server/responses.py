"""What the answers of both applications have in common."""

import json
from collections.abc import Callable
from typing import Any

from starlette.responses import Response

NEVER_KEPT = {"Cache-Control": "no-store"}


def json_response(
    value: object, status: int = 200, default: Callable[[Any], object] | None = None
) -> Response:
    """In ASCII, as a file's name may hold bytes that are no text, which Starlette's own would not send."""
    return Response(json.dumps(value, default=default), status, NEVER_KEPT, "application/json")
