"""Reads the Markdown body of a file into HTML, with gaps for what differs between the site and a PDF."""

import re
from base64 import b64decode
from collections.abc import Callable
from dataclasses import dataclass, replace
from html import escape, unescape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes

from mazebook.faults import Faults, Where, refusal
from mazebook.readers.pictures.embedded import EmbeddedPicture
from mazebook.readers.pictures.endings import PICTURE_ENDINGS
from mazebook.readers.pictures.limits import PictureError
from mazebook.spec.front_matter import read_yaml
from mazebook.spec.keys import FigureKeys
from mazebook.spec.keys.validation import validate_keys
from mazebook.spec.maze_groups import KeyLayer, MazeGroup, cascade


class Link(NamedTuple):
    """A link to a page of the content, by slugs. Both slugs are empty for the home page."""

    document: str
    chapter: str = ""
    fragment: str = ""


Target = Path | EmbeddedPicture | Link
"""What a link or an image in a text leads to."""
Reference = Target | MazeGroup
"""What fills a gap in a text: an image or other file, another page, or the group of a `maze` block."""
Finder = Callable[[str, Where, bool], Path | Link]
"""A function that finds what an address leads to, given its line and whether it is that of an image."""


@dataclass(frozen=True)
class Prose:
    """The body of a Markdown file as HTML, with a gap for each address and each `maze` block."""

    html: str = ""  # A gap is the index of its reference between two NULs, which no text file holds.
    references: tuple[Reference, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.html)

    @property
    def figures(self) -> list[MazeGroup]:
        """The group of each `maze` block in the text."""
        return [reference for reference in self.references if isinstance(reference, MazeGroup)]

    def fill_gaps(self, address: Callable[[Target], str | None], figure: Callable[[MazeGroup], str]) -> str:
        """Return the finished HTML, with each gap filled by one of the two functions.

        A link for which `address` returns None stays as plain words.
        """

        def fill(match: re.Match[str]) -> str:
            reference = self.references[int(match[2] or match[3])]
            if isinstance(reference, MazeGroup):
                return figure(reference)
            found = address(reference)
            return f' {match[1]}="{escape(found)}"' if found else ""

        return re.sub(r' (href|src)="\0(\d+)\0"|(?:<p>)?\0(\d+)\0(?:</p>)?', fill, self.html)


def plain_text(html: str) -> str:
    """Return the words of some HTML, without its tags."""
    return unescape(re.sub("<[^>]*>", "", html))


def split_heading(prose: Prose) -> tuple[str, Prose]:
    """Return the words of the heading with which a text opens, if it does, and the rest of the text."""
    if heading := re.match(r"\s*<h([12])\b[^>]*>(.*?)</h\1>\s*", prose.html, re.DOTALL):
        return plain_text(heading[2]).strip(), replace(prose, html=prose.html[heading.end() :])
    return "", prose


def read_prose(body: str, start: Where, find: Finder, faults: Faults) -> Prose:
    """Convert Markdown that begins at `start`, and check each link, image and `maze` block in it."""
    if not body.strip():
        return Prose()
    from mazebook.readers.markdown.conversion import markdown_to_html

    references: list[Reference] = []

    def add_gap(reference: Reference) -> str:
        references.append(reference)
        return f"\0{len(references) - 1}\0"

    def read_figure(keys: str, fence: Where) -> str:
        with faults.collect_errors():
            front = read_yaml(keys, fence)
            return add_gap(cascade([KeyLayer.of(validate_keys(FigureKeys, front, faults), front)], faults))
        return ""

    def read_address(match: re.Match[str]) -> str:
        """Return an `href` or `src` with a gap for its address. A link to the web stays as it is."""
        is_image = match[1].startswith("<img")
        typed = unescape(match[2])
        if not is_image and re.match(r"#|//|(https?|mailto|tel):", typed, re.IGNORECASE):
            return match[0]
        # The HTML has no line numbers, so the address is looked up in the Markdown.
        position = body.find(f"({typed}" if f"({typed}" in body else typed)
        where = Where(start.file, start.line + body.count("\n", 0, max(0, position)))
        with faults.collect_errors():
            if is_image and typed.lower().startswith("data:"):
                return f'{match[1]}"{add_gap(_read_embedded_picture(typed, where))}"'
            if re.match(r"//|[a-z][a-z0-9+.-]*:", typed, re.IGNORECASE):
                raise refusal(
                    where, f"`{typed[:60]}` is not in the project; copy the file in, and give its name"
                )
            return f'{match[1]}"{add_gap(find(unquote(typed), where, is_image))}"'
        return ""

    html = re.sub(
        r'(<(?:a|img)\b[^<>]*? (?:href|src)=)"([^"]*)"',
        read_address,
        markdown_to_html(body, start, read_figure),
    )
    return Prose(html, tuple(references))


def _read_embedded_picture(address: str, where: Where) -> EmbeddedPicture:
    """Decode a `data:` address, and refuse one that holds no usable picture."""
    from mazebook.readers.pictures.pixels import read_pixels

    media_type, _, text = address.partition(",")
    ending = next((ending for ending in PICTURE_ENDINGS if f"/{ending[1:]}" in media_type.lower()), ".png")
    data = unquote_to_bytes(text)
    try:
        data = b64decode(data + b"==") if media_type.lower().endswith("base64") else data
        picture = EmbeddedPicture(ending, data)
        read_pixels(picture.name, data, 1)  # Drawn here, where a fault still has a line to point at.
    except ValueError as error:
        raise refusal(where, "the picture in the text is cut short; paste it again") from error
    except PictureError as error:
        raise refusal(where, f"the picture in the text {error}") from error
    return picture
