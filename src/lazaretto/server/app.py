"""The application: its routes, and what runs beside them."""

import asyncio
import importlib
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from types import ModuleType
from typing import Any

from fastapi import FastAPI

from lazaretto.server import pages, routes
from lazaretto.server.context import COOKIE, Context
from lazaretto.server.guard import Guard
from lazaretto.server.models import problems
from lazaretto.server.settings import Settings
from lazaretto.tables.bot_seats.autoplay import Autoplay

API = "/api/v1"


def create_app(settings: Settings) -> FastAPI:
    """The database is opened when the application starts, not here."""
    modules = route_modules()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        context = app.state.context = Context(settings)
        for module in modules:
            if hasattr(module, "install"):
                module.install(context)
        await context.host_keys.refresh()
        autoplay = Autoplay(context.tables, context.bot_processes)
        jobs = (autoplay, context.hub, context.tables.pubsub, context.host_keys, context.health)
        tasks = [asyncio.create_task(job.run()) for job in jobs]
        yield
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        context.bot_processes.close()
        context.database.close()

    app = _Application(
        title="Lazaretto",
        version="1",
        lifespan=lifespan,
        openapi_url=f"{API}/openapi.json",
        docs_url=None,  # Those pages load scripts from another host.
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.add_middleware(Guard, limits=settings.limits)
    problems.install(app)
    for module in modules:
        app.include_router(module.router, prefix=API, responses=problems.DOCUMENTED)
    app.include_router(pages.router)
    app.router.routes += pages.client_routes(settings.static)
    return app


class _Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """The guard identifies visitors before any route does, so the document has to be told."""
        document = super().openapi()
        document["components"]["securitySchemes"] = {
            "token": {"type": "http", "scheme": "bearer"},
            "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
        }
        document["security"] = [{"token": []}, {"cookie": []}]
        return document


def route_modules() -> list[ModuleType]:
    names = sorted(module.name for module in pkgutil.iter_modules(routes.__path__))
    return [importlib.import_module(f"{routes.__name__}.{name}") for name in names]
