"""Joins the studio's routes, behind its secret."""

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

EXPECTED = (
    Refusal,
    ContentError,
    UsageError,
    MazeError,
    ValidationError,
    OSError,
    HTTPException,
    ClientDisconnect,
)
NO_SUCH_PAGE = "the studio has no such page; open the address that `mazebook studio` printed in its window"


def application(studio: Studio, secret: str, ticket: str = "") -> ASGIApp:
    """Return the studio behind its secret. A ticket, if there is one, leads to that secret once."""
    pages = STATIC_FILES / "studio"
    routes: list[BaseRoute] = [
        Route("/", lambda _: FileResponse(pages / "index.html")),
        Mount("/studio", StaticFiles(directory=pages)),
        *file_routes.routes(studio),
        *project_routes.routes(studio),
        *replaced_mazes.routes(studio),
        *own_pages.routes(studio),
        *site_pages.routes(studio),
        *uploads.routes(studio),
        *fields.routes(studio),
        *choice_pictures.routes(studio),
        *picture_search.routes(studio),
        *list_import.routes(studio),
        *choice_routes.routes(studio),
        *starters.routes(studio),
        *download_routes.routes(studio),
        *preview_routes(studio.preview),
    ]
    app = Starlette(
        routes=[Mount(f"/{secret}", routes=routes)], exception_handlers=dict.fromkeys(EXPECTED, _refused)
    )
    return locked(app, secret, ticket)


def _refused(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.detail == "Not Found":
        return turned_away(request.headers, NO_SUCH_PAGE, 404)
    refusal = _as_refusal(error)
    return json_response({"message": refusal.message, **refusal.more}, refusal.status)


def _as_refusal(error: Exception) -> Refusal:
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
            problem = f"{f'`{name}`' if name[:1].strip('.') else 'a file'} cannot be used ({error.strerror})"
            remedy = "close it in other programs, check that the folder can be written to, and try again"
            return Refusal(f"{problem}; {remedy}", 409)
    return Refusal(str(error))
