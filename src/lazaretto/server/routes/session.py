"""Becoming a visitor, and what the server offers."""

from contextlib import suppress

import segno
from fastapi import APIRouter, Request, Response

from lazaretto import bots
from lazaretto.engine.grammar import grammar
from lazaretto.engine.texts import languages
from lazaretto.games import GAMES, rules_for
from lazaretto.server.context import COOKIE, KEY_HEADER, Server, Visitor, own_token_of, token_of
from lazaretto.server.models import requests, responses
from lazaretto.tables.access import tokens
from lazaretto.tables.campaigns import campaign_sharing
from lazaretto.tables.errors import Forbidden, Unavailable
from lazaretto.tables.people import visitor_names

router = APIRouter(tags=["session"])

PUBLIC: dict[str, list[object]] = {"security": []}
_COOKIE_SECONDS = 400 * 24 * 3600  # The most that browsers allow; every visit renews it.


@router.post("/session", openapi_extra=PUBLIC)
async def open_session(
    request: Request, response: Response, server: Server, body: requests.NewSession | None = None
) -> responses.Session:
    """Give a browser its cookie. With the host key, the tables that it had become the host's.

    The host is answered with the header `Lazaretto-Key`, for the browser to keep and send back.
    """
    token = own_token_of(request)
    visitor = server.identify(token)
    key = token_of(request) if request.state.visitor == tokens.HOST else None
    if body and body.key is not None:
        await server.host_keys.refresh()
        key = body.key.strip()
        if server.identify(key) != tokens.HOST:
            raise Forbidden("bad-key")
        if visitor is not None and visitor != tokens.HOST:
            await server.tables.adopt(visitor)
            await server.tables.transact(
                lambda transaction: campaign_sharing.hand_over(transaction, visitor, tokens.HOST)
            )
    # All of a machine's servers share the cookie, so it is replaced only if it is the host key, as in 0.1.
    if token is None or visitor in (None, tokens.HOST):
        token = tokens.new_secret()
    if key is not None:
        response.headers[KEY_HEADER] = key
    secure = request.url.scheme == "https"
    response.set_cookie(COOKIE, token, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax")
    known = server.identify(key or token) or ""
    name = ""
    with suppress(Unavailable):  # The client must start, to say what is wrong.
        name = await server.database.read(lambda connection: visitor_names.name_of(connection, known))
    return responses.Session(
        name=name,
        host=key is not None,
        addresses=server.network.addresses(),
        reach=server.network.reach(),
    )


@router.get("/games", openapi_extra=PUBLIC)
async def list_games() -> responses.Catalogue:
    """The games with their options, the bots from the weakest up, and the languages."""
    games = [rules.describe() | {"grammar": grammar(rules)} for rules in map(rules_for, GAMES)]
    return responses.Catalogue(games=games, bots=list(bots.BOTS), languages=languages())


@router.post("/qr")
def make_qr_code(_: Visitor, body: requests.QrText) -> responses.QrCode:
    """A QR code's modules, 1 for dark, without the quiet zone."""
    matrix = segno.make_qr(body.text, encoding="utf-8").matrix
    return responses.QrCode(rows=["".join(map(str, row)) for row in matrix])
