"""A result to measure the day's deal by."""

from datetime import date
from functools import partial

from fastapi import APIRouter

from lazaretto.games import rules_for
from lazaretto.server.context import Server, Visitor
from lazaretto.server.models import requests
from lazaretto.server.models.responses import ResponseModel
from lazaretto.tables.errors import NotFound
from lazaretto.tables.play import daily_expert, deals

router = APIRouter(tags=["deals"])


class DealOfADay(requests.RequestModel):
    game: requests.Word
    day: date


class ExpertResult(ResponseModel):
    outcome: str
    turns: int


@router.post("/deals/daily/expert")
async def play_daily_deal_by_expert(server: Server, visitor: Visitor, body: DealOfADay) -> ExpertResult:
    """How `expert` does in both seats. The first request for a deal waits while it plays."""
    if body.day.isoformat() > deals.today():
        raise NotFound("daily-to-come")
    run = partial(server.bot_processes.run_part, visitor, "daily")
    outcome, turns = await daily_expert.result(rules_for(body.game).id, body.day.isoformat(), run)
    return ExpertResult(outcome=outcome, turns=turns)
