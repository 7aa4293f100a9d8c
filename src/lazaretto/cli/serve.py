"""`lazaretto serve`: the game in the browser."""

import io
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from typing import Annotated
from urllib.parse import urlsplit

import typer

from lazaretto.cli.console import fail, say, tell_once_if_uncompiled

DatabaseOption = Annotated[
    str | None,
    typer.Option("--database", metavar="URL", envvar="LAZARETTO_DATABASE", help=say("cli-serve-database")),
]


def command(
    host: Annotated[str, typer.Option(metavar="ADDRESS", help=say("cli-serve-host"))] = "127.0.0.1",
    port: Annotated[int | None, typer.Option(min=0, max=65535, help=say("cli-serve-port"))] = None,
    database: DatabaseOption = None,
    workers: Annotated[int, typer.Option(min=1, max=64, help=say("cli-serve-workers"))] = 1,
    url: Annotated[list[str] | None, typer.Option("--url", metavar="URL", help=say("cli-serve-url"))] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help=say("cli-serve-no-browser"))] = False,
) -> None:
    from lazaretto.bots.weights_files import own_folder
    from lazaretto.server.hosting import running
    from lazaretto.server.hosting.network import ServerAddresses
    from lazaretto.server.settings import Settings
    from lazaretto.tables.access import host_keys
    from lazaretto.tables.storage import data_folder
    from lazaretto.tables.storage.database import Database

    own_folder()  # A mistyped setting stops the server now, and not a bot in the middle of a game.
    host = host.strip(" []") or "127.0.0.1"  # To a socket, an empty address means every network.
    urls = tuple(_origin(one) for one in url or [])
    home, address = data_folder.data_folder(), database or data_folder.default_database()
    key = data_folder.host_key(home)
    with closing(Database.open(address, "serve")) as store:
        if workers > 1 and not store.postgres:
            fail("cli-serve-workers-need-postgres")
        host_keys.forget_others(store, key)
    try:
        listener = running.listen(host, port)
    except (OSError, TypeError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        fail("cli-serve-cannot-listen", address=f"{host}:{port or running.DEFAULT_PORT}", reason=reason)

    settings = Settings(address, host, listener.getsockname()[1], urls, running.bot_processes(workers), key)
    network = ServerAddresses(settings)
    link = f"{network.own_origin()}/#/key/{key}"
    tell_once_if_uncompiled()
    if port is None and settings.port != running.DEFAULT_PORT:
        print(say("cli-serve-other-port", taken=str(running.DEFAULT_PORT), port=str(settings.port)))
    print(say("cli-serve-ready", link=link))
    for friends in network.addresses()[:1]:
        print(say(f"cli-serve-reach-{network.reach()}", address=friends))
        print(_qr_code(friends))
    print(say("cli-serve-stop", database=str(store)), flush=True)
    if not no_browser:
        # The port is open already, so the browser's request waits for the server. A text browser blocks.
        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
    running.run(settings, listener, workers)


def _origin(url: str) -> str:
    """As a browser would send it."""
    with suppress(ValueError):
        parts = urlsplit(url.strip().lower())
        if parts.scheme in ("http", "https") and parts.hostname and parts.path in ("", "/"):
            usual = {"http": 80, "https": 443}[parts.scheme]
            return f"{parts.scheme}://{parts.netloc.removesuffix(f':{usual}')}"
    return fail("cli-serve-bad-url", url=url)


def _qr_code(text: str) -> str:
    import segno

    drawing = io.StringIO()
    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(text).terminal(drawing, compact=blocks, border=2)
    return drawing.getvalue()
