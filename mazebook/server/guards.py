"""Middleware that keeps out other web pages and other people. Listening on loopback alone does neither."""

import math
import re
import secrets
import time
from dataclasses import dataclass, field

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mazebook.server.responses import json_response

OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", re.IGNORECASE)
READ_METHODS = ("GET", "HEAD")
MAX_BODY_BYTES = {"application/json": 10_000_000, "application/octet-stream": 50_000_000}
"""These are the types of body that a request may have, with their limits.
No form can send either type, and no foreign script can without asking first."""
CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "frame-src http://localhost:* http://127.0.0.1:*"  # The preview of the website.
)
STRICT_HEADERS = {
    "Content-Security-Policy": CONTENT_SECURITY_POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
FOREIGN_REQUEST = (
    "this address answers only its own pages on this computer; open the one that mazebook printed"
)
WRONG_SECRET = (
    "this address is wrong, or belongs to a studio that has stopped; "
    "open the address that `mazebook studio` printed in its window, or run that command again"
)
NOT_JSON = "the request is not JSON; send it as application/json"
TICKET_SECONDS = 120
SPENT_TICKET = (
    "this address works only once, and only at first; "
    "open the address that `mazebook studio` printed in its window"
)
REFUSAL_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>mazebook</title>
<meta name="viewport" content="width=device-width"><main><h1>{}.</h1><p>{}.</p></main></html>"""


def refusal_response(headers: Headers, message: str, status: int) -> Response:
    """Return a refusal: a page for a person, or JSON for a script.

    The message is not escaped, so it must be the program's own, and hold nothing from the request.
    """
    if "text/html" not in headers.get("accept", ""):
        return json_response({"message": message}, status)
    problem, _, remedy = re.sub("`(.*?)`", r"<code>\1</code>", message).partition("; ")
    return HTMLResponse(
        REFUSAL_PAGE.format(*(text[:1].upper() + text[1:] for text in (problem, remedy))), status
    )


@dataclass
class OwnPagesOnly:
    """Middleware that refuses a foreign host name for this computer, and requests from other sites' pages."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or _is_own_request(scope.get("method", ""), Headers(scope=scope)):
            await self.app(scope, receive, send)
        else:
            await refusal_response(Headers(scope=scope), FOREIGN_REQUEST, 403)(scope, receive, send)


def _is_own_request(method: str, headers: Headers) -> bool:
    host = headers.get("host", "")
    # A link may lead here from anywhere: the page that it opens is closed to the page that held it.
    is_link = method in READ_METHODS and headers.get("sec-fetch-mode") == "navigate"
    return (
        bool(OWN_HOST.fullmatch(host))
        and headers.get("origin") in (None, f"http://{host}")
        and (is_link or headers.get("sec-fetch-site") in (None, "none", "same-origin"))
    )


@dataclass
class BehindSecret:
    """Middleware that lets through only the addresses that begin with the secret."""

    app: ASGIApp
    secret: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or is_below_secret(scope, self.secret):
            await self.app(scope, receive, send)
        else:
            await refusal_response(Headers(scope=scope), WRONG_SECRET, 403)(scope, receive, send)


def is_below_secret(scope: Scope, secret: str) -> bool:
    """Return whether a request's address begins with a secret."""
    given = scope.get("path", "").removeprefix("/").partition("/")[0]
    return secrets.compare_digest(given.encode(), secret.encode())


@dataclass
class OneTimeTicket:
    """Middleware that leads the first visitor to `/open/TICKET` on to the secret address, and nobody else.

    A browser is started with this address, as other users of the computer can read its command line.
    """

    app: ASGIApp
    ticket: str
    secret: str
    expires_at: float = field(default_factory=lambda: time.monotonic() + TICKET_SECONDS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        given = scope.get("path", "").encode()
        if not (self.ticket and secrets.compare_digest(given, ticket_path(self.ticket).encode())):
            await self.app(scope, receive, send)
        elif time.monotonic() < self.expires_at:
            self.expires_at = -math.inf
            await RedirectResponse(f"/{self.secret}/", 303)(scope, receive, send)
        else:
            await refusal_response(Headers(scope=scope), SPENT_TICKET, 403)(scope, receive, send)


def ticket_path(ticket: str) -> str:
    """Return the path at which `OneTimeTicket` accepts a ticket."""
    return f"/open/{ticket}"


@dataclass
class BoundedBodies:
    """Middleware that takes a body only of a known type, and stops reading it at that type's limit."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        headers = Headers(scope=scope)
        limit = MAX_BODY_BYTES.get(media_type(headers), 0)
        if not limit and scope["method"] not in READ_METHODS:
            return await refusal_response(headers, NOT_JSON, 415)(scope, receive, send)

        received_bytes = 0

        async def receive_within_limit() -> Message:
            nonlocal received_bytes
            if int(headers.get("content-length", 0)) <= limit:
                message = await receive()
                received_bytes += len(message.get("body", b""))
                if received_bytes <= limit:
                    return message
            raise HTTPException(413, f"this is over the limit of {limit // 10**6} MB; make it smaller")

        return await self.app(scope, receive_within_limit, send)


def media_type(headers: Headers) -> str:
    """Return the type of a request's body, without parameters such as its charset."""
    return headers.get("content-type", "").partition(";")[0].strip().lower()


@dataclass
class WithStrictHeaders:
    """Middleware that adds `STRICT_HEADERS` to every response, and by default forbids caching it."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(STRICT_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        await self.app(scope, receive, send_with_headers)


def with_all_guards(app: ASGIApp, secret: str, ticket: str) -> ASGIApp:
    """Return an application behind every guard, as one that writes files must be."""
    behind_secret = BehindSecret(BoundedBodies(app), secret)
    return WithStrictHeaders(OwnPagesOnly(OneTimeTicket(behind_secret, ticket, secret)))
