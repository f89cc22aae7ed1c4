"""SVG, drawn by resvg once it is known to be self-contained and of bounded cost."""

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

from mazebook.readers.pictures import raster
from mazebook.readers.pictures.limits import MAX_PARTS, MAX_SECONDS, PictureError, too_many_parts
from mazebook.readers.pictures.styles import BACKGROUNDS, FALLBACK_FONT, Cascade
from mazebook.readers.pictures.web import for_browsers
from mazebook.system.resources import font_file

NAMESPACE = "{http://www.w3.org/2000/svg}"
FILTER_STEP, PATH_CHARACTERS, IMAGE_PIXELS = 100, 200, 10_000
"""A step of a filter counts as so many parts; so many characters or embedded pixels count as one."""
MOST_EXPANSION = 20_000_000  # In characters.
DRAWN_WHERE_USED = {"defs", "symbol", "mask", "clipPath", "pattern", "marker", "filter"}
RESVG = "import json, sys, resvg_py; sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin)))"


class PlainSvg(NamedTuple):
    text: str
    parts: int
    background: str | None


def drawn(data: bytes, pixels: int, *, system_fonts: bool) -> bytes:
    """As a PNG. resvg runs in a process of its own, which can be stopped, and can crash alone."""
    svg = plain_svg(data)
    options = {
        "svg_string": svg.text,
        "background": svg.background,
        "width": pixels,
        "height": pixels,
        "dpi": 96,
        "skip_system_fonts": not system_fonts,
        "font_family": FALLBACK_FONT,
        "font_files": [str(font_file("fira_sans", f"FiraSans-{face}")) for face in ("Regular", "Bold")],
    }
    command, job = [sys.executable, "-P", "-c", RESVG], json.dumps(options).encode()
    try:
        return subprocess.run(command, input=job, capture_output=True, check=True, timeout=MAX_SECONDS).stdout
    except subprocess.TimeoutExpired as error:
        raise PictureError(f"is over the limit of {MAX_SECONDS} seconds to draw; save it as PNG") from error
    except subprocess.CalledProcessError as error:
        raise PictureError("is damaged, and cannot be drawn; save it again as plain SVG or PNG") from error


@lru_cache(maxsize=8)
def plain_svg(data: bytes) -> PlainSvg:
    """Without entities, style sheets or links to other files, which a browser's `<img>` ignores too."""
    try:
        root = _parsed(data)
        embedded = {element: _embed_only(element) for element in root.iter()}
        _parts(root, embedded)  # Styles are slow to work out, so most refusals come before them.
        Cascade(root)
        colours = (root.get(name, "") for name in BACKGROUNDS)
        background = next((colour for colour in colours if re.fullmatch(r"#\w+", colour)), None)
        return PlainSvg(tostring(root, "unicode"), _parts(root, embedded), background)
    except RecursionError as error:
        raise PictureError("is nested too deeply, or contains itself; save it as PNG") from error


def _parsed(data: bytes) -> Element:
    """Illustrator names its namespaces by entities. Those are harmless; ones that multiply are not."""
    tags, references = data.count(b"<"), data.count(b"&")
    if tags > 2 * MAX_PARTS:
        raise too_many_parts()

    def check(value: str | None, uses: int) -> None:
        if value is None or re.search(r"<|&(?!amp;|quot;|#)", value) or len(value) * uses > MOST_EXPANSION:
            raise PictureError("has XML entities that multiply or name another file; save it as plain SVG")

    parser = DefusedXMLParser()
    parser.parser.EntityDeclHandler = lambda name, is_parameter, value, *_: check(value, references)
    parser.parser.AttlistDeclHandler = lambda tag, name, kind, default, _: check(default or "", tags)
    try:
        parser.feed(data)
        root: Element = parser.close()
    except (ParseError, ValueError, LookupError) as error:
        raise PictureError(f"is damaged and cannot be read ({error}); save it again as plain SVG") from error
    if _name(root) != "svg":
        raise PictureError("is not SVG; save it again as plain SVG")
    for element in root.iter():
        element.tag = element.tag if element.tag.startswith("{") else NAMESPACE + element.tag
    return root


def _embed_only(element: Element) -> int:
    """Drops its links to other files. Returns how many parts the picture that it embeds counts as."""
    parts = 0
    for key in [key for key in element.attrib if key.endswith("href")]:
        link = element.attrib.pop(key).strip()
        if link.startswith("#") and _name(element) != "image":
            element.set(key, link)
        elif link.startswith("data:") and _name(element) in ("image", "feImage"):
            kind, _, text = link.partition(",")
            data = unquote_to_bytes(text)
            try:
                data = b64decode(data + b"==") if kind.endswith("base64") else data
            except ValueError:
                continue
            if "svg" in kind:
                inner = plain_svg(data)
                kind, data, parts = "svg+xml", inner.text.encode(), inner.parts
            else:
                with raster.opened(data) as image:
                    kind = str(image.format).lower().replace("mpo", "jpeg")
                    parts = image.width * image.height // IMAGE_PIXELS
                if kind in ("avif", "heif"):  # resvg reads neither.
                    ending, data = for_browsers(f".{kind}", data)
                    kind = ending[1:].replace("jpg", "jpeg")
            element.set(key, f"data:image/{kind};base64,{b64encode(data).decode()}")
    return parts


def _parts(root: Element, embedded: dict[Element, int]) -> int:
    named = {element.get("id"): element for element in reversed(list(root.iter()))}

    @cache
    def parts(element: Element) -> int:
        if _name(element).endswith("Gradient"):
            return 0
        links = [value[1:] for key, value in element.items() if key.endswith("href") and value[:1] == "#"]
        links = [] if _name(element) == "a" else links
        links += re.findall(r"""url\(\s*["']?#([^"')\s]+)""", " ".join(element.attrib.values()))
        inner = [child for child in element if _name(child) not in DRAWN_WHERE_USED]
        own = FILTER_STEP if _name(element).startswith("fe") else 1
        own += len(element.get("d") or element.get("points") or "") // PATH_CHARACTERS
        own += embedded.get(element, 0)
        return own + sum(map(parts, [*inner, *(named[link] for link in links if link in named)]))

    if parts(root) > MAX_PARTS:
        raise too_many_parts()
    return parts(root)


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]
