"""Who gets an answer: not other sites in the same browser, nor other users of the computer."""

import html
import secrets
from collections.abc import Awaitable, Callable

from aiohttp import web
from aiohttp.typedefs import Middleware

from bot.locales.markup import plain
from bot.locales.words import LANGUAGES, Words

LOOPBACK = "127.0.0.1"

# Any other name is some site's own, pointed at this computer to get round the browser's rules.
_OWN_NAMES = (LOOPBACK, "localhost")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",  # the address holds the key
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def guard(key: str) -> Middleware:
    """Lets through only requests under `/<key>/`."""

    @web.middleware
    async def guarded(
        request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        host = request.headers.get("Host", "").partition(":")[0].lower()
        given, slash, _ = request.path.removeprefix("/").partition("/")
        has_key = given.isascii() and secrets.compare_digest(given, key)
        if host not in _OWN_NAMES or not has_key:
            response: web.StreamResponse = _explanation()
        elif not slash:
            raise web.HTTPFound(f"/{key}/")
        else:
            response = await handler(request)
        response.headers.update(_HEADERS)
        return response

    return guarded


def _explanation() -> web.Response:
    paragraphs = "".join(
        f'<p lang="{language}">{html.escape(plain(Words(language)("sandbox-visitor")))}</p>'
        for language in LANGUAGES
    )
    head = '<meta name="viewport" content="width=device-width"><title>Zafarrancho</title>'
    page = f"<!doctype html>{head}<h1>Zafarrancho</h1>{paragraphs}"
    return web.Response(status=403, text=page, content_type="text/html")
