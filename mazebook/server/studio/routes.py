"""The table of every address that the studio answers at, with the function that handles each.

Most handlers are plain functions, which run in a thread and whose results are sent as JSON.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from mazebook.forms.choice_pictures import choice_picture, is_own_choice
from mazebook.forms.conflicts import resolve_conflicts
from mazebook.forms.errors import FormError
from mazebook.forms.field_values import field_values
from mazebook.forms.fields import describe_keys
from mazebook.forms.list_import import ListRequest, read_list
from mazebook.forms.picture_search import search_pictures
from mazebook.forms.scopes import FormChoice, FormScope
from mazebook.server.calls import Call
from mazebook.server.guards import NOT_JSON, media_type
from mazebook.server.preview.live_preview import LivePreview, Urgency
from mazebook.server.preview.maze_editing import EditTrial
from mazebook.server.preview.messages import Unavailable
from mazebook.server.preview.quick_renderer import QuickRenderer
from mazebook.server.preview.routes import preview_routes
from mazebook.server.responses import json_response
from mazebook.server.studio.context import Studio
from mazebook.server.studio.documents import chapters, listed_items, markdown_files, naming, starters
from mazebook.server.studio.documents.choices import BookChoice, apply_to_book, with_other_files
from mazebook.server.studio.documents.overview import describe_project
from mazebook.server.studio.documents.replaced_mazes import (
    Agreement,
    PickedMaze,
    ReplacementGuard,
    keep_picked,
)
from mazebook.server.studio.documents.restoring import restore
from mazebook.server.studio.documents.uploads import receive_upload, send_preview
from mazebook.server.studio.downloads.builder import DownloadRequest
from mazebook.server.studio.downloads.offers import OffersQuery, describe_offers
from mazebook.server.studio.downloads.running import Downloads
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.store import Store
from mazebook.spec.files.project import Project
from mazebook.system.resources import STATIC_FILES

Body = TypeVar("Body", bound=BaseModel)


class EmptyRequest(BaseModel):
    """The body of a request that needs no data."""


class IdRequest(BaseModel):
    """The body of a request that names a download, or an entry in the trash."""

    id: str


def studio_routes(studio: Studio) -> list[BaseRoute]:
    """Return all the routes of a studio, and put the check for replaced mazes before each of its writes."""
    guard = ReplacementGuard(studio)
    studio.store.checks.append(guard.check)
    return [
        Route("/", lambda _: FileResponse(STATIC_FILES / "studio/index.html")),
        Mount("/studio", StaticFiles(directory=STATIC_FILES / "studio")),
        Mount("/forms", StaticFiles(directory=STATIC_FILES / "forms")),
        post_route("/api/agree-to-replace", Agreement, guard.agree),
        post_route("/api/keep-picked", PickedMaze, partial(keep_picked, studio.store)),
        post_route("/api/try-edit", EditTrial, partial(_try_edit, studio.preview)),
        get_route("/api/site", lambda _: {"path": f"/{studio.site_secret}/"}),
        *_file_routes(studio.store),
        *_project_routes(studio.store),
        *_form_routes(studio),
        *_download_routes(studio),
        *preview_routes(studio.preview),
    ]


def _try_edit(preview: LivePreview, trial: EditTrial) -> object:
    """Ask the preview, which has the maze at hand, what an edit would make of it."""
    answer = preview.ask(Urgency.LAYOUT, Call(QuickRenderer.try_edit, trial)).result()
    if isinstance(answer, Unavailable):
        raise Refusal(answer.message, answer.status)
    return answer | {"file": preview.status.browser_path(answer["file"])}


def _file_routes(store: Store) -> list[Route]:
    """Return the routes that read, make or change one file."""
    return [
        get_route(
            "/api/file",
            lambda query: markdown_files.describe_file(
                store, markdown_files.markdown_file(store, query.get("path", ""))
            ),
        ),
        post_route("/api/edit", markdown_files.EditRequest, partial(markdown_files.save_edit, store)),
        post_route("/api/add", chapters.AddChapterRequest, partial(chapters.add_chapter, store)),
        post_route("/api/pages/add", listed_items.AddPageRequest, partial(listed_items.add_page, store)),
        post_route(
            "/api/remove-listed", markdown_files.EditRequest, partial(listed_items.remove_listed_item, store)
        ),
        post_route("/api/copy", starters.CopyRequest, partial(starters.copy_document, store)),
        post_route("/api/site/start", starters.SitePageRequest, partial(starters.start_page, store)),
        get_route("/api/starters", lambda _: [starter._asdict() for starter in starters.STARTERS]),
        post_route("/api/start", starters.StartRequest, partial(starters.start_document, store)),
        Route("/api/upload", partial(receive_upload, store), methods=["POST"]),
        Route("/api/picture", partial(send_preview, store)),
    ]


def _project_routes(store: Store) -> list[Route]:
    """Return the routes that answer with a description of the whole project, most of them after a change."""

    def change_route(path: str, model: type[Body], make_change: Callable[[Body], None]) -> Route:
        def answer(request: Body) -> object:
            with store.lock:
                make_change(request)
                return describe_project(store)

        return post_route(path, model, answer)

    return [
        get_route("/api/project", lambda _: describe_project(store)),
        change_route("/api/reorder", chapters.ReorderRequest, partial(chapters.reorder_chapters, store)),
        change_route("/api/remove", chapters.RemoveRequest, partial(chapters.remove_file, store)),
        change_route("/api/restore", IdRequest, lambda request: restore(store, request.id)),
        change_route("/api/name-for-title", naming.NamingRequest, partial(naming.name_for_title, store)),
        change_route("/api/undo", EmptyRequest, lambda _: store.undo()),
        change_route("/api/redo", EmptyRequest, lambda _: store.redo()),
    ]


def _form_routes(studio: Studio) -> list[Route]:
    return [
        get_route("/api/keys", lambda _: describe_keys(studio.project)),
        post_route(
            "/api/keys/read", FormScope, lambda scope: field_values(with_other_files(studio.store, scope))
        ),
        post_route(
            "/api/keys/resolve",
            FormChoice,
            lambda choice: resolve_conflicts(with_other_files(studio.store, choice)).model_dump(
                exclude_unset=True
            ),
        ),
        post_route("/api/keys/apply-to-book", BookChoice, partial(apply_to_book, studio.store)),
        Route("/api/choices/{key}", partial(_send_choice_picture, studio.project)),
        get_route("/api/pictures", partial(search_pictures, studio.project)),
        post_route("/api/read-list", ListRequest, lambda request: read_list(request, studio.scratch)),
    ]


def _send_choice_picture(project: Project, request: Request) -> Response:
    """Send, as SVG, the picture of the `value` in the request's query for the `key` in its path."""
    key = request.path_params["key"]
    value = request.query_params.get("value", "")
    try:
        svg = choice_picture(project, key, value)
    except FormError as error:
        raise Refusal(str(error), 404) from error
    caching = "no-store" if is_own_choice(project, key, value) else "private, max-age=86400"  # One day.
    return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": caching})


def _download_routes(studio: Studio) -> list[Route]:
    downloads = Downloads(studio)
    return [
        get_route(
            "/api/offers", lambda query: describe_offers(studio.store, OffersQuery.model_validate(query))
        ),
        post_route("/api/downloads", DownloadRequest, downloads.start),
        post_route("/api/downloads/cancel", IdRequest, lambda request: downloads.cancel(request.id)),
        get_route("/api/downloads/{id}", lambda query: downloads.status(query["id"])),
        Route("/api/downloads/{id}/{name}", downloads.send_file),
    ]


def get_route(path: str, handler: Callable[[dict[str, str]], object]) -> Route:
    """Return a GET route whose handler is given the parameters of the query and of the path, in one dict."""
    return Route(
        path, lambda request: json_response(handler({**request.query_params, **request.path_params}))
    )


def post_route(path: str, model: type[Body], handler: Callable[[Body], object]) -> Route:
    """Return a POST route whose handler is given the request's JSON body, validated as `model`."""

    async def answer(request: Request) -> Response:
        if media_type(request.headers) != "application/json":
            raise Refusal(NOT_JSON, 415)
        body = model.model_validate_json(await request.body() or "{}")
        return json_response(await run_in_threadpool(handler, body))

    return Route(path, answer, methods=["POST"])
