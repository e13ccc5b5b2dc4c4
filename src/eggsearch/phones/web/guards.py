"""The checks that every request passes first, and the answers to those that fail."""

import json
from collections.abc import Set

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from eggsearch.phones import limits
from eggsearch.phones.languages import language_for
from eggsearch.phones.web.connections import Connections
from eggsearch.words import Language, Text, WordedError, msg

TOO_FAST = msg("That was too fast. Wait a moment.")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class RefusedError(WordedError):
    def __init__(self, status: int, text: Text) -> None:
        super().__init__(text)
        self.status = status


def language_of(request: web.Request) -> Language:
    return language_for(request.headers.get("Accept-Language", ""))


def json_answer(value: object, status: int = 200) -> web.Response:
    return web.Response(body=json.dumps(value), status=status, content_type="application/json")


def guard(hosts: Set[str], connections: Connections) -> Middleware:
    """`hosts` are the names, each with its port, that the game goes by."""

    @web.middleware
    async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
        connections.keep_open(request.transport, limits.SILENT_SECONDS)
        try:
            _check_sender(request, hosts)
            response = await handler(request)
        except RefusedError as refusal:
            words = language_of(request).say(refusal.text)
            response = json_answer({"refusal": words}, refusal.status)
            if request.can_read_body:
                response.force_close()
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return guarded


def _check_sender(request: web.Request, hosts: Set[str]) -> None:
    """A web page from elsewhere must not use a player's browser to reach the game."""
    host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
    is_own_origin = origin == f"http://{host}" or (origin is None and request.method != "POST")
    if not is_own_origin or not (host in hosts or f"{host}:80" in hosts):
        raise RefusedError(403, msg("Open the address that the big screen shows."))


async def read_body(request: web.Request, most: int, too_large: Text) -> bytes:
    if (request.content_length or 0) > most:
        raise RefusedError(413, too_large)
    body = bytearray()
    async for chunk in request.content.iter_any():
        body += chunk
        if len(body) > most:
            raise RefusedError(413, too_large)
    return bytes(body)
