"""Files that are dropped on the page. None is ever sent back as it came: a picture is shown as pixels."""

import re
import unicodedata
from io import BytesIO
from itertools import count
from pathlib import Path, PureWindowsPath

from PIL import Image, ImageDraw, ImageFont
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from mazebook.faults import Where
from mazebook.readers.files import MAX_SOURCE_BYTES
from mazebook.readers.pictures import pixels
from mazebook.readers.pictures.endings import PICTURE_ENDINGS
from mazebook.readers.pictures.limits import PictureError
from mazebook.server.responses import json_response
from mazebook.server.studio.context import Studio
from mazebook.server.studio.documents.file_routes import markdown_file
from mazebook.server.studio.file_types import FONTS, TABLES
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.store import UNSAFE_NAME, Store
from mazebook.spec.project import listing

LONGEST_STEM, SHOWN_PIXELS = 50, 480


def routes(studio: Studio) -> list[BaseRoute]:
    store = studio.store

    async def upload(request: Request) -> Response:
        beside = markdown_file(store, request.query_params.get("beside", ""))
        name = _plain_name(request.query_params.get("name", ""))
        path = await run_in_threadpool(_keep, store, beside.with_name(name), await request.body())
        return json_response({"name": path.name})

    def picture(request: Request) -> Response:
        beside = markdown_file(store, request.query_params.get("beside", ""))
        return Response(_shown(store, beside, request.query_params.get("name", "")), media_type="image/png")

    return [Route("/api/upload", upload, methods=["POST"]), Route("/api/picture", picture)]


def _plain_name(typed: str) -> str:
    """One that every system can hold, and that needs no quotes in a list of keys or a Markdown link."""
    given = PureWindowsPath(unicodedata.normalize("NFC", typed))
    if (suffix := given.suffix.lower()) not in (*PICTURE_ENDINGS, *FONTS, *TABLES):
        remedy = "give a picture (such as PNG, JPEG, HEIC, SVG), a font (TTF, OTF) or a list (XLSX, CSV, TXT)"
        raise Refusal(f"the studio cannot use `{given.name}`; {remedy}", 415)
    words = "".join(c if unicodedata.category(c)[0] in "LNM" or c == "_" else " " for c in given.stem)
    stem = re.sub(" +", "-", words[:LONGEST_STEM].strip()) or "file"
    return f"{stem}-file{suffix}" if UNSAFE_NAME.search(stem) else stem + suffix


def _keep(store: Store, wanted: Path, data: bytes) -> Path:
    """Under a free name, unless the same file is there already."""
    if not data:
        raise Refusal(f"`{wanted.name}` is empty; save it again, and drop it here once more", 422)
    if wanted.suffix in (*TABLES, ".svg") and len(data) > MAX_SOURCE_BYTES:
        problem = f"`{wanted.name}` is over the limit of {MAX_SOURCE_BYTES // 10**6} MB"
        raise Refusal(f"{problem}; make it smaller", 413)
    if wanted.suffix in PICTURE_ENDINGS:
        try:
            pixels.check(wanted.name, data)
        except PictureError as error:
            raise Refusal(f"`{wanted.name}` {error}", 422) from error
    with store.lock:
        # A new file must not hide one of the same name that keys find in the content or the root.
        folders = (store.project.root, store.project.content, wanted.parent)
        taken = {_folded(path): path for folder in folders for path in listing(folder)}
        paths = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
        path = next(path for path in paths if _folded(path) not in taken or _holds(path, data))
        if not _holds(path, data):
            store.create({path: data}, f"Add {path.name}")
        return path


def _folded(path: Path) -> str:
    return unicodedata.normalize("NFC", path.name).casefold()


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and not path.is_symlink() and path.read_bytes() == data


def _shown(store: Store, beside: Path, name: str) -> bytes:
    """Found as a build would find it, and then held to the studio's own fence."""
    if not name.lower().endswith((*PICTURE_ENDINGS, *FONTS)) or "\0" in name:
        raise Refusal("that is not a picture; give a PNG, JPEG, GIF, WebP, AVIF, HEIC or SVG file", 415)
    path = store.path(store.name(store.fresh_project().find(name, Where(beside)).resolve()))
    try:
        data, is_font = path.read_bytes(), name.lower().endswith(FONTS)
        image = _specimen(data) if is_font else pixels.pixels(path.name, data, SHOWN_PIXELS)
    except PictureError as error:
        raise Refusal(f"`{path.name}` {error}", 422) from error
    image.save(png := BytesIO(), "PNG")
    return png.getvalue()


def _specimen(font: bytes) -> Image.Image:
    image, middle = Image.new("L", (SHOWN_PIXELS, SHOWN_PIXELS), "white"), SHOWN_PIXELS / 2
    try:
        face = ImageFont.truetype(BytesIO(font), 0.6 * SHOWN_PIXELS)
        ImageDraw.Draw(image).text((middle, middle), "Ag", "black", face, anchor="mm")
    except OSError as error:
        raise PictureError("cannot be read as a font; give a TTF or OTF file") from error
    return image
