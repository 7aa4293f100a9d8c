"""A campaign as its group meets it: from January into February, with friends, and at the year's end."""

import sqlite3
from contextlib import closing
from functools import cache

from audit import faults
from fleeting import shows
from harness import PHONE, appears, click, settle, table_id, type_move
from playwright.sync_api import expect

from lazaretto.campaign import Playthrough
from lazaretto.games import rules_for
from lazaretto.tables.table import pack, unpack

STORY = """
id = "short"
version = 1
title = "A <b>short</b> year"

[[card]]
title = "Begin"
text = "Cure something."
objectives = [{ goal = "cure", count = 4 }, { goal = "treat", count = 30 }, { goal = "stations", count = 5 }]

[[card]]
stop = "epidemic 1"
title = "A letter"
text = "It has a southern postmark."
open = "dossier 1"

[[dossier]]
number = 1
title = "Closed"
text = "{city} has shut its gates."
isolate = "Lima"
rules = { A = "rumours" }

[[ending]]
title = "The end"
text = "It is over."
"""


def stage(page):
    return page.locator("[data-stage]").get_attribute("data-stage")


def and_wait(page, deed):
    """Does something that changes the campaign."""
    version = page.locator("[data-version]").get_attribute("data-version")
    deed()
    appears(page, f'[data-version]:not([data-version="{version}"])')


def read_one(page):
    expect(page.locator("[data-open], [data-read], [data-decide]").first).to_be_visible()
    if page.locator("[data-open]").count():
        page.locator("[data-open]").click()
    elif page.locator("[data-option]").count():
        page.locator("[data-option]").first.click()
    page.locator("[data-read], [data-decide]").first.click()


def read_and_name(page):
    if stage(page) == "report":
        page.locator("[data-reported]").click()
    while (now := stage(page)) in ("reading", "naming"):
        if now == "naming":
            page.keyboard.type("Zoë <i>")
        and_wait(page, lambda: page.keyboard.press("Enter") if now == "naming" else read_one(page))


def lift(page, sticker, target):
    page.locator(f'[data-sticker="{sticker}"]').click()
    page.get_by_role("dialog").get_by_role("combobox").select_option(label=target)


def stick(page):
    and_wait(page, page.locator("[data-confirm]").dblclick)


def deal(page, seats=None):
    page.locator("[data-play]").click()
    if seats:
        page.get_by_role("radio", name=str(seats)).check()
    page.get_by_role("button", name="Start the game").click()
    settle(page)


def lose(page):
    """Funds nothing and does nothing, by clicks, and reads whatever the deck opens on the way."""

    def read_all(dialog):
        while dialog.count():
            read_one(page)

    interlude = page.locator("dialog:has([data-open], [data-read])")
    page.add_locator_handler(interlude, read_all)
    # A lost character holds the move's result back, and no handler runs while that is awaited.
    page.evaluate("setInterval(() => document.querySelector('[data-mourned]')?.click(), 200)")
    others = page.locator('[data-move^="pick"], [data-move^="discard"], [data-move="continue"]')
    main = page.locator('[data-move="done"], [data-move="end"]')
    while not page.locator("[data-outcome]").count():
        funding = page.locator('[data-move="done"]').count()
        click(page, (others if others.count() and not funding else main).last)
    page.get_by_role("link", name="On with the campaign").click()
    page.remove_locator_handler(interlude)


def play_until(server, table, reached):
    """Does nothing, from outside the page, and returns the view that is `reached`."""
    path = f"/tables/{table}"
    table = server.call("GET", path)
    while not reached(view := table["views"][table["active"]]):
        move = next(move for move in ("done", "end", "continue", *view["moves"]) if move in view["moves"])
        table = server.call(
            "POST", f"{path}/moves", {"seq": table["seq"], "request": str(table["seq"]), "moves": [move]}
        )
    return view


@cache
def forced(month, at="ready"):
    """A campaign that has won every game up to a stage of `month`; 13 is after December."""
    progress = Playthrough.begin()
    while True:
        view = progress.view()
        if view["stage"] == "over" or (view["stage"], view["month"]) == (at, month):
            return progress.to_data()
        if view["stage"] == "ready":
            game = progress.start(roles=["medic", "scientist"], seed=1, setup="auto").snapshot()
            game |= {"outcome": "won", "panic": {"paris": 1, "lagos": 4}}
            game["players"][0]["scars"] = ["haunted:asia"]
            progress.finish(rules_for("legacy").restore(game))
        else:
            progress.choose(
                f"name {view['to_name'][0]['id']} Ada" if view["stage"] == "naming" else view["choices"][0]
            )


def open_campaign(page, server, document):
    campaign = server.call("POST", "/campaigns/import", document)
    page.goto(f"/#/campaign/{campaign['id']}")
    expect(page.locator(f'[data-stage="{campaign["view"]["stage"]}"]')).to_be_visible()
    return campaign


def test_from_january_into_february_with_a_restart_among_the_upgrades(page, server):
    page.goto("/")
    page.get_by_role("link", name="Begin a campaign").click()
    page.get_by_label("The name of your group").fill("Tuesday club")
    page.keyboard.press("Enter")
    read_and_name(page)
    expect(page.locator("[data-funding]")).to_have_text("4")

    deal(page, seats=4)  # Four hands fill slowly, which spares most discards.
    lose(page)
    read_and_name(page)
    lift(page, "experimental-program", "Lima")
    expect(page.get_by_role("dialog")).to_contain_text("The card stays a city card.")
    stick(page)
    lift(page, "grassroots-program", "Paris")
    server.restart()
    page.reload()
    expect(page.get_by_role("heading", name="Choose one more upgrade")).to_be_visible()
    lift(page, "grassroots-program", "Paris")
    stick(page)
    read_and_name(page)
    expect(page.get_by_role("heading", name="January, second attempt")).to_be_visible()
    expect(page.locator("[data-funding]")).to_have_text("6")
    expect(page.locator("figcaption")).to_contain_text("Experimental Program Lima")

    # The first attempt showed the clicks, so this one is lost while the page is elsewhere.
    deal(page)
    table = table_id(page)
    page.go_back()
    play_until(server, table, lambda view: view["outcome"])
    page.reload()
    read_and_name(page)
    for city in ("Cairo", "Tokyo"):
        lift(page, "experimental-program", city)
        stick(page)
    read_and_name(page)
    expect(page.locator('[data-month="1"] [aria-label="Lost"]')).to_have_count(2)
    expect(page.locator("[data-funding]")).to_have_text("8")
    page.get_by_role("link", name="Rulebook").click()
    expect(page.locator("ul.module li").first).to_be_visible()
    page.get_by_role("link", name="The year").click()
    deal(page)
    expect(page.get_by_role("complementary")).to_contain_text("February")


def test_a_story_of_ones_own_resumes_at_the_table(page, server):
    page.goto("/#/campaign")
    file = {"name": "short.toml", "mimeType": "text/plain", "buffer": STORY.encode("utf-8-sig")}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("heading", name="A <b>short</b> year")).to_be_visible()
    read_and_name(page)
    deal(page)
    expect(page.locator("[data-walled], [data-action=refute]")).to_have_count(0)

    play_until(server, table_id(page), lambda view: view["resumed"])
    expect(page.get_by_role("heading", name="A letter")).to_be_visible()
    read_one(page)
    expect(page.get_by_role("button", name="Break the seal")).to_be_focused()
    expect(page.get_by_text("Lima has shut its gates.")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Lima has shut its gates.")).to_be_visible()
    assert faults(page) == []
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("[data-walled=lima]")).to_be_attached()
    expect(page.locator("[data-action=refute]")).to_contain_text("Refute")


def test_a_disease_is_named_at_the_table_as_it_is_eradicated(page, server):
    campaign = server.call("POST", "/campaigns/import", forced(1))
    path = f"/campaigns/{campaign['id']}"
    table = server.call("POST", f"{path}/games", {"version": campaign["version"]})["id"]
    play_until(server, table, lambda view: view["phase"] != "setup")
    # A campaign's deal cannot be chosen, so the stored game is brought to its last red cube.
    with closing(sqlite3.connect(server.folder / "lazaretto.db")) as database, database:
        (state,) = database.execute("SELECT state FROM tables WHERE id = ?", [table]).fetchone()
        game = unpack(state) | {"cured": ["red"], "cubes": {"atlanta": {"red": 1}}}
        database.execute("UPDATE tables SET state = ? WHERE id = ?", [pack(game), table])
    page.goto(f"/#/table/{table}")
    settle(page)
    type_move(page, "treat red")
    page.get_by_label("You have eradicated the red disease").fill("Scarlet <i>")
    with shows(page, "It will be remembered as Scarlet <i>."):
        page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    assert server.call("GET", path)["view"]["diseases"]["red"]["name"] == "Scarlet <i>"


def test_friends_read_at_their_own_pace_and_meet_at_the_table(page, new_page, server):
    open_campaign(page, server, forced(2))
    page.get_by_role("button", name="Invite friends").click()
    link = page.get_by_role("textbox", name="invitation").input_value()
    page.keyboard.press("Escape")
    friend = new_page(host=False, settings={"name": "Bea"})
    friend.goto(link)
    read_one(friend)
    friend.get_by_role("button", name="Skip to the present").click()

    page.get_by_role("button", name="Adjust").click()
    page.keyboard.press("ArrowRight")
    page.get_by_role("button", name="Set the funding to 3").click()
    expect(friend.locator("[data-funding]")).to_have_text("3")
    page.reload()
    deal(page)
    friend.get_by_role("button", name="Go to the table").click()
    expect(friend.locator('[data-seat="1"] h2')).to_contain_text("Bea")
    expect(friend.locator("[data-status]")).to_contain_text("Waiting")


def test_a_late_month_passes_the_audit(page, server):
    campaign = open_campaign(page, server, forced(11))
    assert faults(page) == []
    for name in ("Rulebook", "Journal"):
        page.get_by_role("link", name=name).click()
        expect(page.locator("[aria-current=page]")).to_have_text(name)
        assert faults(page) == []

    seats = [{"role": "medic"}, {"role": "scientist"}]
    table = server.call(
        "POST", f"/campaigns/{campaign['id']}/games", {"version": campaign["version"], "seats": seats}
    )
    view = play_until(server, table["id"], lambda view: view["phase"] != "setup")
    page.goto(f"/#/table/{table['id']}")
    settle(page)
    expect(page.locator('[data-seat="0"]')).to_contain_text("Haunted (Asia)")
    expect(page.locator('[data-panic^="paris"], [data-panic^="lagos"]').first).to_be_attached()
    expect(page.locator("[data-goal]")).to_have_count(len(view["objectives"]))
    assert faults(page) == []


def test_the_beginning_the_upgrades_and_the_ending_pass_the_audit_on_a_phone(new_page, server):
    page = new_page(color_scheme="dark", **PHONE)
    page.goto("/#/campaign")
    expect(page.get_by_label("The name of your group")).to_be_visible()
    assert faults(page) == []
    open_campaign(page, server, forced(1, "upgrades"))
    assert faults(page) == []
    lift(page, "pilot", "Ada (Medic)")
    assert faults(page) == []

    ended = open_campaign(page, server, forced(13))
    expect(page.locator("[data-score]")).to_have_text(str(ended["view"]["score"]["total"]))
    assert faults(page) == []


def test_a_name_that_a_friend_gives_first_does_not_run_on_into_the_next(page, server):
    campaign = open_campaign(page, server, forced(1, "naming"))
    path = f"/campaigns/{campaign['id']}"
    server.call("POST", f"{path}/share", {})
    page.reload()
    page.get_by_label("deserves a name").press_sequentially("Mar")
    now = server.call("GET", path)
    first, second = now["view"]["to_name"]
    server.call("POST", f"{path}/choices", {"version": now["version"], "choice": f"name {first['id']} Ada"})
    expect(page.get_by_text("Somebody else gave this name first")).to_be_visible()
    page.keyboard.type("ia Luisa\n")
    assert server.call("GET", path)["view"]["to_name"] == [second]
    page.get_by_role("button", name="Go on to the next name").click()
    expect(page.get_by_label("deserves a name")).to_be_empty()


def test_the_seating_closes_and_says_so_when_a_friend_deals_first(page, server):
    path = f"/campaigns/{open_campaign(page, server, forced(2))['id']}"
    version = server.call("POST", f"{path}/share", {})["version"]
    page.reload()
    page.locator("[data-play]").click()
    with shows(page, "Somebody else chose first."):
        server.call("POST", f"{path}/games", {"version": version})
    expect(page.get_by_role("dialog")).to_have_count(0)
