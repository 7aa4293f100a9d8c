"""The Cure's table, played by clicks alone."""

import json
import random

import pytest
from audit import faults
from fleeting import shows
from harness import PHONE, agree_if_asked, end_turn, moved_on, seq, settle, table_id
from playwright.sync_api import expect


def player(role, region=1, **more):
    return {"role": role, "region": region, **more}


def position(*players, **keys):
    return {"game": "cure", "players": [player(p) if isinstance(p, str) else p for p in players], **keys}


def click(page, *moves):
    """Makes each move by its own button, or by clicking the thing that offers it and then its menu."""
    for move in moves:
        before = seq(page)
        if move == "end":
            end_turn(page)
            continue
        own, offering = (
            page.locator(f'[data-move="{move}"]'),
            page.locator(f'[data-moves*="[{move}]"]:not([inert] *)'),
        )
        if move.startswith("reroll "):
            page.locator(f'[data-face="{move.split()[1]}"]:enabled').first.click()
            page.locator("[data-reroll]").click()
        elif own.count():
            own.first.click()
        else:
            offering.first.click()
            if page.locator("[data-menu]").count():
                own.click()
        agree_if_asked(page, before)


@pytest.fixture
def view(server):
    def fetch(page):
        table = server.call("GET", f"/tables/{table_id(page)}")
        return table["views"][table["active"]]

    return fetch


def test_a_new_game_is_played_to_its_end(open_table, view):
    page, rng = open_table(game="cure", seed=19, difficulty="heroic"), random.Random(1)
    while not (now := view(page))["outcome"]:
        click(page, rng.choice(now["moves"]))
    expect(page.locator(f'[data-outcome="{now["outcome"]}"]')).to_be_visible()


def test_the_last_cure_is_found_on_a_phone(open_table, new_page):
    rolls = ["treat", "sample", "sail", 6, 6, 1]
    keys = {"cured": ["black", "blue", "yellow"], "regions": {"2": {"red": 1}}, "rolls": rolls}
    start = position(player("scientist", samples={"red": [0, 0]}), "medic", **keys)
    page = open_table(position=start, on=new_page(**PHONE))
    for width, height in [(844, 390), (667, 375), (375, 667)]:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("""() => document.querySelector('[data-target="6"]').offsetWidth > 80""")
        for name in page.locator(".region h2").all():
            expect(name).to_be_in_viewport(ratio=0.999)
    click(page, "roll", "sail 2", "treat red", "sample red")
    expect(page.locator('[data-action="cure"]')).to_contain_text("40%")
    click(page, "cure red")
    expect(page.locator('[data-outcome="won"]')).to_be_visible()


def test_one_gesture_rolls_several_dice_and_stops_at_an_epidemic(open_table, view):
    keys = {"dice": ["sail", "treat", "treat", "treat"], "track": 3, "rolls": ["sample", "biohazard"]}
    page = open_table(position=position("researcher", "medic", **keys))
    for slot in (0, 2, 3):
        page.locator(f'[data-slot="{slot}"]').click()
    expect(page.locator("#dice-odds")).to_contain_text("epidemic 42%")
    with shows(page, "The epidemic stopped the re-roll."):
        page.get_by_role("button", name="Re-roll 3").click()
    faces = page.locator("[data-slot]").evaluate_all("dice => dice.map(die => die.dataset.face)")
    assert (faces, view(page)["track"]) == (["sample", "treat", "biohazard", "treat"], 4)


def test_the_selected_die_pays_and_what_it_cannot_do_says_why(open_table, view):
    keys = {"dice": ["treat", "sail/treat"], "regions": {"1": {"red": 2}, "4": {"red": 1}}}
    page = open_table(position=position("scientist", "medic", **keys))
    page.locator('[data-target="4"]').click()
    expect(page.locator("[data-menu]")).to_contain_text("A ship reaches only the two neighbouring regions.")
    page.keyboard.press("Escape")
    page.locator('[data-face="sail/treat"]').click()
    click(page, "treat red")
    assert view(page)["dice"] == ["treat"]


def test_a_turn_by_keyboard(open_table, view):
    start = position("researcher", "medic", rolls=["sail", *["treat"] * 4, "sample"])
    page = open_table(position=start)
    before = seq(page)
    page.keyboard.press("e")
    moved_on(page, before)
    before, die = seq(page), page.get_by_role("button", name="sail", exact=True)
    die.press("Space")
    expect(die).to_have_attribute("aria-pressed", "true")
    for key in [*["Tab"] * 5, "Enter"]:
        page.keyboard.press(key)
    moved_on(page, before)
    assert view(page)["dice"] == [*["treat"] * 4, "sample"]


def test_every_role_power(open_table, view):
    roles = ["medic", "dispatcher", "containment-specialist", "contingency-planner"]
    rolls = ["treat-3", *["fly"] * 4, 0, 0, 0, "helicopter", *["fly"] * 4, 0, 0, 0]
    rolls += ["contain", *["sail"] * 4, 0, 0, 0, *["cross"] * 5]
    regions = {"1": {"red": 3}, "3": {"black": 3}, "4": {"yellow": 2}}
    page = open_table(position=position(*roles, regions=regions, rolls=rolls))
    click(page, "roll", "treat red", "treat red", "release red", "end")
    click(page, "roll", "fly 3 2", "save", "lift 1 4", "end")
    assert view(page)["centre"] == {"black": 1, "red": 1}
    click(page, "roll", "contain", "pick red", "done", "end")
    click(page, "roll", "bank yellow region", "bank black centre")
    now = view(page)
    assert [one["region"] for one in now["players"]] == [4, 4, 3, 4]
    assert (now["centre"], now["regions"]["4"], sum(now["cdc"].values())) == ({}, {"yellow": 1}, 11)

    researcher = player("researcher", 5, samples={"red": [0] * 5})
    rolls = ["sail", 0, 0, 0, *["sail"] * 5, 6, 4, 1, 0, 0, 0, 0, "biohazard", *["fly"] * 6]
    page = open_table(position=position(researcher, "scientist", "generalist", rolls=rolls))
    click(page, "unlock red", "roll", "give red 1", "end", "roll", "cure red", "end", "roll")
    now = view(page)
    assert (now["cured"], now["track"], now["used"]) == (["red"], 0, ["biohazard"])


def test_every_event(open_table, view):
    events = ["change-of-plans", "mobile-hospital", "field-transfer", "community-support", "near-miss"]
    events += ["disinfection", "global-cooperation", "second-opinion", "urgent-supplies", "one-quiet-night"]
    keys = {
        "events": events[:3],
        "event_deck": events[3:],
        "cdc": {"blue": 12, "yellow": 1},
        "dice": ["sail", "treat"],
        "regions": {"3": {"black": 3}, "4": {"black": 1, "red": 1}},
        "draws": ["yellow"] * 3,
        "rolls": ["biohazard", "treat", 6, 4, 0, 4, 0, 0, *["fly"] * 5],
    }
    page = open_table(position=position("researcher", player("medic", samples={"red": [1, 1, 1]}), **keys))
    click(page, "play change-of-plans", "pick yellow", "pick treat", "pick sample", "done")
    assert view(page)["dice"] == ["sail", "sample"]
    click(page, "play mobile-hospital", "pick 3:black", "pick 3:black")
    click(page, "play community-support", "play field-transfer", "pick 0", "pick 4", "pick 4:red")
    assert view(page)["centre"] == {"black": 2, "red": 1}
    click(page, "play disinfection", "pick red", "pick black", "done")
    click(page, "reroll sail", "play near-miss", "continue")
    assert (view(page)["dice"], view(page)["track"]) == (["treat", "sample"], 0)
    click(page, "play global-cooperation", "pick red", "pick red")
    expect(page.locator('[data-seat="0"]')).to_contain_text("3 red samples")

    keys |= {"events": events[7:], "event_deck": [], "cdc": {"blue": 6}, "rolls": keys["rolls"][2:]}
    page = open_table(position=position(player("researcher", samples={"red": [1, 1, 1]}), "medic", **keys))
    click(page, "cure red", "play second-opinion")
    expect(page.locator('[data-move="pick 0"]')).to_contain_text("50% to cure")
    click(page, "pick 0", "continue", "end", "play urgent-supplies", "continue")
    assert (view(page)["cured"], view(page)["cdc"]) == (["red"], {"blue": 3, "yellow": 2})
    click(page, "play one-quiet-night", "pick blue", "pick blue", "pick blue", "roll", "end")
    expect(page.get_by_role("region", name="Log")).to_contain_text("A quiet night")


def test_a_hint_is_marked_on_the_table_and_played(open_table, view):
    keys = {"dice": ["sample"], "centre": {"red": 1}, "cured": ["black", "blue", "yellow"], "rolls": [0] * 4}
    page = open_table(position=position(player("scientist", samples={"red": [0, 0, 0]}), "medic", **keys))
    page.locator('[data-key="hint"]').click()
    expect(page.locator('[data-step="centre:red"]')).to_have_text("1")
    expect(page.get_by_text("With 4 red samples, the chance of the cure roll is")).to_be_visible()
    before = seq(page)
    page.get_by_role("button", name="Play this plan").click()
    moved_on(page, before)
    assert view(page)["cure_roll"]["pips"] == [0] * 4


def test_a_box_file_is_chosen_in_the_new_game_form(page, view, expected_errors):
    expected_errors.append("422")
    page.goto("/")
    page.locator('button[data-game="cure"]').first.click()
    page.get_by_text("More options").click()
    for cost in (0, 2):
        box = json.dumps({"event_costs": {"near-miss": cost}}).encode("utf-16")
        with page.expect_response("**/box/import"):
            page.locator("dialog [type=file]").set_input_files(
                {"name": "a.json", "mimeType": "", "buffer": box}
            )
        page.locator("dialog [type=submit]").click()
        if not cost:
            expect(page.get_by_text("box.event_costs.near-miss").first).to_be_visible()
    settle(page)
    assert view(page)["options"]["box"]["event_costs"]["near-miss"] == 2


def test_a_die_is_named_by_the_words_on_it(open_table):
    page = open_table(position("medic", "scientist", dice=["treat-2", "treat-3", "sail/treat", "fly"]))
    expect(page.get_by_role("button", name="treat ×3")).to_be_visible()
    assert faults(page) == []
