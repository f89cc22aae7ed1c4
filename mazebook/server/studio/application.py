"""Joins the studio's routes into one web application, and turns their errors into answers."""

from pathlib import Path

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from mazebook.core.errors import MazeError
from mazebook.faults import ContentError
from mazebook.server.guards import locked, turned_away
from mazebook.server.preview.routes import preview_routes
from mazebook.server.responses import json_response
from mazebook.server.studio.context import Studio
from mazebook.server.studio.documents import (
    file_routes,
    own_pages,
    picture_previews,
    project_routes,
    replaced_mazes,
    site_pages,
    starters,
    uploads,
)
from mazebook.server.studio.downloads import routes as download_routes
from mazebook.server.studio.forms import choice_pictures, choice_routes, fields, list_import, picture_search
from mazebook.server.studio.refusal import Refusal
from mazebook.spec.project import UsageError
from mazebook.system.resources import STATIC_FILES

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
    routes: list[BaseRoute] = [
        Route("/", lambda _: FileResponse(STATIC_FILES / "studio/index.html")),
        Mount("/studio", StaticFiles(directory=STATIC_FILES / "studio")),
        *file_routes.routes(studio.store),
        *project_routes.routes(studio.store),
        *own_pages.routes(studio.store),
        *site_pages.routes(studio.store),
        *starters.routes(studio.store),
        *uploads.routes(studio.store),
        *picture_previews.routes(studio.store),
        *replaced_mazes.routes(studio),
        *fields.routes(studio.project),
        *choice_pictures.routes(studio.project),
        *picture_search.routes(studio.project),
        *choice_routes.routes(studio.store),
        *list_import.routes(studio),
        *download_routes.routes(studio),
        *preview_routes(studio.preview),
    ]
    app = Starlette(
        routes=[Mount(f"/{secret}", routes=routes)],
        exception_handlers=dict.fromkeys(EXPECTED_ERRORS, _error_response),
    )
    return locked(app, secret, ticket)


def _error_response(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.detail == "Not Found":
        return turned_away(request.headers, NO_SUCH_PAGE, 404)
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
