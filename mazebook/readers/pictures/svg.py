"""Draws an SVG with resvg, once it is known to be self-contained and of bounded cost."""

import json
import re
import subprocess
import sys
from base64 import b64decode, b64encode
from functools import cache, lru_cache
from typing import NamedTuple
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, ParseError, tostring

from defusedxml.ElementTree import DefusedXMLParser

from mazebook.readers.pictures import raster, styles, web
from mazebook.readers.pictures.limits import MAX_PARTS, MAX_SECONDS, PictureError
from mazebook.system.resources import font_file

NAMESPACE = "{http://www.w3.org/2000/svg}"
# The cost of a drawing is counted in parts. A plain element is one part.
PARTS_PER_FILTER_STEP = 100
PATH_CHARACTERS_PER_PART = 200
EMBEDDED_PIXELS_PER_PART = 10_000
TOO_MANY_PARTS = f"is over the limit of {MAX_PARTS:,} parts, counting copies; save it as PNG"
MAX_ENTITY_CHARACTERS = 20_000_000
DRAWN_WHERE_USED = {"defs", "symbol", "mask", "clipPath", "pattern", "marker", "filter"}
RESVG_SCRIPT = (
    "import json, sys, resvg_py; sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin)))"
)


class PlainSvg(NamedTuple):
    """An SVG that is safe to draw, with its cost in parts and its background colour if it has one."""

    text: str
    parts: int
    background: str | None


def render_png(data: bytes, side_px: int, *, system_fonts: bool) -> bytes:
    """Return an SVG as a PNG. resvg runs in a process of its own, which can be stopped or crash alone."""
    svg = simplify_svg(data)
    options = {
        "svg_string": svg.text,
        "background": svg.background,
        "width": side_px,
        "height": side_px,
        "dpi": 96,
        "skip_system_fonts": not system_fonts,
        "font_family": styles.FALLBACK_FONT,
        "font_files": [str(font_file("fira_sans", f"FiraSans-{face}")) for face in ("Regular", "Bold")],
    }
    try:
        return subprocess.run(
            [sys.executable, "-P", "-c", RESVG_SCRIPT],
            input=json.dumps(options).encode(),
            capture_output=True,
            check=True,
            timeout=MAX_SECONDS,
        ).stdout
    except subprocess.TimeoutExpired as error:
        raise PictureError(f"is over the limit of {MAX_SECONDS} seconds to draw; save it as PNG") from error
    except subprocess.CalledProcessError as error:
        raise PictureError("is damaged, and cannot be drawn; save it again as plain SVG or PNG") from error


@lru_cache(maxsize=8)
def simplify_svg(data: bytes) -> PlainSvg:
    """Return an SVG without entities, style sheets, or links to other files, which `<img>` ignores too."""
    try:
        root = _parse(data)
        embedded = {element: _drop_outside_links(element) for element in root.iter()}
        _count_parts(root, embedded)  # Styles are slow to work out, so most refusals come before them.
        styles.StyleResolver().resolve(root)
        colours = (root.get(name, "") for name in styles.BACKGROUNDS)
        return PlainSvg(
            tostring(root, "unicode"),
            _count_parts(root, embedded),
            next((colour for colour in colours if re.fullmatch(r"#\w+", colour)), None),
        )
    except RecursionError as error:
        raise PictureError("is nested too deeply, or contains itself; save it as PNG") from error


def _parse(data: bytes) -> Element:
    """Return an SVG's root element, with every tag in a namespace.

    Harmless entities are allowed, as Illustrator names its namespaces by them. Ones that multiply are not.
    """
    tag_count = data.count(b"<")
    reference_count = data.count(b"&")
    if tag_count > 2 * MAX_PARTS:  # An element has up to two tags.
        raise PictureError(TOO_MANY_PARTS)

    def check(value: str | None, uses: int) -> None:
        if (
            value is None
            or re.search(r"<|&(?!amp;|quot;|#)", value)
            or len(value) * uses > MAX_ENTITY_CHARACTERS
        ):
            raise PictureError("has XML entities that multiply or name another file; save it as plain SVG")

    parser = DefusedXMLParser()
    parser.parser.EntityDeclHandler = lambda name, is_parameter, value, *_: check(value, reference_count)
    parser.parser.AttlistDeclHandler = lambda tag, name, kind, default, _: check(default or "", tag_count)
    try:
        parser.feed(data)
        root: Element = parser.close()
    except (ParseError, ValueError, LookupError) as error:
        raise PictureError(f"is damaged and cannot be read ({error}); save it again as plain SVG") from error
    if _local_name(root) != "svg":
        raise PictureError("is not SVG; save it again as plain SVG")
    for element in root.iter():
        element.tag = element.tag if element.tag.startswith("{") else NAMESPACE + element.tag
    return root


def _drop_outside_links(element: Element) -> int:
    """Remove an element's links to other files. Return how many parts a picture that it embeds counts as."""
    parts = 0
    for key in [key for key in element.attrib if key.endswith("href")]:
        link = element.attrib.pop(key).strip()
        if link.startswith("#") and _local_name(element) != "image":
            element.set(key, link)
        elif link.startswith("data:") and _local_name(element) in ("image", "feImage"):
            header, _, text = link.partition(",")
            try:
                data = (
                    b64decode(unquote_to_bytes(text) + b"==")
                    if header.endswith("base64")
                    else unquote_to_bytes(text)
                )
            except ValueError:
                continue
            subtype, data, parts = _check_embedded(data, is_svg="svg" in header)
            element.set(key, f"data:image/{subtype};base64,{b64encode(data).decode()}")
    return parts


def _check_embedded(data: bytes, *, is_svg: bool) -> tuple[str, bytes, int]:
    """Return an embedded picture in a form that resvg reads: its MIME subtype, bytes and count of parts."""
    if is_svg:
        inner = simplify_svg(data)
        return "svg+xml", inner.text.encode(), inner.parts
    with raster.open_image(data) as image:
        subtype = str(image.format).lower().replace("mpo", "jpeg")
        parts = image.width * image.height // EMBEDDED_PIXELS_PER_PART
    if subtype in ("avif", "heif"):  # resvg reads neither.
        ending, data = web.copy_for_browsers(f".{subtype}", data)
        subtype = ending[1:].replace("jpg", "jpeg")
    return subtype, data, parts


def _count_parts(root: Element, embedded_parts: dict[Element, int]) -> int:
    """Return what a drawing costs, counting an element again wherever it is used. Refuse too high a cost."""
    element_by_id = {element.get("id"): element for element in reversed(list(root.iter()))}

    @cache
    def count(element: Element) -> int:
        if _local_name(element).endswith("Gradient"):
            return 0
        children = [child for child in element if _local_name(child) not in DRAWN_WHERE_USED]
        used = [element_by_id[name] for name in _ids_used_by(element) if name in element_by_id]
        own = PARTS_PER_FILTER_STEP if _local_name(element).startswith("fe") else 1
        own += len(element.get("d") or element.get("points") or "") // PATH_CHARACTERS_PER_PART
        return own + embedded_parts.get(element, 0) + sum(map(count, children + used))

    if count(root) > MAX_PARTS:
        raise PictureError(TOO_MANY_PARTS)
    return count(root)


def _ids_used_by(element: Element) -> list[str]:
    """Return the id of each element that this one draws a copy of, or is painted or clipped with."""
    ids = re.findall(r"""url\(\s*["']?#([^"')\s]+)""", " ".join(element.attrib.values()))
    if _local_name(element) != "a":
        ids += [value[1:] for key, value in element.items() if key.endswith("href") and value[:1] == "#"]
    return ids


def _local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]
