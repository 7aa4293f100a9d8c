"""A visitor's name, and the notices that wait for them."""

from fastapi import APIRouter
from pydantic import Field

from lazaretto.campaign.story import in_language
from lazaretto.server.context import Server, Visitor
from lazaretto.server.models import requests
from lazaretto.server.models.responses import ResponseModel
from lazaretto.tables.people import notices, visitor_names

router = APIRouter(tags=["people"])


class NewName(requests.RequestModel):
    name: requests.Name = Field(description="Empty for none.")


class Notice(ResponseModel):
    id: str
    kind: notices.Kind
    at: float
    by: str = Field("", description="Who did it, if they have a name.")
    game: str | None = None
    table: str | None = Field(None, description="If you can still go there.")
    campaign: str | None = Field(None, description="Its name.")


class Notices(ResponseModel):
    notices: list[Notice]


@router.put("/name", status_code=204)
async def set_name(server: Server, visitor: Visitor, body: NewName) -> None:
    """The name that you go by in your campaigns and at your shared tables, present and future."""
    await server.tables.transact(lambda transaction: visitor_names.rename(transaction, visitor, body.name))


@router.get("/notices")
async def list_notices(server: Server, visitor: Visitor, lang: requests.Language = "en") -> Notices:
    """The seats, games and campaigns that others have taken from you, oldest first."""
    found = await server.database.read(lambda connection: notices.waiting(connection, visitor))
    for notice in found:
        if notice.get("campaign"):
            notice["campaign"] = in_language(notice["campaign"], lang)
    return Notices.model_validate({"notices": found})


@router.delete("/notices/{notice_id}", status_code=204)
async def dismiss_notice(server: Server, visitor: Visitor, notice_id: str) -> None:
    """You have been told."""
    await server.database.write(lambda connection: notices.dismiss(connection, visitor, notice_id))
