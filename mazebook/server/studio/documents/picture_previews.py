"""Shows the browser a picture or a font of the project, as a small PNG.

A user's file is never sent as it is, because an SVG could hold a script.
"""

from io import BytesIO

from PIL import Image, ImageDraw, ImageFont
from starlette.requests import Request
from starlette.responses import Response

from mazebook.faults import Where
from mazebook.readers.pictures import pixels
from mazebook.readers.pictures.limits import PictureError
from mazebook.server.studio.documents.markdown_files import markdown_file
from mazebook.server.studio.file_types import ENDINGS_BY_FILE_TYPE
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.store import Store

PREVIEW_PIXELS = 480


def send_preview(store: Store, request: Request) -> Response:
    """Send a preview of the file that a build would find by `name`, from the Markdown file `beside`."""
    beside = markdown_file(store, request.query_params.get("beside", ""))
    name = request.query_params.get("name", "")
    is_font = name.lower().endswith(ENDINGS_BY_FILE_TYPE["font"])
    if not (is_font or name.lower().endswith(ENDINGS_BY_FILE_TYPE["picture"])) or "\0" in name:
        raise Refusal("that is not a picture; give a PNG, JPEG, GIF, WebP, AVIF, HEIC or SVG file", 415)
    path = store.require_in_content(store.fresh_project().find(name, Where(beside)).resolve())
    data = path.read_bytes()
    try:
        image = _draw_font_sample(data) if is_font else pixels.read_pixels(path.name, data, PREVIEW_PIXELS)
    except PictureError as error:
        raise Refusal(f"`{path.name}` {error}", 422) from error
    png = BytesIO()
    image.save(png, "PNG")
    return Response(png.getvalue(), media_type="image/png")


def _draw_font_sample(font_data: bytes) -> Image.Image:
    image = Image.new("L", (PREVIEW_PIXELS, PREVIEW_PIXELS), "white")
    try:
        font = ImageFont.truetype(BytesIO(font_data), 0.6 * PREVIEW_PIXELS)
        ImageDraw.Draw(image).text((PREVIEW_PIXELS / 2, PREVIEW_PIXELS / 2), "Ag", "black", font, anchor="mm")
    except OSError as error:
        raise PictureError("cannot be read as a font; give a TTF or OTF file") from error
    return image
