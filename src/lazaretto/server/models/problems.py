"""Every refusal, as one shape of answer."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from lazaretto.engine.errors import IllegalMove, InvalidInput
from lazaretto.engine.texts import text
from lazaretto.server.models.responses import Fault, Problem, Table
from lazaretto.tables import errors

_STATUS = {
    errors.Unidentified: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.OverLimit: 429,
    errors.Unavailable: 503,
}

DOCUMENTED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, and nothing has changed"},
    503: {"model": Problem, "description": "The store or a bot failed; send the same request again"},
}


def problem(
    status: int,
    code: str,
    details: dict[str, Any] | None = None,
    *,
    kinds: dict[str, str] | None = None,
    field: str | None = None,
    message: str | None = None,
    table: Table | None = None,
) -> Response:
    details = {key: _printable(value) for key, value in (details or {}).items()}
    message = _printable(message or text(f"error-{code}", "en", **details))
    fault = Fault(code=code, details=details, kinds=kinds or {}, field=_printable(field), message=message)
    headers = {"Retry-After": str(details["seconds"])} if "seconds" in details else None
    return Response(Problem(error=fault, table=table).model_dump_json(), status, headers, "application/json")


def status_of(error: errors.TableError) -> int:
    return next(status for kind, status in _STATUS.items() if isinstance(error, kind))


def install(app: FastAPI) -> None:
    @app.exception_handler(errors.TableError)
    async def refused(_: Request, error: errors.TableError) -> Response:
        return problem(status_of(error), error.code, error.details)

    @app.exception_handler(IllegalMove)
    @app.exception_handler(InvalidInput)
    async def against_the_rules(_: Request, error: IllegalMove | InvalidInput) -> Response:
        field = getattr(error, "field", None) or None
        return problem(422, error.code, error.details, kinds=error.kinds, field=field, message=str(error))

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        if isinstance(error.body, bytes):
            return problem(422, "json-type-needed", field="body")
        first = error.errors()[0]
        path = () if first["type"] == "json_invalid" else first["loc"][1:]
        field = ".".join(str(part) for part in path) or "body"
        return problem(422, "bad-request", {"field": field, "reason": first["msg"]}, field=field)

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> Response:
        if error.status_code == 404:
            return problem(404, "no-page")
        answer = problem(error.status_code, "bad-request", {"field": "request", "reason": error.detail})
        answer.headers.update(error.headers or {})
        return answer

    @app.exception_handler(Exception)
    async def failed(_: Request, error: Exception) -> Response:
        return problem(500, "server-fault")


def _printable(value: Any) -> Any:
    """Refusals quote their input, which may hold half of a surrogate pair."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
