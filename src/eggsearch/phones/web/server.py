"""Starting and stopping the server's thread."""

import asyncio
import logging
import os
import socket
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from aiohttp import web

from eggsearch.phones.addresses import Address
from eggsearch.phones.web.connections import Connections
from eggsearch.phones.web.guards import guard
from eggsearch.phones.web.routes import Routes

_PATIENCE = 5
_FAREWELL_SECONDS = 0.05


class Server:
    """Its methods are for the game's thread."""

    def __init__(self, make_routes: Callable[[Connections], Routes]) -> None:
        self._connections = Connections()
        self._routes = make_routes(self._connections)
        self._hosts: set[str] = set()
        self._listeners: list[asyncio.Server] = []
        self._ports: dict[str, int] = {}
        # A malformed request is the sender's trouble, and is not printed.
        logger = logging.Logger("phones")
        logger.addHandler(logging.NullHandler())
        app = web.Application(middlewares=[guard(self._hosts, self._connections)])
        app.add_routes(self._routes.table())
        self._runner = web.AppRunner(
            app,
            access_log=None,
            logger=logger,
            handler_cancellation=True,
            shutdown_timeout=0.1,
            auto_decompress=False,
            lingering_time=1,
            max_headers=64,
        )
        self._loop = asyncio.new_event_loop()
        self._loop.set_default_executor(ThreadPoolExecutor(2, "phone pictures"))
        self._thread = threading.Thread(target=self._loop.run_forever, name="phones", daemon=True)
        self._thread.start()
        self._run(self._runner.setup())
        self._loop.call_soon_threadsafe(self._sweep)

    def listen(self, address: Address, port: int) -> int:
        """Gives the port, which the system picks for port 0. Raises OSError."""
        if address.bound not in self._ports:
            listening = _bound_socket(address.bound, port)
            self._ports[address.bound] = listening.getsockname()[1]
            self._run(self._serve(listening))
        port = self._ports[address.bound]
        names = {address.shown, address.bound}
        names |= {"localhost", "127.0.0.1"} if names & {"localhost", "127.0.0.1"} else set()
        self._hosts.update(f"{name.lower()}:{port}" for name in names)
        return port

    def announce(self) -> None:
        """Some phone has a new view, or has been removed."""
        self._loop.call_soon_threadsafe(self._routes.announce)

    def close(self) -> None:
        self._run(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result(_PATIENCE)

    async def _serve(self, listening: socket.socket) -> None:
        assert self._runner.server is not None
        counted = partial(self._connections.counted, self._runner.server)
        self._listeners.append(await self._loop.create_server(counted, sock=listening))

    def _sweep(self) -> None:
        self._connections.close_silent()
        self._loop.call_later(1, self._sweep)

    async def _close(self) -> None:
        for listener in self._listeners:
            listener.close()
        self._routes.announce()
        await asyncio.sleep(_FAREWELL_SECONDS)
        self._connections.close_all()
        await self._runner.cleanup()


def _bound_socket(host: str, port: int) -> socket.socket:
    listening = socket.socket()
    try:
        # So that a game that was killed gets its port back at once. On Windows the same option
        # would share a port that is in use.
        if os.name == "posix":
            listening.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listening.bind((host, port))
        listening.listen()
    except OSError:
        listening.close()
        raise
    return listening
