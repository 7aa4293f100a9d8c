"""The table says why, in the words of the player's language and device."""

import re

from clicks import card, city, menu, position
from fleeting import shows
from harness import PHONE, click, end_turn, settle
from playwright.sync_api import expect

FAR = {"role": "scientist", "city": "paris"}


def test_a_cost_names_its_scar_and_a_fallen_city_its_cards(open_table):
    medic = {"role": "medic", "city": "atlanta", "scars": ["germophobic"], "hand": ["lima", "chicago"]}
    goals = [{"goal": "cure", "count": 1, "met": True}, {"goal": "treat", "count": 1, "met": True}]
    page = open_table(
        {
            "game": "legacy",
            "difficulty": "standard",
            "players": [medic, FAR],
            "panic": {"miami": 5},
            "cubes": {"chicago": {"blue": 3}},
            "objectives": [*goals, {"goal": "cure", "count": 3, "mandatory": True}],
            "needed": 2,
        }
    )
    expect(page.get_by_role("heading", name="Objectives: 2 of 3")).to_be_visible()
    city(page, "miami").click()
    expect(menu(page)).to_contain_text(
        "Miami has fallen: driving in costs 2 yellow cards, and the hand has 1."
    )
    page.keyboard.press("Escape")
    city(page, "chicago").hover()
    expect(page.locator(".popup .cost").first).to_contain_text("2 actions Germophobic")


def test_the_end_names_the_missing_cube_and_counts_the_positions_turn(open_table):
    full = ["algiers", "baghdad", "cairo", "chennai", "delhi", "istanbul", "karachi", "kolkata"]
    cubes = {name: {"black": 3} for name in full}
    decks = {
        "player_deck": ["lima", "tokyo", "osaka", "essen"],
        "infection_deck": ["lima", "osaka", "tehran"],
    }
    page = open_table(position("medic", cubes=cubes, **decks))
    expect(page.locator('[data-pile="player"]')).to_contain_text("epidemic 0%")
    expect(page.locator('[data-pile="infection"]')).not_to_contain_text("epidemic")
    end_turn(page)
    end_turn(page)
    verdict = page.locator("[data-outcome]")
    expect(verdict).to_contain_text("The black disease has spread too far: Tehran needed a cube")
    expect(verdict.locator("dd").first).to_have_text("2")


def test_an_italian_types_in_italian(open_table, new_page, expected_errors):
    expected_errors.append("422")
    page = open_table(position("medic", hand=["cairo"]), on=new_page(settings={"language": "it"}))
    card(page, "cairo").click()
    expect(menu(page)).to_contain_text("Abitanti: 14.718.000.")
    page.keyboard.press("Escape")
    page.keyboard.press("/")
    box = page.get_by_role("combobox")
    for typed, answer in [("argina", "Atlanta non ha cubi."), ("argna", "Intendevi «argina»?")]:
        with shows(page, answer):
            box.fill(typed)
            box.press("Enter")
    box.fill("diretto Cairo")
    box.press("Enter")
    expect(page.get_by_role("region", name="Diario")).to_contain_text("Il Medico vola al Cairo.")


def test_a_phone_says_tap(open_table, new_page):
    page = open_table(position("medic"), on=new_page(**PHONE))
    page.locator('[data-action="travel"]').tap()
    expect(menu(page)).to_contain_text("Tap a city on the map")


def test_the_deck_is_never_negative_in_the_deal(open_table, new_page):
    page = open_table(on=new_page(settings={"motion": "fast"}), game="legacy", seed=1)
    page.evaluate(
        """() => {
            const deck = document.querySelector('[data-pile="player"] .deck b');
            window.counts = [];
            const note = () => counts.push(Number(deck.textContent));
            new MutationObserver(note).observe(deck, {childList: true, characterData: true, subtree: true});
        }"""
    )
    click(page, page.locator('[data-move="done"]'))
    settle(page)
    assert page.evaluate("Math.min(...counts)") == 45


def test_a_new_game_explains_the_historical_diseases(page):
    page.goto("/")
    page.get_by_role("button", name=re.compile("^Iberia")).first.click()
    page.get_by_text("More options").click()
    expect(page.get_by_label("Typhus")).to_have_accessible_name(re.compile("Treating red takes two actions"))
    page.get_by_label("Yellow fever").scroll_into_view_if_needed()


def test_the_editor_names_a_city(page, expected_errors):
    expected_errors.append("422")
    page.goto("/")
    page.get_by_text("Set up a position").click()
    page.get_by_role("button", name="Set up a position: Iberia").click()
    page.get_by_role("button", name="Railway", exact=True).click()
    with shows(page, "There is no link from A Coruña to Madrid."):
        city(page, "madrid").click()
        city(page, "a-coruna").click()
