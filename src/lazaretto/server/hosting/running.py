"""Listening on a port, and running the workers."""

import errno
import gc
import os
import signal
import socket
import sys
from functools import partial
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from lazaretto.server.app import create_app
from lazaretto.server.settings import Settings

DEFAULT_PORT = 8377
_NEIGHBOURS = 10


def listen(host: str, port: int | None) -> socket.socket:
    """With no port given, the default or the next one that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()

    def bind(number: int) -> socket.socket:
        return socket.create_server((host, number), family=family, backlog=2048, dualstack_ipv6=both)

    if port is None:
        for number in range(DEFAULT_PORT, DEFAULT_PORT + _NEIGHBOURS):
            try:
                return bind(number)
            except OSError as error:
                if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                    raise
    return bind(port or 0)


def run(settings: Settings, listener: socket.socket, workers: int = 1) -> None:
    # Accepted sockets inherit this; without it, a small answer can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        partial(_worker_app, settings),
        factory=True,
        workers=workers,
        ws="websockets-sansio",
        ws_max_size=settings.limits.socket_message_bytes,
        ws_per_message_deflate=False,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=3,
        timeout_worker_healthcheck=30,
        log_level="warning",
        access_log=False,
        server_header=False,
        **loop_options(sys.platform),
    )
    if workers > 1:
        ignored = _ignores_hangup()
        supervisor = Multiprocess(config, sockets=[listener])
        _stop_on_hangup(ignored)  # It would restart the workers.
        supervisor.run()
    else:
        uvicorn.Server(config).run([listener])


def loop_options(platform: str) -> dict[str, Any]:
    """Windows' usual loop closes the listening socket if a visitor drops off as it connects (cpython 93821).

    The other one watches at most 512 sockets there, so it turns visitors away before that.
    """
    return {"loop": "asyncio:SelectorEventLoop", "limit_concurrency": 400} if platform == "win32" else {}


def bot_processes(workers: int) -> int:
    """For each worker: the cores that are left over, within reason."""
    return max(1, min(4, (os.cpu_count() or 1) // workers - 1))


def _worker_app(settings: Settings) -> FastAPI:
    app = create_app(settings)
    _allow_many_sockets()
    _stop_on_hangup(_ignores_hangup())
    # A full collection would stall every socket, so take what is loaded out of its way and make it rare.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)
    return app


def _ignores_hangup() -> bool:
    return sys.platform == "win32" or signal.getsignal(signal.SIGHUP) == signal.SIG_IGN


def _stop_on_hangup(ignored: bool) -> None:
    """Closing the terminal stops the server as cleanly as Ctrl-C, unless it runs under nohup."""
    if sys.platform != "win32":
        signal.signal(
            signal.SIGHUP, signal.SIG_IGN if ignored else lambda *_: signal.raise_signal(signal.SIGTERM)
        )


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_000 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
