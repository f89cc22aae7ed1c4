"""Puts the studio's routes behind its secret address, and turns their errors into messages for the user."""

from pathlib import Path

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.types import ASGIApp

from mazebook.core import MazeError
from mazebook.faults import ContentError
from mazebook.server.guards import refusal_response, with_all_guards
from mazebook.server.responses import json_response
from mazebook.server.studio.context import Studio
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.routes import studio_routes
from mazebook.spec.files.project import UsageError

EXPECTED_ERRORS = (
    Refusal,
    ContentError,
    UsageError,
    MazeError,
    ValidationError,
    OSError,
    HTTPException,
    ClientDisconnect,
)
"""These errors are answered with a message for the user. Any other is a fault in mazebook."""
NO_SUCH_PAGE = "the studio has no such page; open the address that `mazebook studio` printed in its window"


def application(studio: Studio, secret: str, ticket: str = "") -> ASGIApp:
    """Return the studio's web application, which answers only at addresses that begin with `/SECRET/`.

    A ticket, if there is one, is a second address that redirects to the secret one, and works only once.
    """
    app = Starlette(
        routes=[Mount(f"/{secret}", routes=studio_routes(studio))],
        exception_handlers=dict.fromkeys(EXPECTED_ERRORS, _error_response),
    )
    return with_all_guards(app, secret, ticket)


def _error_response(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.detail == "Not Found":
        return refusal_response(request.headers, NO_SUCH_PAGE, 404)
    refusal = _as_refusal(error)
    return json_response(refusal.body, refusal.status)


def _as_refusal(error: Exception) -> Refusal:
    """Return a refusal that words an expected error for the user."""
    match error:
        case Refusal():
            return error
        case HTTPException():
            return Refusal(error.detail, error.status_code)
        case ContentError(faults=[fault, *_]):
            return Refusal(f"{fault.where.file.name}, line {fault.where.line}: {fault.message}", 422)
        case ValidationError():
            return Refusal(f"the request is not understood ({error.errors()[0]['msg']}); load the page again")
        case OSError():
            name = Path(error.filename2 or error.filename or "").name
            # A hidden name is that of a temporary file, which would mean nothing to the user.
            subject = f"`{name}`" if name and not name.startswith(".") else "a file"
            return Refusal(
                f"{subject} cannot be used ({error.strerror}); "
                "close it in other programs, check that the folder can be written to, and try again",
                409,
            )
    return Refusal(str(error))
