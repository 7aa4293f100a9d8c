"""Cure counters, full hands on a phone, and the rules at a table with house rules."""

import pytest
from expansion_cases import table
from harness import DESKTOP, LANDSCAPE, PHONE
from playwright.sync_api import expect

HANDS = {
    "virologist": "johannesburg paris essen tokyo osaka st-petersburg commercial-travel-ban",
    "field-operative": "washington ho-chi-minh-city lima london khartoum cairo rapid-vaccine-deployment",
    "gene-splicer": "san-francisco new-york baghdad manila santiago delhi airlift",
    "containment-specialist": "buenos-aires mexico-city montreal shanghai istanbul milan lagos",
    "colonel": "los-angeles kinshasa chennai kolkata bangkok madrid seoul",
}
FULL = table("medic", "mutation", "quarantines") | {
    "players": [{"role": role, "city": "atlanta", "hand": hand.split()} for role, hand in HANDS.items()],
    "cubes": {"paris": {"purple": 1}},
}
FULL["options"] = FULL["options"] | {"house": {"actions": 5, "outbreaks": 9}}
BROKEN = """names => names.filter(name => {
  const text = name.firstChild, card = name.parentNode.getBoundingClientRect();
  return [...text.data.matchAll(/[^ -]+/g)].some(word => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    const [box, more] = range.getClientRects();
    return more || box.right > card.right || box.bottom > card.bottom + 2;
  });
}).map(name => name.textContent)"""


@pytest.mark.parametrize("screen", [DESKTOP, PHONE, LANDSCAPE], ids=["computer", "upright", "sideways"])
def test_five_full_hands_with_house_rules(open_table, new_page, screen):
    page = open_table(FULL, on=new_page(**screen))
    if screen is not DESKTOP:
        page.locator(".sheet > button").tap()
    expect(page.locator("[data-seat='0'] [data-progress='purple']")).to_have_text("5/5")
    expect(page.locator("[data-seat='1'] [data-progress='purple']")).to_have_text("4/5")
    expect(page.locator("[data-seat='0'] [data-progress='blue']")).to_have_text("4/5")
    assert page.locator("[data-seat] .card .name").evaluate_all(BROKEN) == []
    page.locator("[data-seat='0'] h2 button").click()
    expect(page.locator("[data-house-note]").first).to_contain_text("Actions a turn: 5")


def test_how_to_play_names_the_house_rules(open_table):
    page = open_table(FULL)
    page.locator(".screen > header button").first.click()
    page.get_by_role("button", name="How to play").click()
    expect(page.locator("[data-house-note]")).to_contain_text("Outbreak that loses: 9")
