"""What the HTTP responses of `serve` and `studio` have in common."""

import json
import mimetypes
from collections.abc import Callable
from typing import Any

from starlette.responses import Response

NO_STORE = {"Cache-Control": "no-store"}
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".xml": "application/xml",
    ".zip": "application/zip",
}


def use_own_media_types() -> None:
    """Overrule the computer's table. Windows often calls a script plain text, which no browser will run."""
    for ending, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)


def json_response(
    value: object, status: int = 200, default: Callable[[Any], object] | None = None
) -> Response:
    """Return a response of JSON that no browser will cache. `default` converts what JSON cannot hold.

    It is all ASCII, as a file's name may hold bytes that are no text, which Starlette's own would not send.
    """
    return Response(json.dumps(value, default=default), status, NO_STORE, "application/json")
