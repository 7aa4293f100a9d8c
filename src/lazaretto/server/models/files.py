"""Files as the body of a request, and of a response."""

import time

from starlette.responses import Response

FILE_BODY = {
    "requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}
}
"""For a route's `openapi_extra`."""


def download(content: str, subject: str, updated: float) -> Response:
    name = f"lazaretto-{subject}-{time.strftime('%Y-%m-%d', time.localtime(updated))}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type="application/json")
