"""What a table with expansions shows, and how one is started and edited."""

import json

import pytest
from audit import faults
from clicks import card, city, click, menu, pawn
from editor_fields import set_field, set_role
from expansion_cases import BOXES, REDS, table
from gestures import by_mouse, by_touch, make
from harness import DESKTOP, LANDSCAPE, PHONE, settle, table_id
from playwright.sync_api import expect

import lazaretto
from lazaretto.games import rules_for
from lazaretto.games.pandemic.expansions import registry

LONGEST = sorted(rules_for("pandemic").blank().board.ids, key=len, reverse=True)
ROLES = ["containment-specialist", "field-operative", "archivist", "quarantine-specialist", "colonel"]
EFFECTS = ["slippery-slope", "complex-molecular-structure", "commercial-travel-ban"]
CROWDED = table("medic", "virulent-strain", "mutation", "quarantines") | {
    "players": [{"role": role, "city": "atlanta", "hand": LONGEST[n:35:5]} for n, role in enumerate(ROLES)],
    "epidemics": 2,
    "strain": "red",
    "in_force": EFFECTS,
    "waiting": ["one-quiet-night"],
    "quarantines": {"paris": 2, "cairo": 1},
}


@pytest.mark.parametrize("screen", [DESKTOP, PHONE, LANDSCAPE], ids=["computer", "upright", "sideways"])
def test_the_effects_in_force_and_five_hands_are_in_sight(open_table, new_page, screen):
    page = open_table(CROWDED, on=new_page(**screen))
    expect(page.locator("[data-strain]")).to_have_text("Strain: red")
    for effect in [*EFFECTS, "one-quiet-night"]:
        expect(page.locator(f'[data-effect="{effect}"]')).to_be_in_viewport(ratio=0.95)
    expect(page.locator("[data-quarantine]")).to_have_count(2)
    page.locator(".in-force").click()
    expect(menu(page)).to_contain_text("Slippery Slope. Each outbreak")
    page.keyboard.press("Escape")
    assert faults(page) == []
    if screen is not LANDSCAPE:  # whose sheet scrolls
        if screen is PHONE:
            page.locator(".sheet > button").tap()
        for name in LONGEST[:35]:
            expect(page.locator(f'[data-seat] [data-card="{name}"]')).to_be_in_viewport(ratio=0.95)


def test_the_dialog_offers_the_roles_of_what_is_chosen(server, page):
    page.goto("/#/")
    page.locator('[data-game="pandemic"]').first.click()
    role = page.get_by_label("Role of player 1")
    expect(role.locator("option")).to_have_count(1 + 7)
    page.get_by_text("Expansions and challenges").click()
    for name in ["On the Brink", "In the Lab", "State of Emergency"]:
        page.get_by_role("checkbox", name=name).check()
    expect(role.locator("option")).to_have_count(1 + 20)
    quarantines = page.get_by_role("checkbox", name="Quarantines A new action")
    quarantines.check()
    role.select_option("colonel")
    quarantines.uncheck()
    expect(role).to_have_value("")
    role.select_option("pilot")
    page.get_by_role("radio", name="5").check()
    page.get_by_role("radio", name="Legendary").check()
    page.get_by_role("button", name="Start the game").click()
    settle(page)
    made = server.call("GET", f"/tables/{table_id(page)}")
    assert (made["difficulty"], len(made["seats"])) == ("legendary", 5)
    assert (sorted(made["options"]["expansions"]), made["seats"][0]["role"]) == (sorted(BOXES), "pilot")


def test_the_colonel_travels_by_one_click_and_quarantines_afar_by_the_map(open_table):
    page = open_table(table("colonel", "quarantines", hand=["paris"]))
    click(page, city(page, "miami"))
    expect(pawn(page, 0)).to_have_attribute("data-at", "miami")
    page.locator('[data-action="quarantine"]').click()
    click(page, city(page, "tokyo"))
    expect(page.locator("[data-quarantine]")).to_have_attribute("data-quarantine", "tokyo 2")


def test_a_city_offers_the_pilot_his_passenger(open_table):
    page = open_table(table("pilot"))
    city(page, "tokyo").click()
    click(page, menu(page).locator('[data-move="fly tokyo 1"]'))
    page.locator('[data-take-pawn="1"]').click()
    click(page, city(page, "seoul"))
    for seat in (0, 1):
        expect(pawn(page, seat)).to_have_attribute("data-at", "seoul")


def test_a_sample_is_returned_in_another_turn_while_a_discard_is_due(open_table, new_page):
    start = table("field-operative", samples={"red": 2}, other={"hand": LONGEST[:7]}, turn=1)
    page = open_table(start, on=new_page(**PHONE))
    make(page, "end", by_touch)
    by_touch(page, page.locator("[data-samples]"))
    click(page, menu(page).locator('[data-move="release red"]'))
    by_touch(page, page.locator("[data-samples]"))
    expect(page.locator("[data-samples] b")).to_have_text("red 1")


def test_a_drawn_effect_never_shows_in_a_hand(open_table, new_page):
    deck = ["slippery-slope", "mutation-spreads", "..."]
    start = table("medic", "virulent-strain", "mutation", hand=REDS[:1], player_deck=deck)
    page = open_table(start, on=new_page(settings={"motion": "fast"}))
    page.evaluate("""() => new MutationObserver(() => {
        window.held ||= !!document.querySelector("[data-seat] .threat");
    }).observe(document.body, { childList: true, subtree: true })""")
    make(page, "end", by_mouse)
    expect(page.locator('[data-effect="slippery-slope"]')).to_be_visible()
    expect(card(page, REDS[0])).to_be_visible()
    assert page.evaluate("window.held") is False


def test_the_rules_list_all_that_is_added(loaded_page):
    loaded_page.goto("/#/rules/pandemic")
    expect(loaded_page.locator('[data-topic="role-pilot"]')).to_contain_text("Unconfirmed")
    listed = loaded_page.locator("[data-topic]").evaluate_all("all => all.map(one => one.dataset.topic)")
    assert len(listed) == len(set(listed))
    for added in registry.describe():
        assert {f"role-{role}" for role in added["roles"]} <= set(listed)
        assert {f"event-{name}" for name in added["events"] + added["cards"]} <= set(listed)


def test_the_editor_sets_the_options_and_their_keys(page, expected_errors):
    page.goto("/#/editor/pandemic")
    page.get_by_role("button", name="Players and tracks").click()
    for name in ["On the Brink", "Virulent Strain Each", "Mutation A fifth", "Quarantines A new"]:
        page.get_by_role("checkbox", name=name).check()

    set_role(page, 0, "field-operative")
    set_field(page, "red", "2", "Samples of")
    set_field(page, "Strain", "black")
    expect(page.get_by_role("group", name="Mutation cards").locator("output")).to_have_text("2")
    set_field(page, "Mutation cards in the discards", "1")
    set_field(page, "Cards in force", "slippery-slope")
    set_field(page, "Cards in force", "commercial-travel-ban")
    page.get_by_role("button", name="Done").click()
    page.get_by_text("Quarantine", exact=True).click()
    for name in ["paris", "lima", "lima"]:
        city(page, name).click()
    expect(page.locator('[data-quarantine="lima 1"]')).to_be_attached()
    draft = json.loads(page.evaluate('localStorage["lazaretto.position.pandemic"]'))
    view = lazaretto.from_position({key: value for key, value in draft.items() if key != "aside"}).view(0)
    assert view["players"][0]["samples"] == {"red": 2}
    assert (view["strain"], view["infection_discard"]) == ("black", ["mutation"])
    assert sorted(view["in_force"]) == ["commercial-travel-ban", "slippery-slope"]
    assert view["quarantines"] == {"paris": 2, "lima": 1}

    expected_errors.append("422")
    page.get_by_role("button", name="Players and tracks").click()
    for name in ["Virulent Strain Each", "Mutation A fifth", "Quarantines A new"]:
        page.get_by_role("checkbox", name=name).uncheck()
    expect(page.locator("[data-quarantine]")).to_have_count(0)
    expect(page.locator("[data-disease]")).to_have_count(4)
    expect(page.locator(".in-force [data-effect], [data-strain]")).to_have_text(["Commercial Travel Ban"])


def test_a_lobby_offers_the_roles_of_its_expansions(open_table):
    page = open_table(lobby=True, seats=[{}, {"open": True}], options={"expansions": ["in-the-lab"]})
    expect(page.get_by_label("Role of player 1").locator("option")).to_have_count(1 + 7 + 4)
