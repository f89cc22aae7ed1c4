"""Markdown bodies as HTML, with gaps for what differs between the site and a PDF."""

import re
from base64 import b64decode
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape, unescape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes

from mazebook.faults import Faults, Where, refusal
from mazebook.readers.pictures.endings import PICTURE_ENDINGS
from mazebook.readers.pictures.limits import PictureError
from mazebook.spec.front_matter import read_yaml
from mazebook.spec.keys import FigureKeys
from mazebook.spec.maze_groups import MazeGroup, Stated, group_of
from mazebook.spec.validation import validated


class Link(NamedTuple):
    """To a page of the content. Both slugs are empty for the home page."""

    document: str
    chapter: str = ""
    fragment: str = ""


@dataclass(frozen=True)
class EmbeddedPicture:
    """A picture that the text holds as a `data:` address. It is named and read as a file is."""

    suffix: str
    data: bytes = field(repr=False)
    stem: str = "picture"

    @property
    def name(self) -> str:
        return self.stem + self.suffix

    def read_bytes(self) -> bytes:
        return self.data


Target = Path | EmbeddedPicture | Link
Reference = Target | MazeGroup
"""An image or other file, another page, or a `maze` figure."""
Finder = Callable[[str, Where, bool], Path | Link]
"""From an address as typed, and whether it is an image's, to what it means."""


@dataclass(frozen=True)
class Prose:
    html: str = ""  # Each reference stands as its number between two NULs, which no text file holds.
    references: tuple[Reference, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.html)

    @property
    def figures(self) -> list[MazeGroup]:
        return [reference for reference in self.references if isinstance(reference, MazeGroup)]

    def filled(self, address: Callable[[Target], str | None], figure: Callable[[MazeGroup], str]) -> str:
        """The finished HTML. A link that is given no address stays as plain words."""

        def fill(match: re.Match[str]) -> str:
            reference = self.references[int(match[2] or match[3])]
            if isinstance(reference, MazeGroup):
                return figure(reference)
            return f' {match[1]}="{escape(found)}"' if (found := address(reference)) else ""

        return re.sub(r' (href|src)="\0(\d+)\0"|(?:<p>)?\0(\d+)\0(?:</p>)?', fill, self.html)


def plain_text(html: str) -> str:
    return unescape(re.sub("<[^>]*>", "", html))


def read_prose(body: str, start: Where, find: Finder, faults: Faults) -> Prose:
    if not body.strip():
        return Prose()
    from mazebook.readers.markdown.conversion import html_of

    references: list[Reference] = []

    def gap(reference: Reference) -> str:
        references.append(reference)
        return f"\0{len(references) - 1}\0"

    def figure(keys: str, fence: Where) -> str:
        with faults.noting():
            front = read_yaml(keys, fence)
            return gap(group_of([Stated.of(validated(FigureKeys, front, faults), front)], faults))
        return ""

    def address(match: re.Match[str]) -> str:
        is_image, typed = match[1].startswith("<img"), unescape(match[2])
        if not is_image and re.match(r"#|//|(https?|mailto|tel):", typed, re.IGNORECASE):
            return match[0]
        position = body.find(f"({typed}" if f"({typed}" in body else typed)
        where = start._replace(line=start.line + body.count("\n", 0, max(0, position)))
        with faults.noting():
            if is_image and typed.lower().startswith("data:"):
                return f'{match[1]}"{gap(_embedded_picture(typed, where))}"'
            if re.match(r"//|[a-z][a-z0-9+.-]*:", typed, re.IGNORECASE):
                problem = f"`{typed[:60]}` is not in the project"
                raise refusal(where, f"{problem}; copy the file in, and give its name")
            return f'{match[1]}"{gap(find(unquote(typed), where, is_image))}"'
        return ""

    html = re.sub(r'(<(?:a|img)\b[^<>]*? (?:href|src)=)"([^"]*)"', address, html_of(body, start, figure))
    return Prose(html, tuple(references))


def _embedded_picture(address: str, where: Where) -> EmbeddedPicture:
    from mazebook.readers.pictures.pixels import pixels

    kind, _, text = address.partition(",")
    ending = next((ending for ending in PICTURE_ENDINGS if f"/{ending[1:]}" in kind.lower()), ".png")
    data = unquote_to_bytes(text)
    try:
        data = b64decode(data + b"==") if kind.lower().endswith("base64") else data
        picture = EmbeddedPicture(ending, data)
        pixels(picture.name, data, 1)  # Drawn here, where a fault still has a line to point at.
    except ValueError as error:
        raise refusal(where, "the picture in the text is cut short; paste it again") from error
    except PictureError as error:
        raise refusal(where, f"the picture in the text {error}") from error
    return picture
