from playwright.sync_api import expect

POSITION = {
    "game": "pandemic",
    "difficulty": "standard",
    "players": [
        {"role": "medic", "city": "montreal", "hand": ["paris", "essen", "milan", "london"]},
        {"role": "researcher", "city": "montreal", "hand": ["montreal"]},
        {"role": "quarantine-specialist", "city": "lima", "hand": ["airlift"]},
    ],
    "cured": ["black", "red", "yellow"],
    "stations": ["tokyo"],
    "actions": 2,
}


def test_a_hint_shows_a_certain_win_by_another_players_event_and_plays_it(open_table):
    page = open_table(POSITION)
    page.locator('[data-key="hint"]').click()
    hint = page.get_by_role("region", name="Hint")
    expect(hint.get_by_role("button", name="Plan 1 100% to win")).to_be_visible()
    expect(hint).to_contain_text("It counts on the Quarantine Specialist to play Airlift.")
    hint.get_by_role("button", name="Play this plan").click()
    expect(page.get_by_role("region", name="Log")).to_contain_text("The game is won!")


def test_the_map_draws_the_flight_of_a_plans_event(open_table):
    page = open_table(POSITION)
    page.locator('[data-key="hint"]').click()
    expect(page.locator(".route path.aloft")).to_have_count(1)
