"""Stands for the maker's web page, which is the typesetter: it sets the HTML, and shows the drawings."""

import json
import signal
from collections.abc import Awaitable
from typing import Any, NamedTuple, Protocol, Self

from mazebook.draw import Drawing
from mazebook.draw.painters.svg import paint_svg
from mazebook.layout.laid_out_pages import LaidOutPages, MazeScales
from mazebook.layout.placed_art import MazeArt, draw_art
from mazebook.presets.fonts import FontFace


class Scripts(Protocol):
    """The functions that `static/maker/worker.js` lends to Python."""

    def ask_page(self, handler: str, arguments: str) -> Awaitable[str]:
        """Call one of the page's handlers. The arguments and the result are JSON."""

    def ask_clipper(self, function: str, arguments: str) -> str:
        """Call a function of Clipper. The arguments and the result are JSON."""

    def is_ticket_valid(self, ticket: str) -> bool:
        """Tell at once whether the page still wants the work to which it gave this ticket."""


class OutdatedError(BaseException):
    """The visitor has chosen something else. Like `KeyboardInterrupt`, it may arise at any line."""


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

    Each call lets the worker answer the form meanwhile. Within a `with` block, `OutdatedError` ends the work
    as soon as its ticket is revoked.
    """

    def __init__(self, scripts: Scripts, ticket: str) -> None:
        self._scripts = scripts
        self._ticket = ticket
        self._is_waiting = False  # While it is, any Python that runs is the form's.

    def __enter__(self) -> Self:
        self._usual_handler = signal.signal(signal.SIGINT, self._check_ticket)
        return self

    def __exit__(self, *_: object) -> None:
        signal.signal(signal.SIGINT, self._usual_handler)

    def _check_ticket(self, *_: object) -> None:
        if not self._is_waiting and not self._scripts.is_ticket_valid(self._ticket):
            raise OutdatedError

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
                    at: paint_svg(Drawing(frame.box, {}), is_on_paper=False)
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
                svg = paint_svg(draw_art(art, scale), is_on_paper=False)
                await self._call("paint", name, address, svg, done / len(part.art))

    async def _call(self, handler: str, *arguments: object) -> Any:
        self._check_ticket()
        self._is_waiting = True
        result = await self._scripts.ask_page(handler, json.dumps(arguments))
        self._is_waiting = False
        return json.loads(result)
