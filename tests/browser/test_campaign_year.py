"""The year's moments: decisions, losses, what a game leaves, notes, and the ending."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from audit import faults
from harness import PHONE, appears, settle, table_id
from playwright.sync_api import expect
from test_campaign_pages import and_wait, forced, open_campaign, play_until, read_one

from lazaretto.campaign import Playthrough
from lazaretto.games import rules_for
from lazaretto.tables.table import pack, unpack

FIRST_EDITION = Path(__file__).parents[1] / "fixtures" / "campaigns" / "a-clean-bill-1-summer.json"
SCARS = ["insomniac", "regretful"]
RISK = """
id = "risk"
version = 1
title = "A risk"

[[card]]
title = "Begin"
text = "Cure something."
objectives = [{ goal = "cure", count = 4 }, { goal = "treat", count = 30 }, { goal = "stations", count = 5 }]

[[card]]
stop = "game-end"
title = "The fever ward"
text = "Somebody must go in."

[[card.option]]
id = "stay"
title = "Stay out"
text = "The city riots."
panic = { Lima = 2 }

[[card.option]]
id = "go"
title = "Go in"
text = "It will cost you."
scar = "overcautious"

[[ending]]
title = "The end"
text = "It is over."
"""


def test_the_plate_leads_to_the_campaign_and_only_opened_months_are_fetched(new_page, server):
    page = new_page(host=False)
    pictures = set()
    page.on("request", lambda request: "/sealed/" in request.url and pictures.add(request.url))
    plate = page.locator('button[data-game="legacy"]')
    page.goto("/")
    plate.click()
    page.get_by_role("button", name="Play a single game").click()
    expect(page.get_by_role("dialog")).to_contain_text("leaves no mark")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Open the first card").click()
    and_wait(page, lambda: read_one(page))
    page.get_by_role("link", name="Lazaretto").click()
    plate.click()
    expect(page.get_by_role("button", name="Play January")).to_be_visible()
    appears(page, '[data-month="1"] [data-picture="month/1"] path')
    assert len(pictures) == 1


def test_a_note_is_kept_when_its_month_is_closed(page, server):
    path = f"/campaigns/{open_campaign(page, server, json.loads(FIRST_EDITION.read_bytes()))['id']}"
    page.locator('[data-month="1"] button').click()
    page.get_by_role("textbox", name="Your notes").fill("Bea <b>won</b>\nit")
    assert faults(page) == []
    and_wait(page, lambda: page.keyboard.press("Escape"))
    assert server.call("GET", path)["view"]["notes"] == {"1": "Bea <b>won</b> it"}
    expect(page.locator('[data-month="1"]').get_by_label("Your notes")).to_be_visible()


def test_a_character_named_at_seating_is_lost_and_the_table_stops_before_its_end(page, server):
    open_campaign(page, server, forced(1))
    page.locator("[data-play]").click()
    for seat, role in enumerate(("medic", "scientist")):
        page.locator("select.role").nth(seat).select_option(role)
    page.get_by_label("Name this character (optional): Medic").fill("Ada <i>")
    page.get_by_role("button", name="Start the game").click()
    settle(page)
    table = table_id(page)
    page.goto("/#/")
    play_until(server, table, lambda view: view["phase"] != "setup")
    # A campaign's deal cannot be chosen, so the stored game is brought to the brink.
    with closing(sqlite3.connect(server.folder / "lazaretto.db")) as database, database:
        (state,) = database.execute("SELECT state FROM tables WHERE id = ?", [table]).fetchone()
        game = unpack(state)
        game["player_deck"].sort(key=lambda card: card == "epidemic")
        city = game["infection_deck"][0]
        colour = next(one["colour"] for one in rules_for("legacy").describe()["cities"] if one["id"] == city)
        game["players"][0] |= {"city": city, "scars": SCARS}
        game["players"][1]["city"] = next(one for one in ("atlanta", "sydney") if one != city)
        game |= {"cubes": {city: {colour: 3}}, "outbreaks": 7, "turn": 1}
        del game["known"]
        database.execute("UPDATE tables SET state = ? WHERE id = ?", [pack(game), table])
    page.goto(f"/#/table/{table}")
    settle(page)
    expect(page.locator('[data-seat="0"]')).to_contain_text("Ada <i>")
    play_until(server, table, lambda view: view["outcome"])

    fate = "Ada <i>, already twice scarred, was in"
    expect(page.locator("dialog [data-memorial=medic]")).to_contain_text(fate)
    expect(page.locator("[data-outcome]")).to_have_count(0)
    assert faults(page) == []
    page.locator("[data-mourned]").click()
    page.get_by_role("link", name="On with the campaign").click()
    report = page.locator('[data-stage="report"]')
    for words in (fate, "panic goes from 0 to 1", "January is not over"):
        expect(report).to_contain_text(words)
    expect(page.get_by_label("Funding goes from 4 to 6.")).to_be_visible()
    assert faults(page) == []
    page.locator("[data-reported]").click()
    page.reload()
    for _ in range(2):  # What the game was too short to open comes first.
        and_wait(page, lambda: read_one(page))
    expect(page.locator("article.loss")).to_contain_text("After a defeat")


def test_a_decision_shows_its_price_and_stops_for_the_character_that_it_costs(new_page, server):
    progress = Playthrough.begin(RISK)
    progress.choose("read")
    progress.choose("name medic Ada")
    game = progress.start(roles=["medic", "scientist"], seed=1, setup="auto").snapshot() | {"outcome": "won"}
    game["players"][0]["scars"] = SCARS
    progress.finish(rules_for("legacy").restore(game))
    page = new_page(color_scheme="dark", **PHONE)
    path = f"/campaigns/{open_campaign(page, server, progress.to_data())['id']}"
    options = page.get_by_role("radiogroup")
    expect(options).to_contain_text("Lima: panic goes from 0 to 2.")
    expect(options).to_contain_text("Ada (Medic) takes a third scar, and is lost for good.")
    expect(page.locator("[data-decide]")).to_be_disabled()
    expect(page.locator('[data-picture^="month/"]')).to_have_count(0)
    page.locator("[data-option=go]").click()
    assert faults(page) == []
    page.get_by_role("button", name="So be it: Go in").click()
    expect(page.get_by_role("dialog")).to_contain_text("Ada, already twice scarred, took one risk more.")
    assert server.call("GET", path)["view"]["journal"][-1]["chosen"] == "go"
    page.locator("[data-mourned]").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_ending_has_a_rank_a_roll_and_the_year_replayed(page, server):
    view = open_campaign(page, server, forced(13))["view"]
    expect(page.locator("[data-rank] h3")).to_have_text(view["score"]["rank"]["title"])
    expect(page.locator("[data-roll] li")).to_have_count(sum(one["games"] > 0 for one in view["characters"]))
    expect(page.locator("[data-route]")).to_be_attached()
    page.get_by_role("slider").press("Home")
    expect(page.locator("[data-replayed]")).to_contain_text("January · Won")
    expect(page.locator("[data-panic]")).to_have_count(len(view["calendar"][0]["map"]["panic"]))
    page.get_by_role("slider").fill("11")
    page.locator("[data-replay]").click()
    expect(page.locator("[data-replayed]")).to_contain_text("The world as you have left it")
