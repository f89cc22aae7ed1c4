"""Puts the studio's routes behind its secret address, and turns their errors into messages for the user."""

import secrets
from pathlib import Path

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.types import ASGIApp, Receive, Scope, Send

from mazebook.core import MazeError
from mazebook.faults import ContentError
from mazebook.forms.errors import FormError
from mazebook.server.guards import OwnPagesOnly, is_below_secret, refusal_response, with_all_guards
from mazebook.server.responses import json_response, use_own_media_types
from mazebook.server.studio.context import Studio
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.routes import studio_routes
from mazebook.server.studio.site_preview import site_application
from mazebook.server.studio.storage.history import CURRENT_ACTION
from mazebook.spec.files.project import UsageError

EXPECTED_ERRORS = (
    Refusal,
    FormError,
    ContentError,
    UsageError,
    MazeError,
    ValidationError,
    OSError,
    HTTPException,
    ClientDisconnect,
)
"""These errors are answered with a message for the user. Any other is a fault in mazebook."""
ACTION_HEADER = b"x-action"
NO_SUCH_PAGE = "the studio has no such page; open the address that `mazebook studio` printed in its window"


def application(studio: Studio, secret: str, ticket: str = "") -> ASGIApp:
    """Return the studio's web application, which answers only at addresses that begin with `/SECRET/`.

    A ticket, if there is one, is a second address that redirects to the secret one, and works only once.
    """
    use_own_media_types()
    app = Starlette(
        routes=[Mount(f"/{secret}", routes=studio_routes(studio))],
        exception_handlers=dict.fromkeys(EXPECTED_ERRORS, _error_response),
    )
    guarded_studio = with_all_guards(app, secret, ticket)
    guarded_site = OwnPagesOnly(site_application(studio.preview, studio.site_secret))

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        if is_below_secret(scope, studio.site_secret):
            return await guarded_site(scope, receive, send)
        # The browser names the action of each write. A request that names none is an action by itself.
        named = dict(scope.get("headers", ())).get(ACTION_HEADER, b"").decode("latin-1")
        CURRENT_ACTION.set(named or secrets.token_hex(8))
        return await guarded_studio(scope, receive, send)

    return answer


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
        case FormError():
            return Refusal(str(error), 422)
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
