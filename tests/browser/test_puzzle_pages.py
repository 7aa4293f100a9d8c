"""Puzzles, the daily deal's results, and the search for a win in a lost game."""

import json
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from audit import faults
from clicks import click_move
from harness import PHONE, appears, settle, table_id
from playwright.sync_api import expect

from lazaretto.puzzles.collection import shipped


def plain(aim):
    """One that takes only drives and one-click actions."""
    verbs = {"drive", "shuttle", "take", "treat", "cure"}
    return next(
        puzzle
        for puzzle in shipped().values()
        if puzzle.aim == aim and {move.split()[0] for move in puzzle.solution} <= verbs
    )


def stands(page, standing):
    appears(page, f'[data-standing="{standing}"][data-idle=true]')


def lose(server, table):
    path = f"/tables/{table}"
    while (now := server.call("GET", path))["status"] != "over":
        moves = now["views"][now["active"]]["moves"]
        move = next((move for move in moves if move in ("end", "continue")), moves[0])
        server.call("POST", f"{path}/moves", {"seq": now["seq"], "moves": [move], "request": uuid4().hex})


def test_a_puzzle_is_failed_explained_solved_and_remembered(page, server):
    puzzle, tables = plain("cure"), server.call("GET", "/tables")["tables"]
    page.goto(f"/#/puzzles/{puzzle.id}")
    page.get_by_role("button", name="End turn").click()
    expect(page.locator("[data-why]")).to_contain_text("while there was still a way")
    page.locator('[data-key="main"]').click()
    stands(page, "open")
    for move in puzzle.solution:
        click_move(page, move)
    stands(page, "solved")
    assert faults(page) == []
    page.get_by_role("link", name="All puzzles").click()
    page.reload()
    expect(page.locator('[data-mark="solved"]')).to_have_attribute("href", f"#/puzzles/{puzzle.id}")
    page.locator('[data-filter="idea"]').select_option("relay")
    expect(page.locator("[data-mark]")).to_have_count(sum("relay" in one.ideas for one in shipped().values()))
    assert faults(page) == []
    assert server.call("GET", "/tables")["tables"] == tables


def test_a_phone_shows_the_card_that_loses_and_a_solution_seen_is_not_solved(new_page):
    page = new_page(**PHONE)
    page.goto(f"/#/puzzles/{plain('survive').id}")
    page.get_by_role("button", name="End turn").tap()
    expect(page.locator("[data-why]")).to_contain_text("The infection card")
    assert faults(page) == []
    page.get_by_role("button", name="Solution").tap()
    stands(page, "solved")
    page.get_by_role("link", name="All puzzles").tap()
    expect(page.locator('[data-mark="tried"]')).to_have_count(1)


def test_a_lost_daily_deal_shows_the_streak_the_expert_and_a_way_to_win(page, server):
    yesterday = (datetime.now(UTC) - timedelta(1)).date().isoformat()
    before = [{"day": yesterday, "game": "cure", "table": "gone", "yours": {"outcome": "won", "turns": 9}}]
    page.add_init_script(
        f'if (location.host) localStorage["lazaretto.daily"] ??= {json.dumps(json.dumps(before))}'
    )
    page.goto("/")
    expect(page.get_by_text("Your streak: one day.")).to_be_visible()
    page.get_by_role("button", name="Deal of the day: Pandemic").click()
    settle(page)
    table = table_id(page)
    page.goto("/#/")
    expect(page.locator("[data-daily]")).to_have_count(0)
    page.get_by_role("button", name="Pandemic, begun today").click()
    settle(page)
    assert table_id(page) == table
    lose(server, table)
    expect(page.locator("[data-daily]")).to_contain_text("On the same cards, the expert bot")
    turns = server.call("GET", "/tables")["tables"][0]["turns"]
    page.goto("/#/")
    expect(page.locator("[data-daily]")).to_contain_text(f"You lost in turn {turns}.")
    expect(page.get_by_text("Your streak: 2 days in a row.")).to_be_visible()
    page.goto(f"/#/review/{table}")
    page.get_by_role("link", name="Was it winnable?").click()
    # The deal changes every day, and one may beat the search.
    appears(page, '[data-searching="false"], .table')
    if not page.locator("[data-searching]").count():
        page.get_by_role("slider").press("End")
        appears(page, '[data-outcome="won"]')
    assert faults(page) == []
