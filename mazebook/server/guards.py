"""Keeps out other web pages and other people. Listening on the loopback address alone does neither."""

import math
import re
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, field

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mazebook.server.responses import json_response

OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", re.IGNORECASE)
READS = ("GET", "HEAD")
MOST_BYTES = {"application/json": 10_000_000, "application/octet-stream": 50_000_000}
"""By the type of a body. No form can send either, and no foreign script without asking first."""
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
STRICT_HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
FOREIGN = "this address answers only its own pages on this computer; open the one that mazebook printed"
OUTDATED = (
    "this address is wrong, or belongs to a studio that has stopped; "
    "open the address that `mazebook studio` printed in its window, or run that command again"
)
TICKET_SECONDS = 120
SPENT = (
    "this address works only once, and only at first; "
    "open the address that `mazebook studio` printed in its window"
)
PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>mazebook</title>
<meta name="viewport" content="width=device-width"><main><h1>{}.</h1><p>{}.</p></main></html>"""


def turned_away(headers: Headers, message: str, status: int) -> Response:
    """A page for a person, and JSON for a script. The message is the program's own, never the request's."""
    if "text/html" not in headers.get("accept", ""):
        return json_response({"message": message}, status)
    problem, _, remedy = re.sub("`(.*?)`", r"<code>\1</code>", message).partition("; ")
    return HTMLResponse(PAGE.format(*(text[:1].upper() + text[1:] for text in (problem, remedy))), status)


@dataclass
class OwnPagesOnly:
    """Refuses a foreign name that points at this computer, and whatever another site's page asks for."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or _is_own(scope.get("method", ""), Headers(scope=scope)):
            await self.app(scope, receive, send)
        else:
            await turned_away(Headers(scope=scope), FOREIGN, 403)(scope, receive, send)


def _is_own(method: str, headers: Headers) -> bool:
    host = headers.get("host", "")
    # A link may lead here from anywhere: the page that it opens is closed to the page that held it.
    is_link = method in READS and headers.get("sec-fetch-mode") == "navigate"
    return (
        bool(OWN_HOST.fullmatch(host))
        and headers.get("origin") in (None, f"http://{host}")
        and (is_link or headers.get("sec-fetch-site") in (None, "none", "same-origin"))
    )


@dataclass
class BehindSecret:
    """Lets through only the addresses that begin with the secret."""

    app: ASGIApp
    secret: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        given = scope.get("path", "").removeprefix("/").partition("/")[0]
        if scope["type"] == "lifespan" or secrets.compare_digest(given.encode(), self.secret.encode()):
            await self.app(scope, receive, send)
        else:
            await turned_away(Headers(scope=scope), OUTDATED, 403)(scope, receive, send)


@dataclass
class OneTimeTicket:
    """Leads the first visitor to `/open/TICKET` on to the secret address, and nobody after that.

    A browser is started with this address, as other users of the computer can read its command line.
    """

    app: ASGIApp
    ticket: str
    secret: str
    ends: float = field(default_factory=lambda: time.monotonic() + TICKET_SECONDS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        given = scope.get("path", "").encode()
        if not (self.ticket and secrets.compare_digest(given, ticket_path(self.ticket).encode())):
            await self.app(scope, receive, send)
        elif time.monotonic() < self.ends:
            self.ends = -math.inf
            await RedirectResponse(f"/{self.secret}/", 303)(scope, receive, send)
        else:
            await turned_away(Headers(scope=scope), SPENT, 403)(scope, receive, send)


def ticket_path(ticket: str) -> str:
    return f"/open/{ticket}"


@dataclass
class BoundedBodies:
    """Takes a body only of a known type, and stops reading it at that type's limit."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        headers, size = Headers(scope=scope), 0
        most = MOST_BYTES.get(media_type(headers), 0)
        if not most and scope["method"] not in READS:
            message = "the request is not JSON; send it as application/json"
            return await turned_away(headers, message, 415)(scope, receive, send)

        async def bounded() -> Message:
            nonlocal size
            if int(headers.get("content-length", 0)) <= most:
                message = await receive()
                if (size := size + len(message.get("body", b""))) <= most:
                    return message
            raise HTTPException(413, f"this is over the limit of {most // 10**6} MB; make it smaller")

        return await self.app(scope, bounded, send)


def media_type(headers: Headers) -> str:
    return headers.get("content-type", "").partition(";")[0].strip().lower()


@dataclass
class WithHeaders:
    app: ASGIApp
    headers: Mapping[str, str]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(self.headers)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        await self.app(scope, receive, sending)


def locked(app: ASGIApp, secret: str, ticket: str) -> ASGIApp:
    """Every guard, for an application that writes files."""
    behind_secret = BehindSecret(BoundedBodies(app), secret)
    return WithHeaders(OwnPagesOnly(OneTimeTicket(behind_secret, ticket, secret)), STRICT_HEADERS)
