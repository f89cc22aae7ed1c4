"""Stands for the maker's web page, which is the typesetter: it sets the HTML, and shows the drawings."""

import json
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from mazebook.draw import Drawing
from mazebook.draw.painters.svg import paint_svg
from mazebook.layout.laid_out_pages import LaidOutPages, MazeScales
from mazebook.layout.placed_art import MazeArt, draw_art
from mazebook.presets.fonts import FontFace

Ask = Callable[[str, str], Awaitable[str]]
"""A function that calls one of the page's handlers, by its name and with JSON, and returns JSON."""


class TypesetPages(NamedTuple):
    """Some pages as the browser has set them."""

    pages: LaidOutPages
    words_fit: bool
    scales: dict[str, float]  # Points to a unit of each piece of art, by its address.

    @property
    def maze_scales(self) -> MazeScales:
        (part,) = self.pages.parts
        mazes = {address: art for address, art in part.art.items() if isinstance(art, MazeArt)}
        return {(art.role, art.number): self.scales[address] for address, art in mazes.items()}


class WebPage:
    """The page that has asked for a sheet. `static/maker/typesetter.js` is its other half.

    Each call lets the worker answer the form meanwhile. Once the visitor has chosen something else, the page
    rejects the next call, and that exception ends the outdated work.
    """

    def __init__(self, ask: Ask) -> None:
        self._ask = ask

    async def report(self, done: int, total: int) -> None:
        """Say how many of the mazes have been made."""
        await self._call("report", done, total)

    async def typeset(self, name: str, pages: LaidOutPages) -> TypesetPages:
        """Have the `sheets` or the `key` set, with gaps for their art."""
        (part,) = pages.parts  # The maker's limit on mazes sees to that.
        set_pages = await self._call(
            "typeset",
            name,
            {
                "html": part.html,
                "paper": pages.measures.paper,
                "margin": pages.measures.text.top,
                "leastType": part.least_type,
                "fonts": {
                    at: str(face.file) for at, face in part.files.items() if isinstance(face, FontFace)
                },
                "gaps": {
                    at: paint_svg(Drawing(frame.box, {}), has_margin=False)
                    for at, frame in part.frames.items()
                },
            },
        )
        scales = {
            at: frame.scale_to_fit(*set_pages["sizes"].get(at, (0, 0))) for at, frame in part.frames.items()
        }
        return TypesetPages(pages, set_pages["wordsFit"], scales)

    async def paint(self, name: str, typeset: TypesetPages) -> None:
        """Fill each gap with its drawing, whose lines have their weight at the size that the gap has."""
        (part,) = typeset.pages.parts
        for done, (address, art) in enumerate(part.art.items(), 1):
            if scale := typeset.scales[address]:
                svg = paint_svg(draw_art(art, scale), has_margin=False)
                await self._call("paint", name, address, svg, done / len(part.art))

    async def _call(self, handler: str, *arguments: object) -> Any:
        return json.loads(await self._ask(handler, json.dumps(arguments)))
