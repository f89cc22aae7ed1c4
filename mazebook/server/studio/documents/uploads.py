"""Saves a picture, a font or a table from the user, and shows a picture or a font back as a small PNG.

A user's file is never sent as it is, because an SVG could hold a script.
"""

import unicodedata
from io import BytesIO
from itertools import count
from pathlib import Path, PureWindowsPath

from PIL import Image, ImageDraw, ImageFont
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from mazebook.draw.painters.images import encode_image
from mazebook.faults import Where
from mazebook.forms.file_types import ENDINGS_BY_FILE_TYPE
from mazebook.readers.files import MAX_SOURCE_BYTES
from mazebook.readers.pictures import pixels
from mazebook.readers.pictures.limits import PictureError
from mazebook.server.responses import json_response
from mazebook.server.studio.documents.markdown_files import markdown_file
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.store import UNSAFE_NAME, Store
from mazebook.spec.files.folders import folded, list_folder

MAX_STEM_CHARACTERS = 50
PREVIEW_PIXELS = 480


async def receive_upload(store: Store, request: Request) -> Response:
    """Save the request's body beside the Markdown file `beside`, and answer with the name that it got."""
    beside = markdown_file(store, request.query_params.get("beside", ""))
    wanted = beside.with_name(_plain_name(request.query_params.get("name", "")))
    path = await run_in_threadpool(_save_upload, store, wanted, await request.body())
    return json_response({"name": path.name})


def _plain_name(given_name: str) -> str:
    """Return a file name that every system can hold, and that needs no quotes in a key or a Markdown link."""
    given = PureWindowsPath(unicodedata.normalize("NFC", given_name))
    suffix = given.suffix.lower()
    if not any(suffix in endings for endings in ENDINGS_BY_FILE_TYPE.values()):
        raise Refusal(
            f"the studio cannot use `{given.name}`; "
            "give a picture (such as PNG, JPEG, HEIC, SVG), a font (TTF, OTF) or a list (XLSX, CSV, TXT)",
            415,
        )
    # Unicode's categories L, N and M are letters, numbers and accents.
    words = "".join(c if unicodedata.category(c)[0] in "LNM" or c == "_" else " " for c in given.stem)
    stem = "-".join(words[:MAX_STEM_CHARACTERS].split()) or "file"
    return f"{stem}-file{suffix}" if UNSAFE_NAME.search(stem) else stem + suffix


def _save_upload(store: Store, wanted: Path, data: bytes) -> Path:
    """Save the data under a free name like the wanted one, and return the path. It is never saved twice."""
    _check_upload(wanted, data)
    with store.lock:
        # A new file must not hide one of the same name that keys find in the content folder or the root.
        folders = (store.project.root, store.project.content, wanted.parent)
        taken = {folded(path.name) for folder in folders for path in list_folder(folder)}
        paths = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
        path = next(path for path in paths if folded(path.name) not in taken or _has_data(path, data))
        if not _has_data(path, data):
            store.create({path: data}, f"Add {path.name}")
        return path


def _check_upload(path: Path, data: bytes) -> None:
    """Refuse a file that is empty or too large, and a picture that cannot be read."""
    if not data:
        raise Refusal(f"`{path.name}` is empty; save it again, and drop it here once more", 422)
    if path.suffix in (*ENDINGS_BY_FILE_TYPE["table"], ".svg") and len(data) > MAX_SOURCE_BYTES:
        raise Refusal(
            f"`{path.name}` is over the limit of {MAX_SOURCE_BYTES // 10**6} MB; make it smaller", 413
        )
    if path.suffix in ENDINGS_BY_FILE_TYPE["picture"]:
        try:
            pixels.check_picture(path.name, data)
        except PictureError as error:
            raise Refusal(f"`{path.name}` {error}", 422) from error


def _has_data(path: Path, data: bytes) -> bool:
    return path.is_file() and not path.is_symlink() and path.read_bytes() == data


def send_preview(store: Store, request: Request) -> Response:
    """Send a preview of the file that a build would find by `name`, from the Markdown file `beside`."""
    beside = markdown_file(store, request.query_params.get("beside", ""))
    name = request.query_params.get("name", "")
    is_font = name.lower().endswith(ENDINGS_BY_FILE_TYPE["font"])
    if not (is_font or name.lower().endswith(ENDINGS_BY_FILE_TYPE["picture"])) or "\0" in name:
        raise Refusal("that is not a picture; give a PNG, JPEG, GIF, WebP, AVIF, HEIC or SVG file", 415)
    path = store.require_in_content(store.project.untracked().find(name, Where(beside)).resolve())
    data = path.read_bytes()
    try:
        image = _draw_font_sample(data) if is_font else pixels.read_pixels(path.name, data, PREVIEW_PIXELS)
    except PictureError as error:
        raise Refusal(f"`{path.name}` {error}", 422) from error
    return Response(encode_image(image), media_type="image/png")


def _draw_font_sample(font_data: bytes) -> Image.Image:
    image = Image.new("L", (PREVIEW_PIXELS, PREVIEW_PIXELS), "white")
    try:
        font = ImageFont.truetype(BytesIO(font_data), 0.6 * PREVIEW_PIXELS)
        ImageDraw.Draw(image).text((PREVIEW_PIXELS / 2, PREVIEW_PIXELS / 2), "Ag", "black", font, anchor="mm")
    except OSError as error:
        raise PictureError("cannot be read as a font; give a TTF or OTF file") from error
    return image
